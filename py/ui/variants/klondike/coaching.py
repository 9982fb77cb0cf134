"""What the coach needs to know of Klondike, besides the reasons for moves."""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce

from engine.cards import Card
from engine.klondike.advice import quick_hint
from engine.klondike.position import Klondike
from engine.klondike.seen import shown as shown
from engine.position import TURNS, Move


def guess(position: Klondike, seen: frozenset[Card] | None) -> tuple[Move, ...]:
    if seen is None or seen.issuperset(position.stock):
        return tuple(quick_hint(position))
    line = quick_hint(replace(position, stock=()))
    turn = position.turn()
    assert turn
    return (line[0],) if line and line[0] not in TURNS else (turn,)


def has_useful_move(position: Klondike) -> bool:
    """Moves are idle if following them turns no card up, and brings no more cards home."""
    start = position
    while line := quick_hint(position):
        position = reduce(Klondike.after, line, position)
        if position.hidden != start.hidden or sum(position.foundations) > sum(start.foundations):
            return True
    return False


def ends_a_plan(before: Klondike, after: Klondike, seen: Collection[Card]) -> bool:
    unseen_drawn = any(card not in seen for card in after.waste)
    return after.hidden != before.hidden or unseen_drawn or not any(after.hidden)
