"""The two ends of the logistic regression by which a game turns playouts into odds."""

from collections.abc import Sequence
from math import exp, log
from operator import mul


def log_odds(outcomes: Sequence[bool]) -> float:
    wins = sum(outcomes)
    return log((wins + 0.5) / (len(outcomes) - wins + 0.5))


def fitted_odds(weights: Sequence[float], terms: Sequence[float]) -> float:
    """Never 0 or 1: samples prove nothing."""
    return min(max(1 / (1 + exp(-sum(map(mul, weights, terms)))), 0.01), 0.99)
