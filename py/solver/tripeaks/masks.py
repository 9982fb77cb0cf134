"""Sets of places as integers: bit n stands for place n of the peaks."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engine.cards import KING, Card
from engine.tripeaks.position import COVERS, TriPeaks

Mask: TypeAlias = int

_RANKS = range(1, KING + 1)
_OVER = [sum(1 << place for place in over) for over in COVERS]
# For each place, those that it lies on, each with both of the places over it.
BENEATH = {
    1 << place: [(1 << under, over) for under, over in enumerate(_OVER) if over >> place & 1]
    for place in range(len(COVERS))
}


def each(places: Mask) -> Iterator[Mask]:
    while places:
        yield (lowest := places & -places)
        places ^= lowest


def cards_by_place(position: TriPeaks) -> dict[Mask, Card]:
    return {1 << place: card for place, card in enumerate(position.cards) if card}


def free_of(left: Mask) -> Mask:
    return left & sum(1 << place for place, over in enumerate(_OVER) if not left & over)


def uncovered(left: Mask, taken: Mask) -> Mask:
    """What taking a card has turned up. `left` is without it."""
    found = 0
    for under, over in BENEATH[taken]:
        if not left & over:
            found |= under
    return found


def fitting(ranks: Sequence[int]) -> list[Mask]:
    """By rank, the places whose cards go on it. `ranks` are by place, with 0 for no known card."""
    of_rank = [0] * (KING + 1)
    for place, rank in zip(BENEATH, ranks, strict=False):
        of_rank[rank] |= place
    return [0, *[of_rank[rank - 1 or KING] | of_rank[rank % KING + 1] for rank in _RANKS]]
