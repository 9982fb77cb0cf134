"""The game on the table as the player sees it, with what the solver knows of it."""

from engine.events import Events
from engine.position import Move, Position
from ui.host import Timer
from ui.play.outlook import Outlook
from ui.play.solver_client import SolverClient
from ui.stored.game import Game

_BEFORE_FINISH_MS = 350
_FINISH_STEP_MS = 65


class InPlay:
    """Lasts as long as one game stays on the table."""

    def __init__(self, game: Game, solver: SolverClient, timer: Timer) -> None:
        self.game = game
        self.outlook = Outlook(game.history, solver)
        self._timer = timer
        # The finish is played and saved at once, so that closing the page cannot lose the win.
        # This many of its moves are still to be shown.
        self._unshown = 0
        self._events: Events | None = None

    @property
    def shown(self) -> Position:
        return self.game.history.positions[self.shown_moves]

    @property
    def shown_moves(self) -> int:
        return self.game.history.cursor - self._unshown

    def move(self, move: Move) -> None:
        index = self.game.history.cursor
        events = self.game.play(move)
        self.outlook.played(index, move)
        self._show(index + 1, events, _BEFORE_FINISH_MS)

    def undo(self) -> None:
        self.game.undo()
        self._show(self.game.history.cursor)

    def redo(self) -> None:
        history = self.game.history
        index = history.cursor
        events = history.position.play(history.moves[index])[1]
        self.game.redo()
        self._show(index + 1, events, _BEFORE_FINISH_MS)

    def go_back_to(self, index: int) -> None:
        self.game.go_back_to(index)
        self._show(index)

    def take_events(self) -> Events | None:
        """What the cards have done since this was last asked; None if they lie as they did."""
        events, self._events = self._events, None
        return events

    def carry_on_as(self, game: Game) -> None:
        """The same history goes on under another id."""
        self.game = game

    def leave(self) -> None:
        self._timer.cancel()
        self.outlook.close()

    def _show(self, index: int, events: Events = (), pause_ms: int = _FINISH_STEP_MS) -> None:
        self._unshown, self._events = self.game.history.cursor - index, events
        if self._unshown:
            self._timer.start(pause_ms, lambda: self._show(index + 1))
        else:
            self._timer.cancel()
