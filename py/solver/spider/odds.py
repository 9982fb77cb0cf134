"""The chance that the fair player wins, from what it sees just before a new card.

They serve the review, which needs only their differences. tools/fit_spider.py fits the weights.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.spider.position import Spider
from solver.fair.odds import fitted_odds
from solver.spider.columns import Columns


class Evidence(NamedTuple):
    """The terms of a logistic regression."""

    base: float  # always 1
    cost: float  # of the table, in thousands
    deals: float  # still to come, after any that is being made
    cost_by_deals: float
    dealing: float  # 1 if the new cards are a deal's
    face_down: float  # in tens


def evidence(view: Spider, columns: Columns, dealing: bool) -> Evidence:
    cost = sum(column.cost for column in columns.table(view)) / 1000
    deals = view.deals_left - dealing
    return Evidence(1, cost, deals, cost * deals, dealing, sum(map(len, view.hidden)) / 10)


def chance(weights: Sequence[float], view: Spider, columns: Columns, dealing: bool) -> float:
    return fitted_odds(weights, evidence(view, columns, dealing))


WEIGHTS = {
    "s1": Evidence(0, 0, 0, 0, 0, 0),
    "s2": Evidence(0, 0, 0, 0, 0, 0),
    "s4": Evidence(0, 0, 0, 0, 0, 0),
}
