"""What the coach needs to know of Spider, besides the reasons for moves."""

from collections.abc import Collection, Iterable

from engine.cards import Card
from engine.position import Move
from engine.spider import seen as seen_cards
from engine.spider.advice import quick_hint
from engine.spider.position import Spider


def shown(positions: Iterable[Spider]) -> frozenset[Card]:
    return seen_cards.shown([*positions][-1:])


def guess(position: Spider, seen: frozenset[Card] | None) -> tuple[Move, ...]:
    move = quick_hint(position)
    return (move,) if move else ()


def has_useful_move(position: Spider) -> bool:
    return quick_hint(position) is not None


def ends_a_plan(before: Spider, after: Spider, seen: Collection[Card]) -> bool:
    return (after.hidden, after.stock, after.done) != (before.hidden, before.stock, before.done)
