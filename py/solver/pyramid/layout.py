"""A Pyramid position as the search sees it: a mask of the cards left, and a time.

Cards go by where they lie. The low 28 bits are the pyramid's places. Above them comes the *talon*:
waste and stock as one row, in the order of a pass. Turning moves a cursor along that row; the
waste's top card is the last one left before the cursor, and the stock's the first one from the
cursor on. The cursor always stands right after the waste's top card. A *time* is the cursor plus
`PASS` for each recycle made, so it only grows as the stock is turned. A *family* is the cards of
two ranks that add to 13.

Kings are left out. A King needs no partner and is nobody's partner, so all it can do is to be in
the way, and removing it as soon as it is free never spoils a win.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias

from engine.cards import KING, RANK
from engine.pyramid.position import COVERS, PLACES, Pyramid

Mask: TypeAlias = int

PYRAMID: Mask = (1 << PLACES) - 1
PASS = 32


def members(mask: Mask) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        mask ^= lowest
        yield lowest.bit_length() - 1


def _places_over() -> list[Mask]:
    over = [0] * PLACES
    for place in reversed(range(PLACES)):
        for cover in COVERS[place]:
            over[place] |= 1 << cover | over[cover]
    return over


_OVER = _places_over()  # for each place, all those that must be empty before it is free


def uncovered(places: Mask) -> list[int]:
    """Those of the places that none of the others lies over."""
    return [place for place in members(places) if not places & _OVER[place]]


class MaskLayout:
    def __init__(self, position: Pyramid) -> None:
        talon = [card for card in position.waste + position.stock[::-1] if RANK[card] != KING]
        self.names = {
            index: card
            for index, card in enumerate([*position.cards, *talon])
            if card and RANK[card] != KING
        }
        self.ranks = {index: RANK[card] for index, card in self.names.items()}
        self.of_rank: list[Mask] = [0] * KING
        for index, rank in self.ranks.items():
            self.of_rank[rank] |= 1 << index
        self.cards: Mask = sum(self.of_rank)
        self.time = sum(RANK[card] != KING for card in position.waste)
        self.end = (position.recycles_left + 1) * PASS  # the first time that is too late

    def partners(self, index: int) -> Mask:
        return self.of_rank[KING - self.ranks[index]]

    def family(self, index: int) -> Mask:
        """The cards of this one's rank, and their partners."""
        return self.of_rank[self.ranks[index]] | self.partners(index)

    def pairs(self, indexes: list[int]) -> list[tuple[int, int]]:
        ranks = self.ranks
        return [(a, b) for a, b in combinations(indexes, 2) if ranks[a] + ranks[b] == KING]
