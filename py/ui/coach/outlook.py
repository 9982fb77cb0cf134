"""What the solver has found out about each position of the game on the table."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from engine.history import History
from engine.position import Move
from ui.solver_link import Reply, SolverLink

Verdict: TypeAlias = Literal["checking", "winnable", "unwinnable", "unknown"]
Line: TypeAlias = tuple[Move, ...]

BUDGET = 200_000
_MOST_UNDECIDED = 6  # each takes seconds, so the search for the losing move stops at these


class Outlook:
    """Positions go by their index in the history.

    Whatever precedes a winnable position is winnable, and whatever follows a lost one is lost.
    So two indices hold all verdicts, and the losing move is found by halving the gap.
    """

    def __init__(self, history: History, solver: SolverLink, changed: Callable[[], None]) -> None:
        self.last_winnable: int | None = None
        self.first_lost: int | None = None
        self.stuck = False  # whether no move is left, as of the last look
        self._history = history
        self._solver = solver
        self._changed = changed
        self._lines: dict[int, Line] = {}
        self._undecided: set[int] = set()
        self._asked: int | None = None
        solver.drop("solve")

    @property
    def verdict(self) -> Verdict:
        here = self._history.cursor
        if self._history.position.won or self._winnable(here):
            return "winnable"
        if self._lost(here):
            return "unwinnable"
        return "unknown" if here in self._undecided or self._solver.dead else "checking"

    @property
    def line(self) -> Line:
        """The moves that win from here, if they are known."""
        return self._lines.get(self._history.cursor, ())

    @property
    def searching(self) -> bool:
        return self._asked is not None

    @property
    def never_winnable(self) -> bool:
        return self.first_lost == 0

    def played(self, index: int, move: Move) -> None:
        """The player made this move at this index, in place of any that had been undone."""
        line = self._lines.get(index, ())
        if (self.last_winnable or 0) > index:
            self._lines = {at: known for at, known in self._lines.items() if at <= index}
        if self._undecided:
            self._undecided = {at for at in self._undecided if at <= index}
        if self._winnable(index):
            self.last_winnable = index
        if not self._lost(index):
            self.first_lost = None
        if self._asked is not None and self._asked > index:
            self._asked = None
            self._solver.drop("solve")
        # Keeping the line makes the next hint instant, and stops hints from circling.
        if line[:1] == (move,):
            self._learn_line(index + 1, line[1:])

    def look(self) -> None:
        """Set the solver to work on what matters most now."""
        history = self._history
        position = history.position
        self.stuck = not (position.won or position.can_move())
        if position.won:
            self._learn_line(history.cursor, ())
        elif self.stuck:
            self._learn_lost(history.cursor)

        index = None if self._solver.dead else self._wanted()
        if index == self._asked:
            return
        self._asked = index
        if index is None:
            self._solver.drop("solve")
            return
        text = " ".join([history.deal.id, *history.moves[:index]])
        self._solver.ask("solve", lambda r: self._heard(index, r), position=text, positions=BUDGET)

    def _wanted(self) -> int | None:
        here = self._history.cursor
        if self.first_lost is None or here < self.first_lost:
            return None if here in self._lines or here in self._undecided else here
        start = 0 if self.last_winnable is None else self.last_winnable + 1
        gap = [at for at in range(start, self.first_lost) if at not in self._undecided]
        if not gap or self.first_lost - start - len(gap) >= _MOST_UNDECIDED:
            return None
        return gap[0] if gap[0] == 0 else gap[len(gap) // 2]

    def _heard(self, index: int, reply: Reply) -> None:
        self._asked = None
        verdict = reply.get("verdict")
        if verdict == "winnable":
            self._learn_line(index, tuple(reply["line"].split()))
        elif verdict == "unwinnable":
            self._learn_lost(index)
        elif later := [at for at in self._lines if at > index]:
            # The player's own moves lead to a position with a known win.
            self._learn_line(
                index, (*self._history.moves[index : min(later)], *self._lines[min(later)])
            )
        else:
            self._undecided.add(index)
        self.look()
        self._changed()

    def _learn_line(self, index: int, line: Line) -> None:
        self._lines[index] = line
        self.last_winnable = max(index, self.last_winnable or 0)

    def _learn_lost(self, index: int) -> None:
        if not self._lost(index):
            self.first_lost = index

    def _winnable(self, index: int) -> bool:
        return self.last_winnable is not None and index <= self.last_winnable

    def _lost(self, index: int) -> bool:
        return self.first_lost is not None and index >= self.first_lost
