"""A best-first search that keeps every table it has met, so that running out is a proof."""

from heapq import heappop, heappush
from typing import TypeAlias

from engine.freecell.position import FreeCell
from solver.freecell.line import moves_of
from solver.freecell.rating import FreeCellRating
from solver.freecell.table import HOME, WON, Step, Table, after, settled, steps, table_of
from solver.freecell.weights import WEIGHTS
from solver.verdict import Answer, Resumable

MOVE_COST = 100
_POSITIONS_PER_PAUSE = 8

# The moves that it took other than to a foundation, the table before, and the step from there.
Arrival: TypeAlias = tuple[int, Table, Step]


def search(position: FreeCell, budget: int) -> Resumable[Answer]:
    start = settled(table_of(position))
    met, positions, exhausted = yield from explore(start, budget, WEIGHTS)
    if WON not in met:
        return Answer("unwinnable" if exhausted else "unknown", positions)
    return Answer("winnable", positions, tuple(moves_of(position, steps_to_win(met))))


def explore(
    start: Table, budget: int, weights: tuple[int, ...], move_cost: int = MOVE_COST
) -> Resumable[tuple[dict[Table, Arrival], int, bool]]:
    """The tables met, how many were expanded, and whether none is left."""
    rating = FreeCellRating(weights).of
    met = {start: (0, b"", (0, 0))}
    waiting = [(0, start)]
    positions = 0
    while waiting and positions < budget and WON not in met:
        table = heappop(waiting)[1]
        positions += 1
        so_far = met[table][0]
        for step in steps(table):
            child = after(table, step)
            moves = so_far + (step[1] != HOME)
            known = met.get(child)
            if not known:
                heappush(waiting, (rating(child) + move_cost * moves, child))
            if not known or moves < known[0]:
                met[child] = moves, table, step
        if positions % _POSITIONS_PER_PAUSE == 0:
            yield
    return met, positions, not waiting


def steps_to_win(met: dict[Table, Arrival]) -> list[Step]:
    line = []
    _, table, step = met[WON]
    while table:
        line.append(step)
        _, table, step = met[table]
    return line[::-1]
