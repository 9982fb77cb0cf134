"""The names of piles, as events and the page's hooks have them, and what games share about them."""

from typing import TypeVar

from engine.cards import DECK, KING, RANK, SUITS, Card, Cards, is_red

STOCK, WASTE = "stock", "waste"
REMOVED = "removed"  # cards that have left the game
FOUNDATIONS = tuple(f"f{suit}" for suit in SUITS)

T = TypeVar("T")


def column_names(count: int) -> tuple[str, ...]:
    return tuple(f"t{number}" for number in range(1, count + 1))


def foundation_cards(suit: str, height: int) -> Cards:
    ace = SUITS.index(suit) * KING
    return DECK[ace : ace + height]


def builds_on(card: Card, beneath: Card) -> bool:
    """Down, in alternating colours."""
    return RANK[card] + 1 == RANK[beneath] and is_red(card) != is_red(beneath)


def replaced(piles: tuple[T, ...], index: int, pile: T) -> tuple[T, ...]:
    return (*piles[:index], pile, *piles[index + 1 :])
