"""Keeps a review going for as long as its game, or practice from it, is on the table.

A review is a replay with the fact REVIEWED, so the table follows it and a reload keeps it.
"""

from typing import NamedTuple

from ui.coach.review import wording
from ui.coach.review.analysis import Analysis, Finding, Findings, analyse
from ui.coach.review.trial import Trial, read_origin
from ui.play.in_play import InPlay
from ui.play.solver_client import SolverClient
from ui.stored.facts import REVIEWED, TRIED_FROM
from ui.stored.game import Game
from ui.text.language import N_
from ui.text.notice import Notice, Offer

_TRY = Offer(N_("Try from here"), "review-try")
_REVEAL = Offer(N_("Better move"), "review-reveal")
_NEXT = Offer(N_("Next"), "review-next")
_FIRST = Offer(N_("Costly moves"), "review-next")
_BACK = Offer(N_("Back to the review"), "review-back")


class Graph(NamedTuple):
    chances: tuple[float, ...]
    costly: tuple[Finding, ...]
    moves: int
    cursor: int
    caption: str
    progress: float | None  # None once it is done


class Reviewer:
    def __init__(self, solver: SolverClient) -> None:
        self.findings: Findings | None = None  # while a review is on the table
        self.trial: Trial | None = None
        self._solver = solver
        self._game: Game | None = None
        self._analysed = ""  # the id of the review that the analysis is of
        self._analysis: Analysis | None = None
        self._revealed: int | None = None

    def follow(self, play: InPlay) -> None:
        if play.game is not self._game:
            self._take_on(play.game, may_peek=not play.fair)
        self.findings = self._analysis.findings() if self._analysis and not self.trial else None
        if self.trial:
            self.trial.follow(play)
        if self._revealed != play.game.history.cursor:
            self._revealed = None

    def reveal(self, index: int) -> None:
        self._revealed = index

    def graph(self, play: InPlay) -> Graph | None:
        if (found := self.findings) is None:
            return None
        cursor, moves = play.shown_moves, len(play.game.history.moves)
        caption, progress = wording.caption(found, cursor), found.progress
        return Graph(
            found.chances, found.costly, moves, cursor, caption, None if found.done else progress
        )

    def notice(self, play: InPlay) -> Notice | None:
        history, found = play.game.history, self.findings
        if self.trial:
            return (
                None if play.shown.won else Notice(self.trial.comment(play), (_BACK,), stays=True)
            )
        if found is None:
            return None
        finding = found.at(history.cursor)
        if finding is None:
            others = [index for index in found.stops if index != history.cursor]
            offers = (*[_FIRST][: len(others)], *([] if history.position.won else [_TRY]))
            unlucky = history.moves[history.cursor] if found.unlucky == history.cursor else None
            text = wording.verdict(found, history.positions[-1].won)
            return Notice(text, offers, unlucky, stays=True, guess=True)
        more = (_NEXT,) if len(found.stops) > 1 else ()
        if self._revealed is None or not finding.better:
            offers = (_TRY, *[_REVEAL][: len(finding.better)], *more)
            text, made = wording.cost(play, finding, found.fair), history.moves[finding.index]
            return Notice(text, offers, made, stays=True, guess=True)  # marked, but not in gold
        text = wording.better(play, finding)
        return Notice(text, (_TRY, *more), finding.better[0], stays=True, proved=not found.fair)

    def _take_on(self, game: Game, may_peek: bool) -> None:
        self._game, self._revealed = game, None
        if self.trial:
            self.trial.close()
        origin = read_origin(game.fact(TRIED_FROM))
        self.trial = Trial(origin, self._solver) if origin else None
        wanted = origin.review if origin else game.id if game.fact(REVIEWED) else ""
        if wanted == self._analysed:
            return
        if self._analysis:
            self._analysis.close()
        self._analysed, self._analysis = "", None
        if wanted == game.id:
            self._analysed, self._analysis = wanted, analyse(game.history, self._solver, may_peek)
