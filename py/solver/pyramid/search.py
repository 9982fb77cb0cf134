"""Best-first search for a win at Pyramid. A step removes two cards, after any turns it needs."""

from heapq import heappop, heappush

from engine.cards import Card
from engine.pyramid.position import Pyramid
from solver.pyramid.layout import PASS, PYRAMID, Mask, MaskLayout, members
from solver.pyramid.line import write_line
from solver.pyramid.steps import Steps
from solver.verdict import Answer, Resumable

# What a card left in the pyramid and a recycle each weigh against one turn of the stock.
# More for a card finds wins sooner, and less finds shorter ones.
_CARD, _RECYCLE = 3, 20

_POSITIONS_PER_PAUSE = 32


def search(position: Pyramid, budget: int) -> Resumable[Answer]:
    layout = MaskLayout(position)
    steps = Steps(layout)
    if steps.is_hopeless():
        return Answer("unwinnable", 0)
    easier = yield from _with_open_talon(layout, steps, budget)
    if easier.verdict != "winnable":
        return easier
    positions = easier.positions
    earliest = {layout.cards: layout.time}
    parents = {layout.cards: layout.cards}
    heap = [(0, layout.time, layout.cards)]
    while heap:
        _, time, cards = heappop(heap)
        if time > earliest[cards]:
            continue
        if not cards & PYRAMID:
            yield
            line = write_line(position, _pairs(layout, parents, cards))
            return Answer("winnable", positions, line)
        if positions >= budget:
            return Answer("unknown", positions)
        positions += 1
        if not positions % _POSITIONS_PER_PAUSE:
            yield
        for left, then in steps.after(cards, time):
            # The same cards at an earlier time are at least as good: turning the stock leads from
            # there to every later time.
            if then < earliest.get(left, layout.end):
                earliest[left] = then
                parents[left] = cards
                cost = _CARD * (left & PYRAMID).bit_count() + then // PASS * _RECYCLE + then % PASS
                heappush(heap, (cost, then, left))
    return Answer("unwinnable", positions)


def _with_open_talon(layout: MaskLayout, steps: Steps, budget: int) -> Resumable[Answer]:
    """Depth-first search of the game in which every talon card is always to hand.

    Each real win is a win there too, so a loss there is a real loss. It has no times and few
    talons, and so proves in hundreds of positions what the real game takes tens of thousands for.
    """
    seen: set[Mask] = set()
    stack = [layout.cards]
    positions = 0
    while stack:
        cards = stack.pop()
        if not cards & PYRAMID:
            return Answer("winnable", positions)
        if positions >= budget:
            return Answer("unknown", positions)
        positions += 1
        if not positions % _POSITIONS_PER_PAUSE:
            yield
        fresh = [left for left in steps.with_open_talon(cards) if left not in seen]
        seen.update(fresh)
        stack += reversed(fresh)  # two pyramid cards first, which spares the talon
    return Answer("unwinnable", positions)


def _pairs(layout: MaskLayout, parents: dict[Mask, Mask], cards: Mask) -> list[list[Card]]:
    pairs = []
    while gone := parents[cards] ^ cards:
        pairs.append([layout.names[index] for index in members(gone)])
        cards ^= gone
    return pairs[::-1]
