"""How promising a way looks, and the odds that its playouts stand for.

tools/fit_fair.py fits the weights.
"""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

from engine.cards import KING
from engine.tripeaks.position import PLACES
from solver.fair.odds import fitted_odds, log_odds
from solver.tripeaks.fair.playout import longest_streak, tally_of
from solver.tripeaks.fair.view import PeaksSpot, PeaksView
from solver.tripeaks.masks import BENEATH, each

_STOCK = 23


class PeaksSigns(NamedTuple):
    """What a spot has to recommend it."""

    left: float  # cards in the peaks
    stock: float
    covered: float
    holds: float  # covered cards under each free one, added up
    new: float  # cards being turned up in the peaks
    streak: float  # known cards that can follow at once
    follow: float  # how many of the new ones are likely to fit the waste
    welcome: float  # the share of the unseen cards that a known free card would go on
    turned: float  # the same if the new card is the stock's, and otherwise 0
    scarce: float  # known free cards, each counting for more the fewer unseen ones it goes on


class PeaksEvidence(NamedTuple):
    """The terms of a logistic regression."""

    base: float  # always 1
    share: float  # the log-odds of a sample being won,
    few: float  # and the same over the square root of their number
    left: float  # the share of the peaks
    stock: float  # the share of the deal's stock


def signs(view: PeaksView, spot: PeaksSpot) -> PeaksSigns:
    left, free, stock, top = spot
    known, unseen = free & ~view.hidden, view.unseen_ranks
    new = (free ^ known).bit_count()
    welcome = sum(bool(known & view.fits[rank]) for rank in unseen) / len(unseen)

    def neighbours(rank: int) -> int:
        return unseen.count(rank - 1 or KING) + unseen.count(rank % KING + 1)

    return PeaksSigns(
        left=left.bit_count(),
        stock=stock,
        covered=(left ^ free).bit_count(),
        holds=sum(len(BENEATH[place]) for place in each(free)),
        new=new,
        streak=top and longest_streak(tally_of(known, view.ranks), top),
        follow=top and new * neighbours(top) / len(unseen),
        welcome=welcome,
        turned=0 if top else welcome,
        scarce=sum(1 / (1 + neighbours(view.ranks[at.bit_length() - 1])) for at in each(known)),
    )


def promise(view: PeaksView, spot: PeaksSpot) -> float:
    points: float = sum(map(mul, _PROMISE, signs(view, spot)))
    return points


def evidence(view: PeaksView, outcomes: Sequence[bool]) -> PeaksEvidence:
    share, position = log_odds(outcomes), view.position
    left = 1 - position.cards.count(None) / PLACES
    return PeaksEvidence(
        1, share, share / sqrt(len(outcomes) + 1), left, len(position.stock) / _STOCK
    )


def odds(view: PeaksView, outcomes: Sequence[bool]) -> float:
    return fitted_odds(_ODDS, evidence(view, outcomes))


_PROMISE = PeaksSigns(3.56, 9.98, -1.40, -1.01, 1.40, 0.97, 3.26, 12.46, 7.99, -17.70)
_ODDS = PeaksEvidence(-0.13, 0.95, -0.51, -0.53, 0.75)
