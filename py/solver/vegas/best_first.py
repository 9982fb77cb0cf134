"""Best-first search under a pass limit: it finds a win, or runs out of positions."""

from heapq import heappop, heappush
from typing import TypeAlias

from solver.klondike.best_first import KEY_SHIFT, Link, steps_along, steps_from
from solver.klondike.deadlock import deadlocked
from solver.klondike.masks import Mask, each
from solver.klondike.stock import offer, this_pass, turns
from solver.klondike.table import MaskTable, Step
from solver.klondike.weights import Weights
from solver.vegas.last_pass import buried, steps_on_last_pass
from solver.verdict import Resumable

# The cards on offer in this pass, the others on offer in the next, waste, and the recycles left.
Stock: TypeAlias = tuple[Mask, Mask, int, int]
# Priority, a tie-break for the newest, cost so far, unmoved, up, stock, link.
Entry: TypeAlias = tuple[float, int, float, Mask, Mask, Stock, Link]


def find_win(table: MaskTable, weights: Weights) -> Resumable[list[Step] | None]:
    """The steps of a win, safe ones left out, or None. Pauses before it expands each position.

    RULE sooner is no worse. Of two positions that differ only in the recycles left, the one with
    more can play any line of the other. So a step takes its card at the first chance: in this
    pass, or else in the next, since all later passes offer the same cards as that one.
    """
    assert table.recycles is not None
    draw, after, settle = table.draw, table.after, table.settle
    gains, rate = weights.gains(table), weights.rater(table)
    per_turn, per_build = weights.turn, weights.build
    unmoved, up = settle(table.unmoved, table.up)
    seen = _Seen(table.recycles)
    start = seen.news(unmoved, up, _stock(table.row, table.waste, draw, table.recycles))
    assert start
    heap: list[Entry] = [(0.0, 0, 0.0, unmoved, up, start, (0, 0, False))]
    trail: list[Link] = []
    found = 0

    while heap:
        _, _, cost, unmoved, up, stock, link = heappop(heap)
        here = len(trail)
        trail.append(link)
        if not unmoved & ~up:
            return steps_along(trail)
        yield
        now, later, waste, recycles = stock
        row = [card for card in table.row if card & unmoved]
        if not recycles:
            if buried(table, unmoved, up, row, waste):
                continue
            steps = steps_on_last_pass(table, unmoved, up, row, waste, now)
        # Going home seldom causes a deadlock, so the test does not pay there.
        elif not link[2] and deadlocked(table, unmoved, up, row, offer(row, waste, draw)):
            continue
        else:
            steps = steps_from(table, unmoved, up, now | later)

        for card, goes_home in steps:
            new_unmoved, new_up = settle(*after(unmoved, up, card, goes_home))
            new_stock = stock
            new_cost = cost if goes_home else cost + per_build
            if card & (now | later):
                index, recycled = row.index(card), not card & now
                new_stock = _stock(row[:index] + row[index + 1 :], index, draw, recycles - recycled)
                new_cost += per_turn * turns(len(row), waste, index, draw)
            if not (news := seen.news(new_unmoved, new_up, new_stock)):
                continue

            moved = unmoved ^ new_unmoved
            new_cost -= gains[card] if moved == card else sum(map(gains.__getitem__, each(moved)))
            priority = rate(new_cost, new_unmoved, new_up, news[0] | news[1])
            found += 1
            link = here, card, goes_home
            heappush(heap, (priority, -found, new_cost, new_unmoved, new_up, news, link))
    return None


def _stock(row: list[Mask], waste: int, draw: int, recycles: int) -> Stock:
    now = this_pass(row, waste, draw)
    return now, this_pass(row, 0, draw) & ~now if recycles else 0, waste, recycles


class _Seen:
    """What has been on offer in each position found so far.

    RULE nothing new on offer, or no sooner. Once a stock card is taken, positions that had the same
    masks differ only in the recycles left. So a position that comes again keeps only the cards that
    no earlier copy could take with as many recycles to spare, and is dropped if there are none.
    """

    def __init__(self, recycles: int) -> None:
        # A record is one mask after another: the cards offered with at least 0, 1, ... to spare.
        self._records: dict[int, int] = {}
        self._masks = [sum(1 << KEY_SHIFT * n for n in range(end)) for end in range(recycles + 2)]

    def news(self, unmoved: Mask, up: Mask, stock: Stock) -> Stock | None:
        now, later, waste, recycles = stock
        key = unmoved << KEY_SHIFT | up
        if (record := self._records.get(key)) is None:
            record = 0
        else:
            now &= ~(record >> KEY_SHIFT * recycles)
            if later:
                later &= ~(record >> KEY_SHIFT * (recycles - 1))
            if not now | later:
                return None
        masks = self._masks
        self._records[key] = record | now * masks[recycles + 1] | later * masks[recycles]
        return now, later, waste, recycles
