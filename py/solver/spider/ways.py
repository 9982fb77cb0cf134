"""The best way to a new card, among the cards seen so far."""

from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from engine.position import DRAW
from solver.spider.columns import RANK_BITS, UNKNOWN, Columns, Table
from solver.spider.costs import Costs
from solver.spider.steps import Line, Step, Tree, after, filled, useful_steps, written
from solver.verdict import Resumable

_PER_PAUSE = 64
_NEVER = 1 << 29


class SpiderWay(NamedTuple):
    line: Line  # empty if none was found
    positions: int


def key_of(table: Table) -> int:
    """The same for every order of the columns."""
    return sum([column.tag for column in table])


def best_way(
    start: Table,
    columns: Columns,
    may_deal: bool,
    budget: int,
    patience: int,
    barred: Collection[int] = (),
) -> Resumable[SpiderWay]:
    """Ends with a flip of an unknown card, a deal or the win."""
    costs, tree = columns.costs, Tree(columns)
    queue: list[tuple[int, int, int, int, Step | None]] = [(0, 0, key_of(start), -1, None)]
    known = {key_of(start), *barred}
    least, end, last = _NEVER, -1, None
    while queue and len(tree.tables) < (budget if end < 0 else min(budget, end + patience)):
        cost, _, key, parent, step = heappop(queue)
        table = after(tree.tables[parent], step) if step else start
        node = tree.add(table, parent, step)
        empty = table.count(columns[b""])
        if may_deal:
            if (dealing := cost + costs.deal + costs.fill * empty) < least:
                least, end, last = dealing, node, None
        elif empty == len(table):
            return SpiderWay(tree.line(node), node + 1)
        for step in useful_steps(table, columns):
            _, source, target, rest, joined = step
            old, onto = table[source], table[target]
            new_key = key + rest.tag + joined.tag - old.tag - onto.tag
            if new_key in known:
                continue
            known.add(new_key)
            new_cost = cost + rest.cost + joined.cost - old.cost - onto.cost + costs.move
            if rest.top != UNKNOWN != joined.top:
                heappush(queue, (new_cost, len(known), new_key, node, step))
            elif (new_cost := new_cost - _openings(after(table, step), costs)) < least:
                least, end, last = new_cost, node, step
        if node % _PER_PAUSE == 0:
            yield
    if end < 0:
        return SpiderWay((), len(tree.tables))
    if last:
        return SpiderWay((*tree.line(end), written(last)), len(tree.tables))
    table, filling = filled(tree.tables[end], columns)
    deal = () if any(column.top == UNKNOWN for column in table) else (DRAW,)
    return SpiderWay((*tree.line(end), *filling, *deal), len(tree.tables))


def _openings(table: Table, costs: Costs) -> int:
    """Of two ways to a new card, the better leaves more to do afterwards."""
    tops = {column.top for column in table} - {0, 1, UNKNOWN}
    movable = {
        column.head
        for column in table
        if column.head + 1 in tops
        and not (column.rest and column.rest[-1] & RANK_BITS == column.head + 1)
    }
    return costs.next_move * len(movable) + costs.variety * len(tops)
