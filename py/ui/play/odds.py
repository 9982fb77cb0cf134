"""What the fair player, who sees only what the player has seen, makes of the game on the table."""

from collections.abc import Callable

from engine.cards import Card
from engine.history import History
from engine.position import Move
from ui.play import questions
from ui.play.questions import FairAdvice, Line, Question
from ui.play.solver_client import SolverClient


class Odds:
    """Knows of one position at a time, and keeps a line for as long as the player follows it."""

    def __init__(
        self, history: History, solver: SolverClient, seen: Callable[[], frozenset[Card]]
    ) -> None:
        self.line: Line = ()
        self._chance: float | None = None
        self._history = history
        self._solver = solver
        self._seen = seen
        self._question = Question(solver, self._take)
        self._answered = False
        self._hopeless_from: int | None = None  # an index into the history

    @property
    def chance(self) -> float | None:
        """Of winning, if it is known."""
        return 0 if self.hopeless else self._chance

    @property
    def searching(self) -> bool:
        return not (self._answered or self.hopeless or self._solver.dead)

    @property
    def improving(self) -> bool:
        """Whether a better line may yet take this one's place."""
        return self.searching

    @property
    def hopeless(self) -> bool:
        """Whether no moves can turn up a new card or win. No later move changes that."""
        return self._hopeless_from is not None and self._history.cursor >= self._hopeless_from

    @property
    def at_a_loss(self) -> bool:
        """Whether it has found no way on, though its search may have been cut short."""
        return self.hopeless or (self._answered and self._chance is not None and not self.line)

    def played(self, index: int, move: Move) -> None:
        """The player made this move at this index, in place of any that had been undone."""
        if self._hopeless_from is not None and index < self._hopeless_from:
            self._hopeless_from = None
        self.follow(move)

    def follow(self, move: Move | None) -> None:
        """The position has changed, by this move or, with None, in some other way."""
        self._question.ask(None)
        self.line = self.line[1:] if self.line[:1] == (move,) else ()
        self._answered = bool(self.line)
        self._chance = self._chance if self.line else None

    def ask(self, wanted: bool) -> None:
        asking = wanted and self.searching
        self._question.ask(questions.advise(self._history, self._seen()) if asking else None)

    def _take(self, advice: FairAdvice) -> None:
        self.line, self._chance = advice.line, advice.chance
        self._answered = not self._question.waiting
        if self._answered and advice.hopeless:
            self._hopeless_from = self._history.cursor
