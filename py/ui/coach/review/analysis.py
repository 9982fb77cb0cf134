"""What the solver finds in a game's moves, as data. Nothing here is worded."""

from typing import NamedTuple, Protocol

from engine.history import History
from engine.position import Move
from ui.play.outlook import Outlook
from ui.play.solver_client import Priority, SolverClient
from ui.variants.catalogue import PRESENTERS


class Finding(NamedTuple):
    index: int  # type: ignore[assignment]  # of the position that the move was made in
    before: float  # the chance of winning
    after: float
    mistake: bool  # clear of sampling noise, on what had been seen
    better: tuple[Move, ...]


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
    def findings(self) -> Findings:
        """Take the solver's answers so far, and ask what is next."""

    def close(self) -> None: ...


def analyse(history: History, solver: SolverClient, may_peek: bool) -> Analysis:
    if not PRESENTERS[history.deal.variant].has_fair_player(history.position):
        return _LosingMove(history, solver)
    curious = may_peek and not history.positions[-1].won
    return _WithoutPeeking(history, solver, _LosingMove(history, solver) if curious else None)


class _WithoutPeeking:
    """Hindsight is asked only afterwards, and has no say in what is called a mistake."""

    def __init__(self, history: History, solver: SolverClient, hindsight: Analysis | None) -> None:
        self._hindsight = hindsight
        self._solver = solver
        position = " ".join([history.deal.id, *history.moves])
        self._question = solver.ask("review", Priority.LOOKING_BACK, position=position)

    def findings(self) -> Findings:
        reply = self._question.reply
        costly = (
            Finding(f["index"], f["before"], f["after"], f["mistake"], tuple(f["better"].split()))
            for f in reply.get("findings", ())
        )
        bad_luck = [(luck["change"], luck["index"]) for luck in reply.get("luck", ())]
        change, index = min(bad_luck, default=(0, None))
        hindsight = self._hindsight if self._question.answered else None
        return Findings(
            fair=True,
            progress=reply.get("progress", 0),
            done=self._question.answered,
            chances=tuple(reply.get("chances", ())),
            costly=tuple(sorted(costly)),
            worst_luck=index if change < 0 else None,
            in_hindsight=hindsight.findings() if hindsight else None,
        )

    def close(self) -> None:
        self._solver.withdraw(self._question)
        if self._hindsight:
            self._hindsight.close()


class _LosingMove:
    def __init__(self, history: History, solver: SolverClient) -> None:
        self._history = History(history.deal)  # its own, which stays at the last move
        self._history.replay(history.moves)
        self._outlook = Outlook(self._history, solver)

    def findings(self) -> Findings:
        outlook, positions = self._outlook, len(self._history.positions)
        outlook.take_answer()
        outlook.ask()
        good = -1 if outlook.last_winnable is None else outlook.last_winnable
        lost = positions if outlook.first_lost is None else outlook.first_lost
        chances = tuple(1 if at <= good else 0 if at >= lost else 0.5 for at in range(positions))
        known = 0 < lost == good + 1 < positions
        costly = (Finding(good, 1, 0, False, outlook.line_at(good)),) if known else ()
        progress = 1 - (lost - good - 1) / positions
        return Findings(False, progress, not outlook.searching, chances, costly)

    def close(self) -> None:
        self._outlook.close()
