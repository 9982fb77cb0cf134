"""Puts the steps of a plan in an order that takes fewer turns of the stock."""

from collections import defaultdict
from typing import TypeAlias

from solver.klondike.masks import ACES, PAIR, PARENTS, SUIT, Mask
from solver.klondike.stock import offer, this_pass, turns
from solver.klondike.table import MaskTable, Step
from solver.verdict import Resumable

PASSED_ACE = 4  # in turns: a hint that turns past an Ace looks like a mistake

# Cost, the cards taken, waste, recycles made against a limit, and the order of taking.
Route: TypeAlias = tuple[int, Mask, int, int, tuple[Mask, ...]]


def reorder(table: MaskTable, plan: list[Step], width: int) -> Resumable[list[Step]]:
    """Pauses before it expands each position."""
    needs = _needs(table, plan)
    takes: dict[Mask, Mask] = {}
    for (card, _), need in zip(plan, needs, strict=True):
        if card & table.stock:
            takes.setdefault(card, need ^ card)
    order = yield from _best_order(table, takes, width)

    # Each step is made as soon as it can be, so the stock is turned only when nothing else is due.
    taken = [0]
    for card in order:
        taken.append(taken[-1] | card)
    due = [next(i for i, cards in enumerate(taken) if not need & ~cards) for need in needs]
    return [plan[i] for i in sorted(range(len(plan)), key=due.__getitem__)]


def _needs(table: MaskTable, plan: list[Step]) -> list[Mask]:
    """For each step, the stock cards that must have been taken by then, its own included.

    A step waits for the one that last moved or turned up its card, and for the last on its
    foundation. If it uses up room in a pair, it waits for all earlier steps that gave or used room
    there, so it finds at least the room that it had. Empty columns count as the Kings' parents.
    """
    by_card: defaultdict[Mask, Mask] = defaultdict(int)
    by_suit: defaultdict[Mask, Mask] = defaultdict(int)
    by_pair: defaultdict[Mask, Mask] = defaultdict(int)
    needs = []
    unmoved, up = table.unmoved, table.up
    for card, home in plan:
        need = by_card[card] | card & table.stock
        uses_foundation = home or not card & (unmoved | up)
        if uses_foundation:
            need |= by_suit[SUIT[card]]
        pairs = []
        if not home:
            need |= by_pair[PARENTS[card]]
            pairs = [PARENTS[card]] if card & up else [PARENTS[card], PAIR[card]]
        elif card & up:
            need |= by_pair[PAIR[card]]
            pairs = [PAIR[card]] if card & unmoved else [PARENTS[card], PAIR[card]]
        if card & unmoved & up:
            beneath = table.beneath[card]
            by_card[beneath] = need
            pairs.append(PAIR.get(beneath, 0))

        by_card[card] = need
        if uses_foundation:
            by_suit[SUIT[card]] = need
        for pair in pairs:
            by_pair[pair] |= need
        needs.append(need)
        unmoved, up = table.after(unmoved, up, card, home)
    return needs


def _best_order(
    table: MaskTable, takes: dict[Mask, Mask], width: int
) -> Resumable[tuple[Mask, ...]]:
    """Beam search for the order of the stock cards, given those that each one waits for."""
    beam: list[Route] = [(0, 0, table.waste, 0, ())]
    draw, limit = table.draw, table.recycles
    for next_planned in takes:
        routes: dict[tuple[Mask, int, int], Route] = {}
        planned = None
        for cost, taken, waste, recycled, order in beam:
            yield
            row = [card for card in table.row if not card & taken]
            offered, left = offer(row, waste, draw), ~taken
            free = offered if limit is None else this_pass(row, waste, draw)
            if recycled == limit:
                offered = free
            choices = [
                (turns(len(row), waste, index, draw), index, card)
                for index, card in enumerate(row)
                if card & offered and not takes[card] & left
            ]
            for needed, index, card in sorted(choices):
                key = taken | card, index, recycled + (not card & free)
                if key not in routes or cost + needed < routes[key][0]:
                    routes[key] = cost + needed, *key, (*order, card)
                if card & ACES:
                    cost += PASSED_ACE
                if card == next_planned:
                    planned = planned or key
        # Other routes may come to a dead end, so the one that keeps up with the plan stays first.
        assert planned
        beam = [routes.pop(planned), *sorted(routes.values())[:width]]
    return min(beam)[4]
