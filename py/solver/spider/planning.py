"""What the fair player does next. It is handed positions with the unseen cards blanked out."""

from collections.abc import Iterable
from functools import reduce

from engine.position import DRAW
from engine.seen import UNSEEN
from engine.spider.position import COLUMNS, Spider
from solver.fair.contract import Advice
from solver.spider.columns import UNKNOWN, Columns, deals_of
from solver.spider.exhaustive import exhaust
from solver.spider.steps import Line, dealt
from solver.spider.ways import best_way, key_of
from solver.verdict import Resumable

PATIENCE = 1500  # positions without a better way, after which the best one stands


def plan(
    view: Spider, columns: Columns, budget: int, barred: Iterable[Spider] = ()
) -> Resumable[Advice]:
    """A line to a new card or the win, if possible without passing the `barred` positions."""
    if view.won:
        return Advice((), None, 0)
    keys = [key_of(columns.table(position)) for position in barred]
    line: Line = ()
    position, spent = view, 0
    while True:
        table, stock = columns.table(position), position.stock
        way = yield from best_way(table, columns, bool(stock), budget - spent, PATIENCE, keys)
        line, spent = line + way.line, spent + way.positions
        if not way.line:
            break
        if line[-1] != DRAW or UNSEEN in stock[-len(COLUMNS) :]:
            return Advice(line, None, spent)
        # That deal was seen before an undo, so the line goes on, unless it uncovers a new card.
        position = reduce(Spider.after, way.line[:-1], position)
        if any(
            column.top == UNKNOWN
            for column in dealt(columns.table(position), columns, deals_of(position)[-1])
        ):
            return Advice(line, None, spent)
        position = position.after(DRAW)
        if position.won:
            return Advice(line, None, spent)
    answer = yield from exhaust(view, budget - spent)
    hopeless = answer.verdict == "unwinnable"
    return Advice(answer.line, None, spent + answer.positions, hopeless=hopeless)
