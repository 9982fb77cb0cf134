"""Best-first search of the real game: it finds a win, or runs out of positions if there is none."""

from heapq import heappop, heappush
from typing import TypeAlias

from solver.klondike.deadlock import deadlocked
from solver.klondike.masks import ALL, KINGS, Mask, each, fitting, foundations, room
from solver.klondike.stock import offer, turns
from solver.klondike.table import MaskTable, Step
from solver.klondike.weights import Weights
from solver.verdict import Resumable

# How a position was reached: its parent's place in the trail, a card, and whether that went home.
Link: TypeAlias = tuple[int, Mask, bool]
# Priority, a tie-break for the newest, cost so far, unmoved, up, offered, waste, link.
Entry: TypeAlias = tuple[float, int, float, Mask, Mask, Mask, int, Link]

KEY_SHIFT = ALL.bit_length()


def find_win(table: MaskTable, weights: Weights) -> Resumable[list[Step] | None]:
    """The steps of a win, safe ones left out, or None. Pauses before it expands each position.

    RULE nothing new on offer. Positions with the same masks differ only in the stock cards that
    they offer, and once one is taken, not at all. So a position that comes again keeps only the
    cards that no earlier copy offered, and is dropped if there are none.
    """
    draw, after, settle = table.draw, table.after, table.settle
    gains, rate = weights.gains(table), weights.rater(table)
    per_turn, per_build = weights.turn, weights.build
    unmoved, up = settle(table.unmoved, table.up)
    heap: list[Entry] = [(0.0, 0, 0.0, unmoved, up, table.offered, table.waste, (0, 0, False))]
    seen = {unmoved << KEY_SHIFT | up: table.offered}
    trail: list[Link] = []
    found = 0

    while heap:
        _, _, cost, unmoved, up, offered, waste, link = heappop(heap)
        here = len(trail)
        trail.append(link)
        if not unmoved & ~up:
            return steps_along(trail)
        yield
        row = [card for card in table.row if card & unmoved]
        # Going home seldom causes a deadlock, so the test does not pay there.
        if not link[2] and deadlocked(table, unmoved, up, row, offer(row, waste, draw)):
            continue

        for card, goes_home in steps_from(table, unmoved, up, offered):
            new_unmoved, new_up = settle(*after(unmoved, up, card, goes_home))
            new_offered, new_waste = offered, waste
            new_cost = cost if goes_home else cost + per_build
            if card & offered:
                new_waste = row.index(card)
                new_offered = offer(row[:new_waste] + row[new_waste + 1 :], new_waste, draw)
                new_cost += per_turn * turns(len(row), waste, new_waste, draw)

            key = new_unmoved << KEY_SHIFT | new_up
            if (offered_before := seen.get(key)) is None:
                seen[key] = new_offered
            elif new_offered := new_offered & ~offered_before:
                seen[key] = new_offered | offered_before
            else:
                continue

            moved = unmoved ^ new_unmoved
            new_cost -= gains[card] if moved == card else sum(map(gains.__getitem__, each(moved)))
            priority = rate(new_cost, new_unmoved, new_up, new_offered)
            found += 1
            link = here, card, goes_home
            heappush(
                heap,
                (priority, -found, new_cost, new_unmoved, new_up, new_offered, new_waste, link),
            )
    return None


def steps_from(table: MaskTable, unmoved: Mask, up: Mask, offered: Mask) -> list[tuple[Mask, bool]]:
    """The steps worth trying, each as a card and whether it goes home.

    RULE empty a column only for a King. Building a column's last pinned card elsewhere turns
    nothing up. Left where it is, it is as good a parent, can go home as well, and takes no room.
    So a win can put the move off until a King is about to move and has no other column.
    """
    wanted, _, returnable = foundations(ALL ^ (unmoved | up))
    pinned = up & unmoved
    roomy = room(up, up ^ pinned)
    fits = fitting(roomy, pinned | up & KINGS)
    movers = pinned & ~table.bottoms | offered | returnable
    if movers & KINGS & ~fits:
        movers |= pinned
    steps = [(card, True) for card in each(wanted & (up & roomy | offered))]
    return steps + [(card, False) for card in each(movers & fits)]


def steps_along(trail: list[Link]) -> list[Step]:
    """The way to the last position of the trail."""
    steps = []
    place = len(trail) - 1
    while place:
        place, card, home = trail[place]
        steps.append(Step(card, home))
    return steps[::-1]
