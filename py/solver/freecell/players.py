"""A simulated FreeCell player, who sees every card but weighs only the next move."""

from collections.abc import Iterator
from random import Random

from engine.freecell.position import FreeCell
from solver.freecell.line import moves_of
from solver.freecell.rating import FreeCellRating
from solver.freecell.table import Step, Table, after, settled, steps, table_of
from solver.freecell.weights import WEIGHTS

_WHIM = 400  # chance adds up to this to each rating
_PATIENCE = 4  # steps without a better rating, before giving up
_RATING = FreeCellRating(WEIGHTS)  # the tries at a deal meet many of the same columns


def sensible_player(position: FreeCell, chance: Random) -> Iterator[FreeCell]:
    for move in moves_of(position, _choices(settled(table_of(position)), chance)):
        position = position.after(move)
        yield position


def _choices(table: Table, chance: Random) -> Iterator[Step]:
    """Never back to a table that has been played."""
    played = {table}
    best, idle = _RATING.of(table)[0], 0
    while idle < _PATIENCE:
        options = [
            (_RATING.of(child)[0], child, step)
            for step in steps(table)
            if (child := after(table, step)) not in played
        ]
        if not options:
            return
        rating, table, step = min(options, key=lambda option: option[0] + _WHIM * chance.random())
        played.add(table)
        best, idle = (rating, 0) if rating < best else (best, idle + 1)
        yield step
