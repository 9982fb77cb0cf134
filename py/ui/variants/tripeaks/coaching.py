"""What the coach needs to know of TriPeaks, besides the reasons for moves."""

from collections.abc import Collection

from engine.cards import Card
from engine.position import DRAW, Move
from engine.tripeaks.advice import longest_streak
from engine.tripeaks.position import TriPeaks
from engine.tripeaks.seen import shown as shown


def guess(position: TriPeaks, seen: frozenset[Card] | None) -> tuple[Move, ...]:
    return longest_streak(position) or ((DRAW,) if position.turn() else ())


def has_useful_move(position: TriPeaks) -> bool:
    """Every move leads on, and any card taken scores."""
    return position.can_move()


def ends_a_plan(before: TriPeaks, after: TriPeaks, seen: Collection[Card]) -> bool:
    return after.won or any(card not in seen for card in (after.waste[-1], *after.free_cards()))
