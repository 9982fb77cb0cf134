"""The cards that a player has seen, as the page tells the solver of them."""

import re
from collections.abc import Collection

from engine.cards import Card, is_card
from engine.errors import InputError, quoted

UNSEEN: Card = "??"
_GLIMPSE = r"([0-9]{1,9}):(.+)"  # compiled on first use, since every start imports this


def write_seen(seen: Collection[Card]) -> str:
    """Sorted, which gives nothing away."""
    return " ".join(sorted(seen))


def read_seen(text: str) -> frozenset[Card]:
    """Cards with spaces between, in any letter case and with "10H" for "TH"."""
    cards = text.upper().replace("10", "T").split()
    for card in cards:
        if not is_card(card):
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
