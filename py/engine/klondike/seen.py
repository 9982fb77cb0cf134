"""What a game has shown its player, and a position with everything else blanked out."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain

from engine.cards import DECK, RANK, Card, Cards
from engine.errors import InputError, quoted
from engine.klondike.position import Klondike

UNSEEN: Card = "??"
_GLIMPSE = r"([0-9]{1,9}):(.+)"  # compiled on first use, since every start imports this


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


def write_seen(seen: Collection[Card]) -> str:
    """In the order of a new deck, which gives nothing away."""
    return " ".join(card for card in DECK if card in seen)


def read_seen(text: str) -> frozenset[Card]:
    """Cards with spaces between, in any letter case and with "10H" for "TH"."""
    cards = text.upper().replace("10", "T").split()
    for card in cards:
        if card not in RANK:
            raise InputError("not-a-card", text=quoted(card))
    return frozenset(cards)


def read_glimpses(text: str) -> dict[int, frozenset[Card]]:
    """Cards seen before an undo, by the number of moves that it left: "12:7H 12:KS 30:2D"."""
    glimpses: dict[int, frozenset[Card]] = {}
    for word in text.split():
        if not (match := re.fullmatch(_GLIMPSE, word)):
            raise InputError(f"{quoted(word)} is not a number of moves and a card, such as 12:7H.")
        count = int(match[1])
        glimpses[count] = glimpses.get(count, frozenset()) | read_seen(match[2])
    return glimpses
