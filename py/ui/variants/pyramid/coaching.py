"""What the coach needs to know of Pyramid, besides the reasons for moves."""

from collections.abc import Collection, Iterable

from engine.cards import DECK, Card
from engine.position import Move
from engine.pyramid.advice import quick_hint
from engine.pyramid.position import Pyramid


def shown(positions: Iterable[Pyramid]) -> frozenset[Card]:
    unseen = set(DECK)
    for position in positions:
        unseen.intersection_update(position.stock[:-1])
    return frozenset(DECK) - unseen


def guess(position: Pyramid, seen: frozenset[Card] | None) -> tuple[Move, ...]:
    return tuple(quick_hint(position))


def has_useful_move(position: Pyramid) -> bool:
    return bool(quick_hint(position))


def ends_a_plan(before: Pyramid, after: Pyramid, seen: Collection[Card]) -> bool:
    freed = set(after.free_cards()).difference(before.free_cards())
    return after.won or any(card in after.cards or card not in seen for card in freed)
