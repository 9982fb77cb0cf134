"""The quick player whose tries give a deal its grade."""

from collections.abc import Iterator
from random import Random

from engine.spider.position import Spider
from engine.spider.seen import as_seen
from solver.spider.columns import Columns
from solver.spider.costs import FAIR, Costs
from solver.spider.ways import best_way
from solver.verdict import completed

_BUDGET, _PATIENCE = 200, 5


def sensible_player(position: Spider, chance: Random) -> Iterator[Spider]:
    """Looks a few moves ahead, with tastes that are drawn afresh for each game."""
    columns = Columns(Costs(*(round(cost * (0.5 + chance.random())) for cost in FAIR)))
    while True:
        table = columns.table(as_seen(position, ()))
        way = completed(best_way(table, columns, bool(position.stock), _BUDGET, _PATIENCE))
        if not way.line:
            return
        for move in way.line:
            position = position.after(move)
            yield position


def has_dug_to(face_down: int, deals_left: int, position: Spider) -> bool:
    return sum(map(len, position.hidden)) <= face_down and position.deals_left >= deals_left
