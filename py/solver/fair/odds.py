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
    """Never 0 or 1: samples prove nothing."""
    score = sum(map(mul, WEIGHTS[view.table.draw], evidence(view, outcomes)))
    return min(max(1 / (1 + exp(-score)), 0.01), 0.99)


# By the number of cards drawn.
WEIGHTS = {
    1: Evidence(0.12, 1.36, -0.24, -0.65, -1.36, 1.87),
    3: Evidence(0.65, 0.98, -0.23, -0.46, -0.70, 0.18),
}
