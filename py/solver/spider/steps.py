"""The moves from a table, and the tree in which a search keeps those that it has made."""

from typing import TypeAlias

from engine.position import DRAW, Move
from engine.spider.position import move_of
from solver.spider.columns import FACES, UNKNOWN, Column, Columns, Table

# The card that moves, its source and target, and what those two columns become.
Step: TypeAlias = tuple[int, int, int, Column, Column]
Line: TypeAlias = tuple[Move, ...]


def useful_steps(table: Table, columns: Columns) -> list[Step]:
    """Whole runs, and a part of one where that makes a longer run. These prove no loss."""
    by_top: dict[int, list[int]] = {}
    for index, column in enumerate(table):
        by_top.setdefault(column.top, []).append(index)
    empty = by_top.pop(0, [])[:1]
    steps = []
    for source, column in enumerate(table):
        if not (run := column.run):
            continue
        targets = by_top.get(column.head + 1)
        if empty and column.rest:
            targets = targets + empty if targets else empty
        if targets:
            left = columns[column.rest]
            for target in targets:
                steps.append((run[0], source, target, left, columns[table[target].cards + run]))
        if column.head > column.top:
            for rank in range(column.top + 1, column.head + 1):
                for target in by_top.get(rank, ()):
                    if table[target].head > column.head and table[target].run[-1] in run:
                        steps.append(_step(table, columns, source, target, rank - column.top))
    return steps


def all_steps(table: Table, columns: Columns) -> list[Step]:
    return [
        _step(table, columns, source, target, count)
        for source, column in enumerate(table)
        for count in range(1, len(column.run) + 1)
        for target, onto in enumerate(table)
        if onto.top in (0, column.top + count)
    ]


def _step(table: Table, columns: Columns, source: int, target: int, count: int) -> Step:
    cards = table[source].cards
    joined = columns[table[target].cards + cards[-count:]]
    return cards[-count], source, target, columns[cards[:-count]], joined


def after(table: Table, step: Step) -> Table:
    changed = list(table)
    _, source, target, changed[source], changed[target] = step
    return tuple(changed)


def shows_card(step: Step) -> bool:
    return step[3].top == UNKNOWN or step[4].top == UNKNOWN


def written(step: Step) -> Move:
    return move_of(FACES[step[0]], step[1], step[2])


def can_deal(table: Table) -> bool:
    sizes = [len(column.cards) for column in table]
    return all(sizes) or sum(sizes) < len(table)


def filled(table: Table, columns: Columns) -> tuple[Table, Line]:
    """Ready for a deal, by the cheapest moves to empty columns. It stops at a card not yet seen."""
    line: Line = ()
    while not can_deal(table):
        target = table.index(columns[b""])
        steps = [
            _step(table, columns, source, target, count)
            for source, column in enumerate(table)
            for count in (len(column.run), 1)
            if count < len(column.cards) > 1
        ]
        costs = [left.cost + joined.cost - table[at].cost for _, at, _, left, joined in steps]
        step = steps[costs.index(min(costs))]
        table, line = after(table, step), (*line, written(step))
        if shows_card(step):
            break
    return table, line


def dealt(table: Table, columns: Columns, deal: bytes) -> Table:
    return tuple([columns[column.cards + deal[at : at + 1]] for at, column in enumerate(table)])


class Tree:
    """Nodes are numbers: Pyodide cannot free a long chain of objects."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self.tables: list[Table] = []
        self._ways: list[tuple[int, Step | None]] = []

    def add(self, table: Table, parent: int, step: Step | None) -> int:
        """The root's parent is -1. No step stands for filling the empty columns and dealing."""
        self.tables.append(table)
        self._ways.append((parent, step))
        return len(self.tables) - 1

    def line(self, node: int) -> Line:
        line: Line = ()
        while node:
            node, step = self._ways[node]
            moves = (
                (written(step),) if step else (*filled(self.tables[node], self._columns)[1], DRAW)
            )
            line = moves + line
        return line
