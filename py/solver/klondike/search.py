"""The Klondike solver: which searches run, and in what order, on one budget of positions."""

from typing import Generic, TypeVar

from engine.klondike.position import Klondike
from solver.klondike.best_first import find_win
from solver.klondike.line import write_line
from solver.klondike.open_stock import prove_loss
from solver.klondike.reorder import reorder
from solver.klondike.shorten import tidy, without_detours
from solver.klondike.table import MaskTable, Step
from solver.klondike.weights import QUICK, THOROUGH
from solver.verdict import Answer, Resumable

QUICK_POSITIONS = 1000
# The quick search already spares turns. The thorough one ignores them, so more can be saved.
NARROW_BEAM, WIDE_BEAM = 3, 24
PROOF_SHARE = 3  # open-stock positions for each thorough one, while both searches last
SLICE = 16  # positions between pauses

T = TypeVar("T")


class Task(Generic[T]):
    """Runs and counts a search that pauses before each position that it expands."""

    result: T  # once it is done

    def __init__(self, work: Resumable[T]) -> None:
        self._work = work
        self.done = False
        self._resume()

    def run(self, limit: int) -> Resumable[int]:
        """Expand up to `limit` more positions, and say how many it was."""
        positions = 0
        while positions < limit and not self.done:
            self._resume()
            positions += 1
            if not positions % SLICE:
                yield
        return positions

    def _resume(self) -> None:
        try:
            next(self._work)
        except StopIteration as stop:
            self.done, self.result = True, stop.value


def search(position: Klondike, budget: int) -> Resumable[Answer]:
    table = MaskTable(position)
    win = Task(find_win(table, QUICK[table.draw]))
    used = yield from win.run(min(QUICK_POSITIONS, budget))
    if not win.done:
        win = Task(find_win(table, THOROUGH[table.draw]))
    return (yield from conclude(position, table, win, used, budget))


def conclude(
    position: Klondike, table: MaskTable, win: Task[list[Step] | None], used: int, budget: int
) -> Resumable[Answer]:
    """Runs the search for a win in turn with a proof of loss, and makes a short line of a win."""
    if not win.done:
        loss = Task(prove_loss(table))
        while not win.done:
            if used >= budget:
                return Answer("unknown", used)
            used += yield from loss.run(min(PROOF_SHARE * SLICE, budget - used))
            if loss.done and loss.result:
                return Answer("unwinnable", used)
            used += yield from win.run(min(SLICE, budget - used))
    if win.result is None:
        return Answer("unwinnable", used)

    plan = tidy(table, win.result)
    better = Task(reorder(table, plan, NARROW_BEAM if used < QUICK_POSITIONS else WIDE_BEAM))
    used += yield from better.run(budget - used)
    if better.done:
        plan = tidy(table, better.result)
    plan = yield from without_detours(table, plan)
    return Answer("winnable", used, (yield from write_line(position, plan)))
