"""Plays one sample out quickly, by rules of thumb. This loop is where the time goes."""

from functools import lru_cache

from engine.cards import KING
from engine.tripeaks.position import PLACES
from solver.tripeaks.fair.view import PeaksSample, PeaksSpot, Ranks
from solver.tripeaks.masks import BENEATH, Mask, each

# A tally is one integer, with three bits for the number of cards of each rank.
ONE = [0, *(1 << 3 * rank for rank in range(KING))]
# What taking a card is worth.
_PER_CARD = 3  # of the streak that it starts
_PER_FLIP = 3
_PER_BENEATH = 1  # for a card that it lies on, but does not turn up


def play_out(sample: PeaksSample, spot: PeaksSpot, limit: int) -> tuple[bool | None, int]:
    """Takes a card whenever one fits, and chooses by the face-up ones alone."""
    ranks, fits = sample
    left, free, stock, top = spot
    top = top or ranks[PLACES + stock]
    tally, used = tally_of(free, ranks), 0
    while left:
        while not (place := free & fits[top]):
            if not stock:
                return False, used
            stock -= 1
            top = ranks[PLACES + stock]
        if used >= limit:
            return None, used
        used += 1
        if place & place - 1:
            place = _best(place, left, tally, ranks)
        left ^= place
        free ^= place
        top = ranks[place.bit_length() - 1]
        tally -= ONE[top]
        for under, over in BENEATH[place]:
            if not left & over:
                free |= under
                tally += ONE[ranks[under.bit_length() - 1]]
    return True, used


def tally_of(places: Mask, ranks: Ranks) -> int:
    return sum([ONE[ranks[place.bit_length() - 1]] for place in each(places)])


@lru_cache(1 << 15)
def longest_streak(tally: int, top: int) -> int:
    """How many of these cards can go on that rank, one after another."""
    longest = 0
    for rank in top - 1 or KING, top % KING + 1:
        if tally & 7 * ONE[rank]:
            longest = max(longest, 1 + longest_streak(tally - ONE[rank], rank))
    return longest


def _best(playable: Mask, left: Mask, tally: int, ranks: Ranks) -> Mask:
    most = best = -1
    while playable:
        place = playable & -playable
        playable ^= place
        rank = ranks[place.bit_length() - 1]
        worth = _PER_CARD * longest_streak(tally - ONE[rank], rank)
        for _, over in BENEATH[place]:
            worth += _PER_FLIP if left & over == place else _PER_BENEATH
        if worth >= most:
            most, best = worth, place
    return best
