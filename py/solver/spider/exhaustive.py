"""The search that tries every legal move, and so can prove that there is no way on."""

from heapq import heappop, heappush

from engine.spider.position import Spider
from solver.spider.columns import UNKNOWN, Columns, Table, deals_of
from solver.spider.costs import SEARCH
from solver.spider.steps import Step, Tree, after, all_steps, can_deal, dealt
from solver.verdict import Answer, Resumable

_PER_PAUSE = 16
# Moves wait in the queue, and several empty columns allow hundreds from one position.
_MOST_WAITING = 150_000


def exhaust(position: Spider, budget: int) -> Resumable[Answer]:
    """Looks for the win or, where some cards are UNSEEN, for a move that shows one."""
    columns, deals = Columns(SEARCH), deals_of(position)
    tree, start = Tree(columns), columns.table(position)
    queue: list[tuple[int, int, int, Table, int, Step | None]] = [
        (0, 0, len(deals), start, -1, None)
    ]
    known = {_key(start, len(deals))}
    for positions in range(budget):
        if not queue:
            return Answer("unwinnable", positions)
        if len(known) > _MOST_WAITING:
            return Answer("unknown", positions)
        _, _, left, table, parent, step = heappop(queue)
        node = tree.add(table, parent, step)
        children: list[tuple[Table, int, Step | None]]
        children = [(after(table, step), left, step) for step in all_steps(table, columns)]
        if left and can_deal(table):
            children.append((dealt(table, columns, deals[left - 1]), left - 1, None))
        for child, still_left, step in children:
            if (key := _key(child, still_left)) in known:
                continue
            known.add(key)
            tops = [column.top for column in child]
            if UNKNOWN in tops or not (still_left or any(tops)):
                return Answer("winnable", positions + 1, tree.line(tree.add(child, node, step)))
            cost = sum([column.cost for column in child])
            heappush(queue, (cost, len(known), still_left, child, node, step))
        if positions % _PER_PAUSE == 0:
            yield
    return Answer("unknown" if queue else "unwinnable", budget)


def _key(table: Table, deals_left: int) -> tuple[object, ...]:
    """Only a deal tells one column from another, so after the last their order is nothing."""
    return (deals_left, *table) if deals_left else tuple(sorted(table, key=id))
