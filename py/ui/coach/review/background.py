"""Reviews finished games while the solver has nothing else to do, and notes what it finds."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter

from engine.catalogue import VARIANTS
from engine.deals import read_deal
from engine.errors import InputError
from ui.coach.puzzles.own_mistakes import OwnMistake, keep_mistakes
from ui.coach.review.analysis import Analysis, FairAnalysis, LosingMoveAnalysis
from ui.play.glimpses import glimpsed_by
from ui.play.solver_client import Priority, SolverClient
from ui.stored.facts import GLIMPSED, SKILL
from ui.stored.result_log import ResultLog
from ui.stored.results import ASSISTED, Result
from ui.stored.skill import Skill, skill_of
from ui.stored.store import Store
from ui.variants.catalogue import presenter_of

# Each takes a phone some seconds, and the player's skill goes by no more than these.
_LATEST_GAMES = 20
_LONGEST_GAME = 1000  # moves
_PUZZLES_PER_GAME = 3


class BackgroundReview:
    """One game at a time, the latest first."""

    def __init__(self, solver: SolverClient, store: Store, now: Callable[[], int]) -> None:
        self._solver = solver
        self._store = store
        self._now = now
        self._result_log = ResultLog(store)
        self._current: tuple[Result, Analysis] | None = None
        self._tried: set[tuple[str, str]] = set()  # so that one that fails is not tried for ever

    def take_next(self) -> None:
        if self._current or self._solver.dead:
            return
        latest = sorted(self._result_log.recent(), key=attrgetter("order"))[-_LATEST_GAMES:]
        for result in filter(self._is_waiting, reversed(latest)):
            self._tried.add((result.id, result.line))
            with suppress(InputError):  # its moves are damaged
                if analysis := self._analysis_of(result):
                    self._current = result, analysis
                    return

    def record(self) -> None:
        while self._current and self._current[1].findings.done:
            (result, analysis), self._current = self._current, None
            analysis.record(self._now)
            analysis.ask(None)
            stored = self._result_log.find(result.id)
            # The player may have taken the game up again meanwhile.
            if analysis.findings.chances and stored and stored.line == result.line:
                self._note(result, analysis)
            self.take_next()

    def ask(self) -> None:
        if self._current:
            self._current[1].ask(Priority.WHEN_IDLE)

    def _is_waiting(self, result: Result) -> bool:
        own_play = result.outcome != ASSISTED and 0 < result.moves <= _LONGEST_GAME
        return own_play and not skill_of(result) and (result.id, result.line) not in self._tried

    def _analysis_of(self, result: Result) -> Analysis | None:
        deal = read_deal(result.deal)
        subject = deal, result.line.split(), result.fact(GLIMPSED), self._solver, self._store
        if VARIANTS[result.variant].fair:
            return FairAnalysis(*subject)
        if result.won:
            return None
        # With no fair player, only a move made with every card seen is a clear mistake.
        losing = LosingMoveAnalysis(*subject)
        return losing if len(losing.seen_by(result.moves)) == len(deal.deck) else None

    def _note(self, result: Result, analysis: Analysis) -> None:
        history, presenter = analysis.history, presenter_of(result.variant)
        clear = [each for each in analysis.findings.costly if each.mistake and each.better]
        habits: Counter[str] = Counter()
        puzzles = []
        for finding in sorted(clear, key=attrgetter("cost"), reverse=True):
            index, better = finding.index, finding.better
            move, before = history.moves[index], " ".join(history.moves[:index])
            seen = " ".join(sorted(glimpsed_by(result.fact(GLIMPSED), index)))
            puzzles.append(
                OwnMistake(result.ended, result.deal, before, move, " ".join(better), seen)
            )
            known = analysis.seen_by(index)
            if why := presenter.why_not(history.positions[index], move, better, known):
                habits[why.habit] += round(100 * finding.cost)
        skill = Skill(
            result.moves, analysis.findings.skill, analysis.findings.choices, dict(habits)
        )
        self._result_log.note(result.id, {SKILL.name: str(skill)})
        if puzzles:
            keep_mistakes(self._store, puzzles[:_PUZZLES_PER_GAME])
