"""Can a face-down card be turned up? The search stops at the first, so it reads none of them."""

from collections import deque
from collections.abc import Iterator
from typing import TypeAlias

from engine.klondike.position import Klondike
from solver.klondike.best_first import steps_from
from solver.klondike.fair.ways import Steps, write_steps
from solver.klondike.masks import Mask
from solver.klondike.stock import offer
from solver.klondike.table import MaskTable, Step
from solver.verdict import Answer, Resumable

Node: TypeAlias = tuple[Mask, Mask, Mask]  # unmoved, up, offered

_POSITIONS_PER_PAUSE = 32


def find_flip(position: Klondike, budget: int) -> Resumable[Answer]:
    """Breadth first, so that the line is short. "winnable" means that a card can be turned up.

    For games with no limit on passes.
    """
    table = MaskTable(position)
    start = table.unmoved, table.up, table.offered
    queue: deque[tuple[Node, Steps]] = deque([(start, ())])
    reached, used = {start}, 0
    while queue:
        if used == budget:
            return Answer("unknown", used)
        node, steps = queue.popleft()
        used += 1
        if not used % _POSITIONS_PER_PAUSE:
            yield
        for step, child in children(table, node):
            if child is None:
                return Answer("winnable", used, write_steps(position, (*steps, step)))
            if child not in reached:
                reached.add(child)
                queue.append((child, (*steps, step)))
    return Answer("unwinnable", used)


def children(table: MaskTable, node: Node) -> Iterator[tuple[Step, Node | None]]:
    """Each step worth trying, with where it leads: None if it turns a card up."""
    unmoved, up, offered = node
    for card, home in steps_from(table, *node):
        if card & up & unmoved and table.beneath[card]:
            yield Step(card, home), None
            continue
        now_offered = offered
        if card & offered:
            row = [other for other in table.row if other & unmoved]
            waste = row.index(card)
            now_offered = offer(row[:waste] + row[waste + 1 :], waste, table.draw)
        yield Step(card, home), (*table.after(unmoved, up, card, home), now_offered)
