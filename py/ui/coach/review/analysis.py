"""Has the solver go over a game's moves, unless what it found is already stored."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import ClassVar

from engine.cards import Card
from engine.deals import Deal
from engine.history import History
from engine.position import Move
from ui.coach.review.findings import Findings
from ui.coach.review.stored_findings import keep_findings, load_findings
from ui.play import questions
from ui.play.glimpses import read_glimpsed, seen_by
from ui.play.outlook import Outlook
from ui.play.questions import FairReview, Finding, Question
from ui.play.solver_client import Priority, SolverClient
from ui.stored.store import Store


class Analysis(ABC):
    name: ClassVar[str]  # tells its stored findings from another kind's

    def __init__(
        self,
        deal: Deal,
        moves: Iterable[Move],
        glimpsed: str,
        solver: SolverClient,
        store: Store,
        first_move: int = 0,
    ) -> None:
        """Raises InputError if a move cannot be made."""
        self.history = History(deal)  # its own, which stays at the last move
        self.history.replay(moves)
        self._glimpsed = " ".join(f"{n}:{card}" for card, n in read_glimpsed(glimpsed).items())
        self._solver = solver
        self._store = store
        self._first_move = first_move
        self._subject = " ".join([self.name, deal.id, *self.history.moves, self._glimpsed])
        self._stored = load_findings(store, self._subject)
        self._begin()

    @property
    def findings(self) -> Findings:
        """So far."""
        return self._stored or self._found()

    def seen_by(self, index: int) -> frozenset[Card]:
        return seen_by(self.history, self._glimpsed, index)

    def ask(self, priority: Priority | None) -> None:
        """Set the solver to work on what is still missing, or with None, stop it."""
        self._ask(None if self._stored else priority)

    def record(self, now: Callable[[], int]) -> None:
        """Findings are stored once they are whole."""
        found = self.findings
        if found.done and found.chances and not (self._stored or self._solver.dead):
            self._stored = found
            keep_findings(self._store, self._subject, found, now())

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def _found(self) -> Findings: ...

    @abstractmethod
    def _ask(self, priority: Priority | None) -> None: ...


class FairAnalysis(Analysis):
    """Goes by what had been seen."""

    name = "fair"

    def _begin(self) -> None:
        self._question: Question[FairReview] = Question(self._solver)

    def _found(self) -> Findings:
        reply = self._question.reply
        progress, chances, mistakes, worst_luck, skill, choices = reply or FairReview()
        done = self._solver.dead or (reply is not None and not self._question.waiting)
        return Findings(progress, done, chances, mistakes, worst_luck, skill, choices)

    def _ask(self, priority: Priority | None) -> None:
        request = (
            None if priority is None else questions.review(self.history, self._glimpsed, priority)
        )
        self._question.ask(request)


class LosingMoveAnalysis(Analysis):
    """Finds the move that lost the game, with every card known."""

    name = "losing-move"

    def _begin(self) -> None:
        self._outlook = Outlook(self.history, self._solver, self._first_move)

    def _found(self) -> Findings:
        outlook, positions = self._outlook, len(self.history.positions)
        good = -1 if outlook.last_winnable is None else outlook.last_winnable
        lost = positions if outlook.first_lost is None else outlook.first_lost
        chances = tuple(1 if at <= good else 0 if at >= lost else 0.5 for at in range(positions))
        costly: tuple[Finding, ...] = ()
        if 0 < lost == good + 1 < positions:
            # Only with every card seen could the player have known what the solver does.
            clear = len(self.seen_by(good)) == len(self.history.deal.deck)
            costly = (Finding(good, 1, 0, clear, outlook.line_at(good)),)
        return Findings(1 - (lost - good - 1) / positions, not outlook.searching, chances, costly)

    def _ask(self, priority: Priority | None) -> None:
        self._outlook.ask(priority is not None, priority)
