"""From the share of samples won to the real chance. tools/fit_fair.py fits the weights."""

from collections.abc import Sequence
from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from solver.fair.view import View


class Evidence(NamedTuple):
    """The terms of a logistic regression."""

    base: float  # always 1
    share: float  # the log-odds of a sample being won,
    few: float  # the same over the square root of their number,
    early: float  # and the same times `face_down`
    face_down: float  # the share of the deal's face-down cards still unseen
    stock: float  # the share of the deal's stock that is left


def evidence(view: View, outcomes: Sequence[bool]) -> Evidence:
    wins, samples = sum(outcomes), len(outcomes)
    share = log((wins + 0.5) / (samples - wins + 0.5))
    face_down = (view.unseen & ~view.table.stock).bit_count() / 21
    stock = len(view.table.row) / 24
    return Evidence(1, share, share / sqrt(samples + 1), share * face_down, face_down, stock)


def odds(view: View, outcomes: Sequence[bool]) -> float:
    return 1 / (1 + exp(-sum(map(mul, WEIGHTS[view.table.draw], evidence(view, outcomes)))))


# By the number of cards drawn.
WEIGHTS = {
    1: Evidence(0.0, 0.9, 0.0, 0.0, 0.2, 0.0),
    3: Evidence(0.0, 0.8, 0.0, 0.0, 0.5, 0.0),
}
