"""What a game has shown its player, and a position with everything else blanked out."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain

from engine.cards import DECK, Card, Cards
from engine.klondike.position import Klondike
from engine.seen import UNSEEN


def shown(positions: Iterable[Klondike]) -> frozenset[Card]:
    """The cards that any of these positions has face up. A turn fans every card that it draws."""
    unseen = set(DECK)
    for position in positions:
        unseen.intersection_update(chain(position.stock, *position.hidden))
    return frozenset(DECK) - unseen


def as_seen(position: Klondike, seen: Collection[Card]) -> Klondike:
    """The position with UNSEEN for every face-down card that is not among those seen.

    Face-down cards keep their order, so whoever has seen one knows where it lies.
    """

    def blanked(cards: Cards) -> Cards:
        return tuple(card if card in seen else UNSEEN for card in cards)

    hidden = tuple(map(blanked, position.hidden))
    return replace(position, stock=blanked(position.stock), hidden=hidden)
