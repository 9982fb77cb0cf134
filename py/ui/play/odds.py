"""What the fair player, who sees only what the player has seen, makes of the game on the table."""

from collections.abc import Callable

from engine.cards import Card
from engine.history import History
from engine.klondike.seen import write_seen
from engine.position import Move
from ui.play.solver_client import Priority, Question, SolverClient

BUDGET = 10_000


class Odds:
    """Knows of one position at a time, and keeps a line for as long as the player follows it."""

    def __init__(
        self, history: History, solver: SolverClient, seen: Callable[[], frozenset[Card]]
    ) -> None:
        self.chance: float | None = None
        self.line: tuple[Move, ...] = ()
        self._history = history
        self._solver = solver
        self._seen = seen
        self._question: Question | None = None
        self._answered = False
        self._exhausted = False  # whether it saw all that can be done, within its budget

    @property
    def searching(self) -> bool:
        return not (self._answered or self._solver.dead)

    @property
    def improving(self) -> bool:
        """Whether a better line may yet take this one's place."""
        return self.searching

    @property
    def hopeless(self) -> bool:
        return self._answered and self._exhausted and not self.line

    def played(self, move: Move | None) -> None:
        """None is for any other way to another position."""
        self.close()
        self._exhausted = False
        self.line = self.line[1:] if self.line[:1] == (move,) else ()
        self._answered = bool(self.line)
        self.chance = self.chance if self.line else None

    def take_answer(self) -> None:
        if question := self._question:
            if "odds" in question.reply:
                self.chance = question.reply["odds"]
                self._exhausted = question.reply["positions"] < BUDGET
                self.line = tuple(question.reply["line"].split())
            self._answered = question.answered

    def ask(self) -> None:
        history = self._history
        if self.searching and not self._question:
            self._question = self._solver.ask(
                "fair",
                Priority.ASKED_FOR,
                position=" ".join([history.deal.id, *history.played]),
                seen=write_seen(self._seen()),
                positions=BUDGET,
            )

    def close(self) -> None:
        """Withdraw any question that is open."""
        self._solver.withdraw(self._question)
        self._question = None
