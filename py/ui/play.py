"""Changes to the game on the table, with its clock, its save and the solver kept in step."""

from collections.abc import Callable

from engine.events import Events
from engine.position import Move, Position
from ui.coach.outlook import Outlook
from ui.game import Game, Mark
from ui.host import Host
from ui.session import Session
from ui.solver_link import SolverLink

_BEFORE_FINISH_MS = 350
_FINISH_STEP_MS = 65


class Play:
    outlook: Outlook

    def __init__(
        self,
        host: Host,
        session: Session,
        solver: SolverLink,
        moved: Callable[[Events], None],
        heard: Callable[[], None],
    ) -> None:
        """`moved` is called when the cards have changed, `heard` when the solver has answered."""
        self._session = session
        self._solver = solver
        self._moved = moved
        self._heard = heard
        self._timer = host.timer()
        self._visible = False
        # The finish is played and saved at once, so that closing the page cannot lose the win.
        # This many of its moves are still to be shown.
        self._unshown = 0

    @property
    def game(self) -> Game:
        return self._session.game

    @property
    def shown(self) -> Position:
        return self.game.history.positions[self.shown_moves]

    @property
    def shown_moves(self) -> int:
        return self.game.history.cursor - self._unshown

    def begin(self) -> None:
        """Take on whichever game the session has put on the table."""
        self._unshown = 0
        self._timer.cancel()
        self.outlook = Outlook(self.game.history, self._solver, self._heard)
        self._run_clock()
        self.outlook.look()

    def see(self, visible: bool) -> None:
        was_running = self.game.clock.running
        self._visible = visible
        self._run_clock()
        if was_running:
            self._session.save()

    def move(self, move: Move) -> None:
        history = self.game.history
        events = history.play(move)
        self.outlook.played(history.cursor - 1, move)
        self.game.marks.add(Mark.MOVED)
        self._settle(events, unshown=len(history.finish()))

    def undo(self) -> None:
        self.game.history.undo()
        self.game.marks.add(Mark.UNDONE)
        self._settle(())

    def redo(self) -> None:
        history = self.game.history
        index = history.cursor
        _, events = history.position.play(history.moves[index])
        history.redo()
        self._settle(events, unshown=history.cursor - index - 1)

    def go_back_to(self, index: int) -> None:
        self.game.history.go_to(index)
        self.game.marks.add(Mark.UNDONE)
        self._settle(())

    def mark(self, mark: Mark) -> None:
        if mark not in self.game.marks:
            self.game.marks.add(mark)
            self._session.save()

    def _settle(self, events: Events, unshown: int = 0) -> None:
        self._run_clock()
        self._session.take_up()
        self._session.save()
        self.outlook.look()
        self._unshown = unshown
        self._show_finish(_BEFORE_FINISH_MS)
        self._moved(events)

    def _run_clock(self) -> None:
        game = self.game
        game.clock.run(self._visible and Mark.MOVED in game.marks and not game.won)

    def _show_finish(self, ms: int) -> None:
        def next_card() -> None:
            self._unshown -= 1
            self._show_finish(_FINISH_STEP_MS)
            self._moved(())

        if self._unshown:
            self._timer.start(ms, next_card)
        else:
            self._timer.cancel()
