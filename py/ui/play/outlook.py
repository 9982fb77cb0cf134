"""What the solver has found out about each position of the game on the table."""

from contextlib import suppress
from functools import reduce
from itertools import starmap, takewhile
from operator import eq
from typing import Literal, TypeAlias

from engine.errors import InputError
from engine.history import History
from engine.position import Move
from ui.play import questions
from ui.play.questions import Goal, Line, Question, Solution
from ui.play.solver_client import Priority, SolverClient

Verdict: TypeAlias = Literal["checking", "winnable", "unwinnable", "unknown"]

_MOST_UNDECIDED = 6  # each takes seconds, so the search for the losing move stops at these


class Outlook:
    """Positions go by their index in the history.

    Whatever precedes a winnable position is winnable, and whatever follows a lost one is lost.
    So two indices hold all verdicts, and the losing move is found by halving the gap.
    """

    def __init__(
        self, history: History, solver: SolverClient, first_move: int = 0, goal: Goal = "solve"
    ) -> None:
        """Positions before `first_move` are not the player's, and are never asked about.

        With a puzzle's goal, "winnable" means that it can be reached.
        """
        self.first_move = first_move
        self.last_winnable: int | None = None
        self.first_lost: int | None = None
        self._history = history
        self._solver = solver
        self._goal: Goal = goal
        self._lines: dict[int, Line] = {}
        self._undecided: set[int] = set()
        self._question = Question(solver, self._take)
        self._asked = 0  # the index of the position that the question is about
        self.note_an_ending()

    @property
    def verdict(self) -> Verdict:
        here = self._history.cursor
        if self._winnable(here):
            return "winnable"
        if self._lost(here):
            return "unwinnable"
        return "unknown" if here in self._undecided or self._solver.dead else "checking"

    @property
    def line(self) -> Line:
        """The moves that win from here, if they are known."""
        return self.line_at(self._history.cursor)

    @property
    def searching(self) -> bool:
        return self._wanted() is not None

    @property
    def improving(self) -> bool:
        """A line that wins is never bettered."""
        return False

    @property
    def stuck(self) -> bool:
        position = self._history.position
        return not (position.won or position.can_move())

    @property
    def never_winnable(self) -> bool:
        return self.first_lost == 0

    @property
    def can_rewind(self) -> bool:
        """Whether the game is lost, and is known to have been winnable."""
        return self.verdict == "unwinnable" and self.last_winnable is not None

    def line_at(self, index: int) -> Line:
        return self._lines.get(index, ())

    def played(self, index: int, move: Move) -> None:
        """The player made this move at this index, in place of any that had been undone."""
        line = self.line_at(index)
        if (self.last_winnable or 0) > index:
            self._lines = {at: known for at, known in self._lines.items() if at <= index}
        if self._undecided:
            self._undecided = {at for at in self._undecided if at <= index}
        if self._winnable(index):
            self.last_winnable = index
        if not self._lost(index):
            self.first_lost = None
        # Keeping the line makes the next hint instant, and stops hints from circling.
        if line[:1] == (move,):
            self._learn_line(index + 1, line[1:])

    def recall(self, line: Line) -> None:
        """A win from the deal, as it was stored. It counts as far as the game has followed it."""
        history = self._history
        pairs = zip(history.played, line, strict=False)
        index = sum(takewhile(bool, starmap(eq, pairs)))
        with suppress(InputError):
            end = reduce(lambda at, move: at.after(move), line[index:], history.positions[index])
            if end.won:
                for at in range(self.first_move, index + 1):
                    self._learn_line(at, line[at:])

    def note_an_ending(self) -> None:
        """Call when the position has changed. A won or stuck one needs no search."""
        if self._history.position.won:
            self._learn_line(self._history.cursor, ())
        elif self.stuck:
            self._learn_lost(self._history.cursor)

    def ask(self, wanted: bool, priority: Priority | None = None) -> None:
        """Set the solver to work on what matters most now."""
        history, index = self._history, self._wanted() if wanted else None
        if index is None:
            self._question.ask(None)
            return
        self._asked = index
        usual = Priority.THIS_POSITION if index == history.cursor else Priority.LOOKING_BACK
        self._question.ask(questions.solve(history, index, priority or usual, self._goal))

    def _take(self, solution: Solution) -> None:
        index = self._asked
        if solution.verdict == "winnable":
            self._learn_line(index, solution.line)
        elif solution.verdict == "unwinnable":
            self._learn_lost(index)
        elif later := [at for at in self._lines if at > index]:
            # The player's own moves lead to a position with a known win.
            own = self._history.moves[index : min(later)]
            self._learn_line(index, (*own, *self._lines[min(later)]))
        else:
            self._undecided.add(index)

    def _wanted(self) -> int | None:
        """The position to ask about: this one, or in a lost game the middle of those in doubt."""
        if self._solver.dead:
            return None
        here = self._history.cursor
        if self.first_lost is None or here < self.first_lost:
            return None if here in self._lines or here in self._undecided else here
        start = self.first_move if self.last_winnable is None else self.last_winnable + 1
        gap = [at for at in range(start, self.first_lost) if at not in self._undecided]
        if not gap or self.first_lost - start - len(gap) >= _MOST_UNDECIDED:
            return None
        return gap[0] if gap[0] == self.first_move else gap[len(gap) // 2]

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
