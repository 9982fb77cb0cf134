"""Streaks among the cards that have been seen."""

from collections.abc import Collection, Iterable
from itertools import takewhile

from engine.cards import Card, Cards
from engine.position import Move
from engine.tripeaks.position import TriPeaks, are_neighbours


def longest_streak(position: TriPeaks) -> Cards:
    """Of the cards that are face up now. There are at most ten."""
    return longest_from(position.waste[-1], frozenset(position.free_cards()))


def streak_in(line: Iterable[Move], seen: Collection[Card]) -> Cards:
    """The cards that a line takes before it turns the stock or needs an unseen one."""
    return tuple(takewhile(seen.__contains__, line))


def longest_from(top: Card, free: frozenset[Card]) -> Cards:
    # Cards of one rank are alike, so only one of each is tried.
    options = {card[0]: card for card in sorted(free) if are_neighbours(card, top)}
    streaks = ((card, *longest_from(card, free - {card})) for card in options.values())
    return max(streaks, key=len, default=())
