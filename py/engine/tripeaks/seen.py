"""What a game has shown its player, and a position with everything else blanked out."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from engine.cards import Card
from engine.seen import UNSEEN
from engine.tripeaks.position import TriPeaks


def shown(positions: Iterable[TriPeaks]) -> frozenset[Card]:
    """For one line of play. No card is turned back down, so its furthest position has them all."""
    last = max(positions, key=lambda position: len(position.waste), default=None)
    return frozenset((*last.waste, *last.free_cards()) if last else ())


def as_seen(position: TriPeaks, seen: Collection[Card]) -> TriPeaks:
    """The position with UNSEEN for every card that is not among those seen."""
    cards = tuple(card and (card if card in seen else UNSEEN) for card in position.cards)
    stock = tuple(card if card in seen else UNSEEN for card in position.stock)
    return replace(position, cards=cards, stock=stock)
