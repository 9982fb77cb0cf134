"""The search for a win, with every card known.

Just after a deal a table looks worse than one that has been tidied since, however promising it is.
So the tables that follow from one deal form a *branch*, and a branch that has stopped improving
gives way to others. Branches with the same number of deals left compete; those numbers take turns.
"""

from heapq import heappop, heappush
from itertools import count, cycle

from engine.spider.position import Spider
from solver.spider.columns import Columns, Table, deals_of
from solver.spider.costs import SEARCH
from solver.spider.exhaustive import exhaust
from solver.spider.shorten import shortened
from solver.spider.steps import Step, Tree, after, dealt, filled, useful_steps
from solver.verdict import Answer, Resumable

_PER_PAUSE = 64
_IDLE_COST = 25  # for each position that a branch has expanded since its best
_LAST_STAGE_TURNS = 3
_BY_PLACE, _ALIKE = range(1, 20, 2), (1,) * 10


class _Branch:
    __slots__ = ("best", "idle", "queue")

    def __init__(self, cost: int, parent: int) -> None:
        # A cost, a tie-break that favours the newest, a node, and a step from it or the deal.
        self.queue: list[tuple[int, int, int, Step | None]] = [(cost, 0, parent, None)]
        self.best, self.idle = cost, 0


def search(position: Spider, budget: int) -> Resumable[Answer]:
    answer = yield from find_win(position, budget)
    if not answer.line and answer.positions < budget:
        spent = answer.positions
        answer = yield from exhaust(position, budget - spent)
        answer = answer._replace(positions=spent + answer.positions)
    return answer._replace(line=(yield from shortened(position, answer.line)))


def find_win(position: Spider, budget: int) -> Resumable[Answer]:
    """It leaves moves out, so running out of them proves nothing."""
    columns, deals = Columns(SEARCH), deals_of(position)
    tree, start = Tree(columns), columns.table(position)
    stages: list[list[tuple[int, int, _Branch]]] = [[] for _ in range(len(deals) + 1)]
    stages[-1].append((0, 0, _Branch(_cost(start), -1)))
    known: set[int] = set()
    newest = count(-1, -1)
    turns = cycle([*range(len(deals), 0, -1), *[0] * _LAST_STAGE_TURNS])
    while len(tree.tables) < budget and any(stages):
        if not stages[left := next(turns)]:
            continue
        branch = heappop(stages[left])[2]
        cost, _, parent, step = heappop(branch.queue)
        if step:
            table = after(tree.tables[parent], step)
        elif parent < 0:
            table = start
        else:
            table = dealt(filled(tree.tables[parent], columns)[0], columns, deals[left])
        node = tree.add(table, parent, step)
        if not left and not any(column.top for column in table):
            return Answer("winnable", node + 1, tree.line(node))
        branch.idle = 0 if cost < branch.best else branch.idle + 1
        branch.best = min(cost, branch.best)
        # Only a deal tells one column from another. A clash of keys loses a table, and no more.
        weights = _BY_PLACE if left else _ALIKE
        key = left + sum([column.tag * by for column, by in zip(table, weights, strict=True)])
        known.add(key)
        for step in useful_steps(table, columns):
            _, source, target, rest, joined = step
            old, onto = table[source], table[target]
            new_key = key + (rest.tag - old.tag) * weights[source]
            new_key += (joined.tag - onto.tag) * weights[target]
            if new_key not in known:
                known.add(new_key)
                change = rest.cost + joined.cost - old.cost - onto.cost + SEARCH.move
                heappush(branch.queue, (cost + change, next(newest), node, step))
        if left:
            cost = _cost(dealt(filled(table, columns)[0], columns, deals[left - 1]))
            heappush(stages[left - 1], (cost + SEARCH.deal, next(newest), _Branch(cost, node)))
        if branch.queue:
            cost = branch.queue[0][0] + _IDLE_COST * branch.idle
            heappush(stages[left], (cost, next(newest), branch))
        if node % _PER_PAUSE == 0:
            yield
    return Answer("unknown", len(tree.tables))


def _cost(table: Table) -> int:
    return sum([column.cost for column in table])
