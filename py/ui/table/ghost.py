"""Where the ghost of a hinted move goes."""

from typing import NamedTuple

from engine.cards import Cards
from engine.position import TURNS, Move
from ui.table.presenter import Table


class Ghost(NamedTuple):
    cards: Cards
    across: float
    down: float


def ghost_of(table: Table, move: Move) -> Ghost | None:
    """None for a move that takes no card to another place on the table."""
    if move in TURNS:
        return None
    presenter, position, layout = table
    cards, target = presenter.handling.pointed_at(position, move)
    if target is None:  # a pair: one goes to the other
        cards, target = cards[:-1], cards[-1]
    if not cards:
        return None
    beneath = layout.top(target)
    start, end = layout.box(cards[0]), layout.box(beneath)
    # The player must be able to read the card that it lands on.
    matched = beneath, *layout.slots_of("column"), *layout.slots_of("waste")
    squared = beneath not in layout.spots or target not in matched
    strip = 0 if squared else layout.print.easy_strip * layout.card_width
    return Ghost(cards, end.x - start.x, end.y + strip - start.y)
