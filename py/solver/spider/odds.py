"""The chance that the fair player wins, from what it sees just before a new card."""

from collections.abc import Sequence
from math import exp

from engine.spider.position import Spider
from solver.spider.columns import Columns


def chance(weights: Sequence[float], view: Spider, columns: Columns, dealing: bool) -> float:
    cost = sum(column.cost for column in columns.table(view))
    return 1 / (1 + exp(weights[0] * (cost + 300 * dealing + 400 * view.deals_left) - weights[1]))
