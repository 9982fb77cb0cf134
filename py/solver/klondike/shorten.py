"""Takes the detours out of a plan: a list of steps that sends every card home."""

from collections import Counter

from solver.klondike.masks import ALL, KINGS, Mask, fitting, foundations, room
from solver.klondike.stock import offer, this_pass, turns
from solver.klondike.table import MaskTable, Step
from solver.verdict import Resumable


def tidy(table: MaskTable, steps: list[Step]) -> list[Step]:
    """The plan in which safe cards go home at the first chance, and no position comes twice."""
    plan: list[Step] = []
    state = unmoved, up = table.unmoved, table.up
    path = [state]
    pending = steps[::-1]
    while unmoved | up:
        home = ALL ^ (unmoved | up)
        _, safe, returnable = foundations(home)
        if ready := safe & up:
            step = Step(ready & -ready, True)
        else:
            step = pending.pop()
            if step.card & home and (step.home or not step.card & returnable):
                continue
            if step.card & safe:
                step = Step(step.card, True)
        state = unmoved, up = table.after(unmoved, up, *step)
        if state in path:
            length = path.index(state)
            plan, path = plan[:length], path[: length + 1]
        else:
            plan.append(step)
            path.append(state)
    return plan


def without_detours(table: MaskTable, plan: list[Step]) -> Resumable[list[Step]]:
    """Wherever a card moves twice, try to make do with one of the two steps, or with neither."""
    while True:
        before = plan
        unmoved, up = table.unmoved, table.up
        steps_left = Counter(card for card, _ in plan)
        first = 0
        while first < len(plan):
            card, home = plan[first]
            if steps_left[card] > 1:
                yield
                if shorter := _shortcut(table, plan, first, unmoved, up):
                    steps_left[card] -= len(plan) - len(shorter)
                    plan = shorter
                    continue
            unmoved, up = table.after(unmoved, up, card, home)
            steps_left[card] -= 1
            first += 1
        if plan is before:
            return plan
        plan = tidy(table, plan)


def _shortcut(
    table: MaskTable, plan: list[Step], first: int, unmoved: Mask, up: Mask
) -> list[Step] | None:
    """A shorter plan without the step at `first`, which is made from the position given."""
    card, home = plan[first]
    second = plan.index(Step(card, not home), first)
    between, again = plan[first + 1 : second], [plan[second]]
    # One step does the work of a card's first two. Any later step is simply undone by the next.
    for steps in (again + between, between + again) if card & unmoved else (between,):
        if _playable(table, unmoved, up, steps):
            shorter = plan[:first] + steps + plan[second + 1 :]
            if not card & unmoved & table.stock:
                return shorter
            now, then = _count_turns(table, plan), _count_turns(table, shorter)
            if now is not None and then is not None and then <= now + 1:
                return shorter
    # A pinned card that goes home and comes back turns one up, which may not be needed so soon.
    rest = between + plan[second + 1 :]
    if home and card & unmoved & up and _playable(table, unmoved, up, rest):
        return plan[:first] + rest
    return None


def _playable(table: MaskTable, unmoved: Mask, up: Mask, steps: list[Step]) -> bool:
    """Whether the steps are legal, as long as the stock brings up the cards that they take."""
    for card, home in steps:
        pinned = up & unmoved
        roomy = room(up, up ^ pinned)
        stock = unmoved & table.stock
        at_home = ALL ^ (unmoved | up)
        wanted, _, returnable = foundations(at_home)
        if home:
            legal = wanted & (up & roomy | stock)
        else:
            legal = fitting(roomy, pinned | up & KINGS) & (pinned | stock | returnable)
        if not card & legal:
            return False
        unmoved, up = table.after(unmoved, up, card, home)
    return True


def _count_turns(table: MaskTable, plan: list[Step]) -> int | None:
    """The draws and recycles that a plan takes, or None if the stock does not allow it."""
    row, left, waste, total = table.row.copy(), table.stock, table.waste, 0
    recycled = 0
    for card, _ in plan:
        if card & left:
            if not card & offer(row, waste, table.draw):
                return None
            recycled += not card & this_pass(row, waste, table.draw)
            index = row.index(card)
            total += turns(len(row), waste, index, table.draw)
            left ^= row.pop(index)
            waste = index
    return total if table.recycles is None or recycled <= table.recycles else None
