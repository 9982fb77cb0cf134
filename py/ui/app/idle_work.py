"""Starts the review of finished games in the background, a little after there may be a new one."""

from typing import TYPE_CHECKING

from ui.host import Host
from ui.play.solver_client import SolverClient
from ui.stored.game import OVER, Game
from ui.stored.result_log import RESULT
from ui.stored.store import Store

if TYPE_CHECKING:
    from ui.coach.review.background import BackgroundReview

_AFTER_MS = 3000  # once the deal, or the win, has been shown


class IdleWork:
    def __init__(self, host: Host, store: Store, solver: SolverClient) -> None:
        self._host = host
        self._store = store
        self._solver = solver
        self._timer = host.timer()
        self._review: BackgroundReview | None = None
        self._followed: object = None

    def record(self, game: Game) -> None:
        """A game gets its result when it ends, or when another takes its place."""
        if (followed := (game.id, game.marks & OVER)) != self._followed:
            self._followed = followed
            self._timer.start(_AFTER_MS, self._start)
        if self._review:
            self._review.record()

    def ask(self) -> None:
        if self._review:
            self._review.ask()

    def _start(self) -> None:
        if self._store.names(RESULT):
            from ui.coach.review.background import BackgroundReview  # not needed to start

            self._review = self._review or BackgroundReview(
                self._solver, self._store, self._host.now
            )
            self._review.take_next()
