"""A best-first search that keeps every table it has met, so that running out is a proof."""

from collections import Counter
from heapq import heappop, heappush
from typing import NamedTuple

from engine.freecell.position import FreeCell
from solver.freecell.line import moves_of
from solver.freecell.rating import FreeCellRating, FreeCellWeights
from solver.freecell.shorten import shortened
from solver.freecell.table import (
    HOME,
    WON,
    Step,
    Table,
    after,
    settled,
    step_home,
    steps,
    table_of,
)
from solver.freecell.weights import WEIGHTS
from solver.verdict import Answer, Resumable

_MOVE_COST = 320  # more gives shorter wins for more positions
_SAME_BURIED_COST = 50  # turns the search away from rearranging cards that bury the same ones
_POSITIONS_PER_PAUSE = 4
_TABLES_PER_POSITION, _LEAST_TABLES = 2, 400_000  # the memory that a budget allows


class Explored(NamedTuple):
    # For each table: the steps to it that sent no card home, the table before, and the last step.
    met: dict[Table, tuple[int, Table, Step]]
    positions: int
    exhausted: bool

    def steps_to_win(self) -> list[Step]:
        line = []
        _, table, step = self.met[WON]
        while table:
            line.append(step)
            _, table, step = self.met[table]
        return line[::-1]


def search(position: FreeCell, budget: int) -> Resumable[Answer]:
    start = settled(table_of(position))
    found = yield from explore(start, budget, WEIGHTS)
    if WON not in found.met:
        return Answer("unwinnable" if found.exhausted else "unknown", found.positions)
    line, spent = yield from shortened(start, found.steps_to_win(), budget - found.positions)
    return Answer("winnable", found.positions + spent, tuple(moves_of(position, line)))


def explore(
    start: Table, budget: int, weights: FreeCellWeights, move_cost: int = _MOVE_COST
) -> Resumable[Explored]:
    """The costs decide only the order: every table that is met waits until it is expanded."""
    rating = FreeCellRating(weights).of
    met = {start: (0, b"", (0, 0))}
    # A cost, how many expansions with the same cards buried it includes, those cards, the table.
    waiting = [(0, 0, 0, start)]
    expanded = Counter[int]()
    positions = 0
    most_tables = max(_TABLES_PER_POSITION * budget, _LEAST_TABLES)
    while waiting and positions < budget and WON not in met and len(met) < most_tables:
        cost, charged, buried, table = heappop(waiting)
        due = expanded[buried]
        if due > 2 * charged:  # doubling keeps a table from coming round often
            heappush(waiting, (cost + _SAME_BURIED_COST * (due - charged), due, buried, table))
            yield
            continue
        expanded[buried] += 1
        positions += 1
        so_far = met[table][0]
        arrivals = [(so_far + (step[1] != HOME), table, step) for step in steps(table)]
        for arrival in arrivals:
            moves, parent, step = arrival
            child = after(parent, step)
            if child not in met:
                met[child] = arrival
                cost, buried = rating(child)
                due = expanded.get(buried, 0)
                cost += move_cost * moves + _SAME_BURIED_COST * due
                heappush(waiting, (cost, due, buried, child))
                # What a step is good for often shows only once the cards that it frees are home.
                if onward := step_home(child):
                    arrivals.append((moves, child, onward))
            elif moves < met[child][0]:
                met[child] = arrival
        if positions % _POSITIONS_PER_PAUSE == 0:
            yield
    return Explored(met, positions, not waiting)
