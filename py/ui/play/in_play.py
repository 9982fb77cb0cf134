"""The game on the table as the player sees it, with what the solver knows of it."""

from collections.abc import Callable
from itertools import takewhile

from engine.cards import DECK, Card
from engine.events import Events
from engine.position import Move, Position
from ui.host import Timer
from ui.play.appraisal import Appraisal
from ui.play.odds import Odds
from ui.play.outlook import Outlook
from ui.play.solver_client import SolverClient
from ui.stored.facts import SEEN
from ui.stored.game import Game, Mark
from ui.variants.catalogue import PRESENTERS

_BEFORE_FINISH_MS = 350
_FINISH_STEP_MS = 65


class InPlay:
    """Lasts as long as one game stays on the table."""

    def __init__(self, game: Game, solver: SolverClient, timer: Timer) -> None:
        self.game = game
        self.outlook = Outlook(game.history, solver)
        self.odds = Odds(game.history, solver, lambda: self.seen)
        self.fair = False  # whether the coach keeps to what the player has seen
        self._appraisal = Appraisal(solver)
        self._presenter = PRESENTERS[game.variant]
        self._seen = frozenset(game.fact(SEEN).split()).intersection(DECK)
        self._looked_at = 0  # so many of the history's positions are in `_seen`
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

    @property
    def adviser(self) -> Outlook | Odds:
        return self.odds if self.fair else self.outlook

    @property
    def seen(self) -> frozenset[Card]:
        """Every card that this game has shown. Undo does not make one unseen."""
        positions = self.game.history.positions
        if self._looked_at < len(positions):
            self._seen |= self._presenter.shown(positions[self._looked_at :])
            self._looked_at = len(positions)
        return self._seen

    @property
    def finishing_moves(self) -> tuple[Move, ...]:
        """Those that Finish would make, while it is on offer."""
        if Mark.WATCHED in self.game.marks:
            return ()
        return self._presenter.simple_finish(self.game.history.position)

    def take_answers(self, peeking: bool) -> None:
        self.fair = not peeking and self._presenter.has_fair_player(self.shown)
        self.outlook.take_answer()
        self.odds.take_answer()
        self._appraisal.take_answer(self.game)

    def ask(self, advice_wanted: Callable[[], bool]) -> None:
        """The fair player takes a second over every answer, so it is asked only when wanted."""
        if self.game.won or not self.fair:
            self._appraisal.ask(self.game)
        if not self.fair:
            self.odds.close()
            self.outlook.ask()
            return
        self.outlook.close()
        if not self.game.won and advice_wanted():
            self.odds.ask()

    def move(self, move: Move, send_safe: bool = False) -> None:
        events, shown = self._make(move, self.game.play)
        # A card that was just brought down would only go straight back.
        send_safe = send_safe and not self._presenter.is_retreat(events)
        while send_safe and (chore := self._presenter.safe_move(self.game.history.position)):
            more, shown = self._make(chore, self.game.do_chore)
            events += more
        self._show(shown, events, _BEFORE_FINISH_MS)

    def finish(self) -> None:
        """As one move for undo, and shown like the automatic finish."""
        first, *rest = self.finishing_moves
        events, shown = self._make(first, self.game.play)
        for move in takewhile(lambda _move: not self.game.won, rest):
            self._make(move, self.game.do_chore)
        self._show(shown, events)

    def undo(self) -> None:
        self.game.undo()
        self.odds.played(None)
        self._show(self.game.history.cursor)

    def redo(self) -> None:
        history = self.game.history
        index = history.cursor
        events = history.position.play(history.moves[index])[1]
        self.game.redo()
        for move in history.moves[index : history.cursor]:
            self.odds.played(move)
        self._show(index + 1 if self.game.won else history.cursor, events, _BEFORE_FINISH_MS)

    def go_back_to(self, index: int) -> None:
        self.game.go_back_to(index)
        self.odds.played(None)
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
        self.odds.close()
        self._appraisal.close()

    def _make(self, move: Move, make: Callable[[Move], Events]) -> tuple[Events, int]:
        """Returns what it did, and the index after it and before any finish that it set off."""
        index = self.game.history.cursor
        if self.game.history.can_redo:
            self._seen, self._looked_at = self.seen, index + 1
            self.game.note(SEEN, " ".join(sorted(self._seen)))
        events = make(move)
        self.outlook.played(index, move)
        self.odds.played(move)
        return events, index + 1

    def _show(self, index: int, events: Events = (), pause_ms: int = _FINISH_STEP_MS) -> None:
        self._unshown, self._events = self.game.history.cursor - index, events
        if self._unshown:
            self._timer.start(pause_ms, lambda: self._show(index + 1))
        else:
            self._timer.cancel()
