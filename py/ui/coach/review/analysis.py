"""What the solver finds in a game's moves, as data. Nothing here is worded."""

from typing import NamedTuple, Protocol

from engine.history import History
from ui.play import questions
from ui.play.outlook import Outlook
from ui.play.questions import FairReview, Finding, Question
from ui.play.solver_client import SolverClient


class Findings(NamedTuple):
    fair: bool  # chances on what had been seen, as against the all-seeing solver's yes or no
    progress: float = 0
    done: bool = False
    chances: tuple[float, ...] = ()  # of each position; none if the solver has not said
    costly: tuple[Finding, ...] = ()  # in the order of play
    worst_luck: int | None = None  # the move that turned up the most unwelcome card
    in_hindsight: "Findings | None" = None  # beside fair ones, those of the all-seeing solver

    @property
    def unlucky(self) -> int | None:
        """Where the game was lost, if no move of it was a mistake."""
        known = self.in_hindsight.costly if self.in_hindsight else ()
        return known[0].index if known and not any(f.mistake for f in self.costly) else None

    @property
    def stops(self) -> list[int]:
        """The positions that are worth a look."""
        unlucky = () if self.unlucky is None else (self.unlucky,)
        return sorted({*(finding.index for finding in self.costly), *unlucky})

    def at(self, index: int) -> Finding | None:
        return next((finding for finding in self.costly if finding.index == index), None)


class Analysis(Protocol):
    def findings(self, may_peek: bool) -> Findings:
        """What the solver has found so far."""

    def ask(self, may_peek: bool) -> None:
        """Set the solver to work on what is still missing."""

    def close(self) -> None: ...


class FairAnalysis:
    """Goes by what had been seen. Hindsight comes afterwards, and decides no mistake."""

    def __init__(self, history: History, solver: SolverClient) -> None:
        self._request = questions.review(history)
        self._question: Question[FairReview] = Question(solver)
        self._hindsight = None if history.positions[-1].won else LosingMoveAnalysis(history, solver)

    def findings(self, may_peek: bool) -> Findings:
        progress, chances, costly, worst_luck = self._question.reply or FairReview()
        done = not self._question.waiting
        hindsight = self._hindsight.findings() if self._hindsight and done and may_peek else None
        return Findings(True, progress, done, chances, costly, worst_luck, hindsight)

    def ask(self, may_peek: bool) -> None:
        self._question.ask(self._request)
        if self._hindsight and may_peek and not self._question.waiting:
            self._hindsight.ask()
        elif self._hindsight:
            self._hindsight.close()

    def close(self) -> None:
        self._question.ask(None)
        if self._hindsight:
            self._hindsight.close()


class LosingMoveAnalysis:
    """Finds the move that lost the game, with every card known."""

    def __init__(self, history: History, solver: SolverClient, first_move: int = 0) -> None:
        self._history = History(history.deal)  # its own, which stays at the last move
        self._history.replay(history.moves)
        self._outlook = Outlook(self._history, solver, first_move)

    def findings(self, may_peek: bool = True) -> Findings:
        outlook, positions = self._outlook, len(self._history.positions)
        good = -1 if outlook.last_winnable is None else outlook.last_winnable
        lost = positions if outlook.first_lost is None else outlook.first_lost
        chances = tuple(1 if at <= good else 0 if at >= lost else 0.5 for at in range(positions))
        known = 0 < lost == good + 1 < positions
        costly = (Finding(good, 1, 0, False, outlook.line_at(good)),) if known else ()
        progress = 1 - (lost - good - 1) / positions
        return Findings(False, progress, not outlook.searching, chances, costly)

    def ask(self, may_peek: bool = True) -> None:
        self._outlook.ask(True)

    def close(self) -> None:
        self._outlook.ask(False)
