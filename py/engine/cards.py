"""Cards, written as a rank and a suit: "TH" is the ten of hearts.

That is a card's face. Where a game has several cards with one face, each further one has a suffix
in its id: "TH", "TH-2", "TH-3". Deals and moves are written with faces alone.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK: dict[Card, int] = {card: RANKS.index(card[0]) + 1 for card in DECK}  # by face

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_COPIES = {f"-{copy}" for copy in range(2, 9)}
_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


def face_of(card: Card) -> Card:
    return card[:2]


def rank_of(card: Card) -> int:
    return RANK[card[:2]]


def is_card(text: str) -> bool:
    """Whether it is a card's id in some game."""
    return text[:2] in RANK and (len(text) == 2 or text[2:] in _COPIES)


def with_ids(faces: Iterable[Card]) -> Cards:
    copies: dict[Card, int] = {}
    cards = []
    for face in faces:
        copies[face] = copy = copies.get(face, 0) + 1
        cards.append(face if copy == 1 else f"{face}-{copy}")
    return tuple(cards)


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def rank_label(card: Card) -> str:
    """The rank as it is printed in the card's corner."""
    return "10" if card[0] == "T" else card[0]


@cache
def card_name(card: Card) -> str:
    return f"{_RANK_NAMES.get(card[0], card[0])} of {SUIT_NAMES[card[1]]}"
