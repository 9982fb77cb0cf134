"""What the coach needs to know of FreeCell, besides the reasons for moves."""

from collections.abc import Collection, Iterable

from engine.cards import DECK, Card
from engine.freecell.advice import quick_hint
from engine.freecell.position import FreeCell
from engine.position import Move


def shown(positions: Iterable[FreeCell]) -> frozenset[Card]:
    return frozenset(DECK)


def guess(position: FreeCell, seen: frozenset[Card] | None) -> tuple[Move, ...]:
    move = quick_hint(position)
    return (move,) if move else ()


def has_useful_move(position: FreeCell) -> bool:
    """A player with an empty cell does not feel stuck."""
    return None in position.cells or quick_hint(position) is not None


def ends_a_plan(before: FreeCell, after: FreeCell, seen: Collection[Card]) -> bool:
    """No card is ever new, so a plan runs until one goes home."""
    return after.foundations != before.foundations
