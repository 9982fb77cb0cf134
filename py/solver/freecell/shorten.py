"""Takes detours out of a win, so that each move that a hint shows is needed."""

from collections.abc import Iterator
from itertools import accumulate

from solver.freecell.table import CELL, END, FREE, HOME, SPACE, Step, Table, after, steps
from solver.verdict import Resumable


def shortened(start: Table, line: list[Step], budget: int) -> Resumable[tuple[list[Step], int]]:
    """The line, and the positions spent on checking shortcuts."""
    line, tables = line.copy(), list(accumulate(line, after, initial=start))
    positions = first = 0
    while first < len(line):
        for last, shortcut in _shortcuts(tables, line, first):
            way = [tables[first]]
            for step in shortcut[: budget - positions]:
                positions += 1
                if step not in steps(way[-1]):
                    break
                way.append(after(way[-1], step))
            yield
            if way[-1] == tables[last + 1]:
                line[first : last + 1] = shortcut[: len(way) - 1]
                tables[first : last + 2] = way
                first = 0  # the room that this leaves may spare an earlier step
                break
        else:
            first += 1
    return line, positions


def _shortcuts(
    tables: list[Table], line: list[Step], first: int
) -> Iterator[tuple[int, list[Step]]]:
    """Likely ways from this step to its card's next, in which the card moves once or never."""
    card, stop = line[first]
    if stop == HOME:
        return
    last = next(
        index
        for index in range(first, len(line))
        if card < tables[index + 1][(card & 3) - 4] or (index > first and line[index][0] == card)
    )
    origin, run = _place(tables[first], card)
    meanwhile = tables[first + 1 : last + 1]
    if not all(run + END in table for table in meanwhile):
        return
    can_wait = next(
        (index for index, table in enumerate(meanwhile) if not _takes(origin, card, table)),
        len(meanwhile),
    )
    others = line[first + 1 : last + 1]
    goal = others.pop()[1] if last > first and line[last][0] == card else None
    when = max(can_wait - 1, 0)
    if can_wait == len(meanwhile):
        yield last, others if goal in (None, origin) else [*others, (card, goal)]
    elif goal and all(_takes(goal, card, table) for table in meanwhile[when:]):
        yield last, [*others[:when], (card, goal), *others[when:]]


def _place(table: Table, card: int) -> tuple[int, bytes]:
    """The card or the kind of place that this one lies on, and its run."""
    index = table.index(card)
    run = table[index : table.index(END, index)]
    if table.count(END, 0, index) < 4:
        return CELL, run
    return table[index - 1] or SPACE, run


def _takes(place: int, card: int, table: Table) -> bool:
    if place in (CELL, SPACE):
        return not table.split(END)[0 if place == CELL else 4]
    return card in table[-4:] if place == HOME else FREE[place] in table
