"""From the share of samples won to the real chance. tools/fit_fair.py fits the weights."""

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

from solver.fair.odds import fitted_odds, log_odds
from solver.klondike.fair.view import MaskView


class Evidence(NamedTuple):
    """The terms of a logistic regression."""

    base: float  # always 1
    share: float  # the log-odds of a sample being won,
    few: float  # the same over the square root of their number,
    early: float  # and the same times `face_down`
    face_down: float  # the share of the deal's face-down cards still unseen
    stock: float  # the share of the deal's stock that is left
    losing: float  # log-odds below evens, which count for more the more samples agree


def evidence(view: MaskView, outcomes: Sequence[bool]) -> Evidence:
    share, samples = log_odds(outcomes), len(outcomes)
    face_down = view.face_down / 21
    stock = len(view.table.row) / 24
    few, losing = share / sqrt(samples + 1), min(share, 0) * log(samples + 1)
    return Evidence(1, share, few, share * face_down, face_down, stock, losing)


def odds(view: MaskView, outcomes: Sequence[bool]) -> float:
    return fitted_odds(WEIGHTS[view.table.draw], evidence(view, outcomes))


# By the number of cards drawn.
WEIGHTS = {
    1: Evidence(0.42, 1.44, -0.55, -0.79, -1.32, 1.52, 0.05),
    3: Evidence(0.74, 0.92, 0.19, -0.75, -0.95, 0.39, 0.09),
}
