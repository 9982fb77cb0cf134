"""From the search's steps to the engine's moves."""

from collections.abc import Iterable, Iterator

from engine.freecell.position import CELL_KEYS, COLUMN_KEYS, FreeCell
from engine.position import Move
from solver.freecell.table import (
    CELL,
    CODE,
    END,
    HOME,
    SPACE,
    Step,
    Table,
    safe_cards,
    sent_home,
    table_of,
)

_CARD = {code: card for card, code in CODE.items()}


def moves_of(position: FreeCell, steps: Iterable[Step]) -> Iterator[Move]:
    """Each step, with the safe cards going home before and after it. Steps are read on demand."""
    table = table_of(position)
    steps = iter(steps)
    while step := _safe_step(table) or next(steps, None):
        card, target = step
        if target == HOME:
            table, key = sent_home(table, card), "f"
        else:
            table, key = _moved(table, card, target)
        yield _CARD[card] + key


def _safe_step(table: Table) -> Step | None:
    """The plainest first: the page sends those by itself, and must still be on the line then."""
    wanted = table[-4:]

    def doubt(card: int) -> tuple[bool, int]:
        other_colour = min(wanted[card & 3 ^ 1], wanted[card & 3 ^ 3])
        return card >> 2 > 2, (card >> 2) - (other_colour >> 2)

    cards = [free_card[0] for free_card in safe_cards(wanted) if free_card in table]
    return (min(cards, key=doubt), HOME) if cards else None


def _moved(table: Table, card: int, target: int) -> tuple[Table, str]:
    """The piles keep their places here, as they do on the page."""
    piles = table.split(END)
    if target in (CELL, SPACE):
        place = piles.index(b"", 0 if target == CELL else 4)
    else:
        place = table.count(END, 0, table.index(target))
    source = table.count(END, 0, table.index(card))
    cut = piles[source].index(card)
    piles[place] += piles[source][cut:]
    piles[source] = piles[source][:cut]
    return END.join(piles), (CELL_KEYS + COLUMN_KEYS)[place]
