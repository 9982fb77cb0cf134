"""Columns as bytes, with all that a search asks about each worked out once.

A card is its rank plus 16 for each suit, so it follows in suit if the card beneath is one more.
"""

from math import sqrt
from random import Random
from typing import TypeAlias

from engine.cards import DECK, KING, RANK, SUITS, Cards
from engine.seen import UNSEEN
from engine.spider.position import COLUMNS, Spider
from solver.spider.costs import Costs

RANK_BITS = 15
UNKNOWN = 15  # a card not yet seen; no rank is next to it
DOWN = 64  # added to a face-down card

_CODES = {face: RANK[face] + 16 * SUITS.index(face[1]) for face in DECK} | {UNSEEN: UNKNOWN}
FACES = {code: face for face, code in _CODES.items()}


class Column:
    __slots__ = ("cards", "cost", "head", "hidden", "rest", "run", "tag", "top")

    def __init__(self, cards: bytes, length: int, costs: Costs, tag: int) -> None:
        self.cards, self.tag = cards, tag
        self.rest, self.run = cards[: len(cards) - length], cards[len(cards) - length :]
        # The ranks at the run's free end and at its other end; 0 in an empty column.
        self.top = cards[-1] & RANK_BITS if cards else 0
        self.head = self.top + length - 1 if cards else 0
        self.hidden = len(cards) - len(cards.lstrip(_FACE_DOWN))
        self.cost = _cost(cards, self.hidden, costs) if cards else 0


Table: TypeAlias = tuple[Column, ...]
_FACE_DOWN = bytes(range(DOWN, 2 * DOWN))


class Columns(dict[bytes, Column]):
    """The one `Column` for these cards, after a whole run has left and the top card has flipped."""

    def __init__(self, costs: Costs) -> None:
        self.costs = costs
        self._tags = Random(0)

    def __missing__(self, cards: bytes) -> Column:
        length = min(len(cards), 1)
        while length < len(cards) and cards[-length - 1] == cards[-length] + 1:
            length += 1
        if cards and cards[-1] >= DOWN:
            column = self[cards[:-1] + bytes([cards[-1] - DOWN])]
        elif length == KING:
            column = self[cards[:-KING]]
        else:
            column = Column(cards, length, self.costs, self._tags.getrandbits(56))
        self[cards] = column
        return column

    def table(self, position: Spider) -> Table:
        piles = zip(position.hidden, position.columns, strict=True)
        return tuple(self[_coded(hidden, DOWN) + _coded(cards)] for hidden, cards in piles)


def deals_of(position: Spider) -> list[bytes]:
    """The stock, with the next deal last."""
    starts = range(0, len(position.stock), len(COLUMNS))
    return [_coded(position.stock[first : first + len(COLUMNS)])[::-1] for first in starts]


def _coded(cards: Cards, extra: int = 0) -> bytes:
    return bytes([_CODES[card[:2]] + extra for card in cards])


def _cost(cards: bytes, hidden: int, costs: Costs) -> int:
    covered = hidden + (cards[hidden] == UNKNOWN)
    cost = costs.column + costs.hidden * hidden + costs.hidden_squared * hidden * hidden
    cost += costs.covering if hidden else costs.base * (KING - min(cards[0] & RANK_BITS, KING))
    length, moves = 1, hidden
    for index in range(covered + 1, len(cards)):
        beneath, card = cards[index - 1], cards[index]
        if beneath == card + 1:
            cost -= costs.long_run * length
            length += 1
            continue
        length, moves = 1, moves + 1
        gap = (beneath & RANK_BITS) - (card & RANK_BITS)
        if gap == 1:
            cost += costs.other_suit
        else:
            cost += costs.on_higher if gap > 1 else costs.on_lower
    return cost + round(costs.depth * sqrt(moves))
