"""The chance that the fair player wins, from what it sees just before a new card.

tools/fit_spider.py fits the weights.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.spider.position import Spider
from solver.fair.odds import fitted_odds
from solver.spider.columns import Columns


class SpiderEvidence(NamedTuple):
    """The terms of a logistic regression."""

    base: float  # always 1
    cost: float  # of the table, in thousands
    deals: float  # still to come, after any that is being made
    cost_by_deals: float
    dealing: float  # 1 if the new cards are a deal's
    face_down: float  # in tens


def evidence(view: Spider, columns: Columns, dealing: bool) -> SpiderEvidence:
    cost = sum(column.cost for column in columns.table(view)) / 1000
    deals = view.deals_left - dealing
    return SpiderEvidence(1, cost, deals, cost * deals, dealing, sum(map(len, view.hidden)) / 10)


def chance(weights: Sequence[float], view: Spider, columns: Columns, dealing: bool) -> float:
    return fitted_odds(weights, evidence(view, columns, dealing))


WEIGHTS = {
    "s1": SpiderEvidence(6.41, -0.91, 2.00, -0.27, -0.11, -0.93),
    "s2": SpiderEvidence(7.62, -1.10, 2.00, -0.32, -0.28, -1.09),
    "s4": SpiderEvidence(8.67, -1.71, -0.39, 0.08, -0.55, -0.58),
}
