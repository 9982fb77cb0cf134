"""What a game has shown its player, and a position with everything else blanked out."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import chain

from engine.cards import Card, Cards
from engine.seen import UNSEEN
from engine.spider.position import Spider


def shown(positions: Sequence[Spider]) -> frozenset[Card]:
    """The cards that a game has had face up. None turns back, so its last position tells."""
    return frozenset(chain(*positions[-1].columns, *positions[-1].done))


def as_seen(position: Spider, seen: Collection[Card]) -> Spider:
    """The position with UNSEEN for every face-down card that is not among those seen."""

    def blanked(cards: Cards) -> Cards:
        return tuple(card if card in seen else UNSEEN for card in cards)

    hidden = tuple(map(blanked, position.hidden))
    return replace(position, stock=blanked(position.stock), hidden=hidden)
