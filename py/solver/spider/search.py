"""The search for a win, with every card known."""

from heapq import heappop, heappush
from itertools import cycle

from engine.spider.position import Spider
from solver.spider.columns import Columns, deals_of
from solver.spider.costs import SEARCH, Costs
from solver.spider.exhaustive import exhaust
from solver.spider.steps import Step, Tree, after, dealt, filled, useful_steps
from solver.verdict import Answer, Resumable

_PER_PAUSE = 64


def search(position: Spider, budget: int) -> Resumable[Answer]:
    answer = yield from find_win(position, budget, SEARCH)
    if not answer.line and answer.positions < budget:
        spent = answer.positions
        answer = yield from exhaust(position, budget - spent)
        answer = answer._replace(positions=spent + answer.positions)
    return answer


def find_win(position: Spider, budget: int, costs: Costs) -> Resumable[Answer]:
    columns, deals = Columns(costs), deals_of(position)
    tree, start = Tree(columns), columns.table(position)
    queues: list[list[tuple[int, int, int, Step | None]]] = [[] for _ in range(len(deals) + 1)]
    queues[-1].append((0, 0, -1, None))
    known = set()
    serial = 0
    turns = cycle([*range(len(deals), 0, -1), 0, 0, 0])
    while len(tree.tables) < budget and any(queues):
        left = next(turns)
        if not queues[left]:
            continue
        cost, _, parent, step = heappop(queues[left])
        if step:
            table = after(tree.tables[parent], step)
        elif parent < 0:
            table = start
        else:
            table = dealt(filled(tree.tables[parent], columns)[0], columns, deals[left])
        if (left, table) in known:
            continue
        known.add((left, table))
        node = tree.add(table, parent, step)
        if not left and not any(column.top for column in table):
            return Answer("winnable", node + 1, tree.line(node))
        for step in useful_steps(table, columns):
            _, source, target, rest, joined = step
            change = rest.cost + joined.cost - table[source].cost - table[target].cost
            serial -= 1
            heappush(queues[left], (cost + change + costs.move, serial, node, step))
        if left:
            child = dealt(filled(table, columns)[0], columns, deals[left - 1])
            serial -= 1
            heappush(queues[left - 1], (sum(c.cost for c in child), serial, node, None))
        if node % _PER_PAUSE == 0:
            yield
    return Answer("unknown", len(tree.tables))
