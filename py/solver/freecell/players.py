"""A simulated FreeCell player, who sees every card but weighs only the next move."""

from collections.abc import Iterator
from random import Random

from engine.freecell.position import FreeCell
from solver.freecell.line import moves_of
from solver.freecell.rating import FreeCellRating
from solver.freecell.table import Step, Table, after, settled, steps, table_of
from solver.freecell.weights import WEIGHTS

_WHIM = 100  # chance adds up to this to each rating
_PATIENCE = 8  # steps without a better rating, before giving up


def sensible_player(position: FreeCell, chance: Random) -> Iterator[FreeCell]:
    for move in moves_of(position, _choices(settled(table_of(position)), chance)):
        position = position.after(move)
        yield position


def _choices(table: Table, chance: Random) -> Iterator[Step]:
    """Never back to a table that has been played."""
    rating = FreeCellRating(WEIGHTS).of
    played = {table}
    best, idle = rating(table), 0
    while idle < _PATIENCE:
        options = [
            (rating(child) + _WHIM * chance.random(), child, step)
            for step in steps(table)
            if (child := after(table, step)) not in played
        ]
        if not options:
            return
        _, table, step = min(options)
        played.add(table)
        now = rating(table)
        best, idle = (now, 0) if now < best else (best, idle + 1)
        yield step
