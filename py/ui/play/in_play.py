"""The game on the table as the player sees it, with what the solver knows of it."""

from collections.abc import Callable
from itertools import takewhile

from engine.cards import Card
from engine.catalogue import VARIANTS
from engine.events import Events
from engine.position import Move, Position
from ui.host import Timer
from ui.play.glimpses import read_glimpsed, seen_by, with_glimpses
from ui.play.odds import Odds
from ui.play.outlook import Outlook
from ui.play.questions import Goal
from ui.play.solver_client import SolverClient
from ui.stored.facts import GLIMPSED, SEEN, WINNING_LINE
from ui.stored.game import Game
from ui.variants.catalogue import presenter_of

_BEFORE_FINISH_MS = 350
_FINISH_STEP_MS = 65


class InPlay:
    """Lasts as long as one game stays on the table."""

    def __init__(
        self,
        game: Game,
        solver: SolverClient,
        timer: Timer,
        first_move: int,
        may_peek: Callable[[], bool],
        goal: Goal,
    ) -> None:
        self.game = game
        self.variant = VARIANTS[game.variant]
        self.presenter = presenter_of(game.variant)
        self.first_move = first_move  # the moves before it set the table, and cannot be undone
        self.outlook = Outlook(game.history, solver, first_move, goal)
        self.odds = Odds(game.history, solver, lambda: self.seen)
        self.revision = 0  # grows whenever the cards move
        self._may_peek = may_peek
        noted = *game.fact(SEEN).split(), *read_glimpsed(game.fact(GLIMPSED))
        self._seen = self.variant.cards.intersection(noted)
        self._looked_at = 0  # so many of the history's positions are in `_seen`
        self._timer = timer
        # The finish is played and saved at once, so that closing the page cannot lose the win.
        # This many of its moves are still to be shown.
        self._unshown = 0
        self._events: Events | None = None
        if self.variant.slow and (line := game.fact(WINNING_LINE)):
            self.outlook.recall(tuple(line.split()))

    @property
    def shown(self) -> Position:
        return self.game.history.positions[self.shown_moves]

    @property
    def shown_moves(self) -> int:
        return self.game.history.cursor - self._unshown

    @property
    def can_undo(self) -> bool:
        return self.game.history.cursor > self.first_move

    @property
    def fair(self) -> bool:
        """Whether the coach keeps to what the player has seen."""
        return not self._may_peek() and self.variant.fair

    @property
    def unproved(self) -> bool:
        """Whether the fair player has to stand in for a slow solver."""
        return self.variant.slow and not (self.fair or self.outlook.line or self.known_lost)

    @property
    def known_lost(self) -> bool:
        """Whether the coach that is in use has proved that there is no win."""
        return self.odds.hopeless if self.fair else self.outlook.verdict == "unwinnable"

    @property
    def seen(self) -> frozenset[Card]:
        """Every card that this game has shown. Undo does not make one unseen."""
        positions = self.game.history.positions
        if self._looked_at < len(positions):
            self._seen |= self.presenter.coaching.shown(positions[self._looked_at :])
            self._looked_at = len(positions)
        return self._seen

    def seen_by(self, index: int) -> frozenset[Card]:
        return seen_by(self.game.history, self.game.fact(GLIMPSED), index)

    def ask(self, odds_wanted: bool) -> None:
        """The fair player takes a second over every answer, so it is asked only when wanted."""
        self.outlook.ask(not self.fair)
        self.odds.ask(odds_wanted and not self.game.won)

    def keep_line(self) -> None:
        if self.variant.slow and (line := self.outlook.line):
            self.game.note(WINNING_LINE, " ".join([*self.game.history.played, *line]))

    def close(self) -> None:
        self._timer.cancel()
        self.outlook.ask(False)
        self.odds.ask(False)

    def move(self, move: Move, send_safe: bool = False) -> Events:
        events, shown = self._make(move, self.game.play)
        chores = self.presenter.chores if send_safe else None
        while chores and (chore := chores.safe_move(self.game.history.position, events)):
            more, shown = self._make(chore, self.game.do_chore)
            events += more
        self._show(shown, events, _BEFORE_FINISH_MS)
        return events

    def finish(self, moves: tuple[Move, ...]) -> None:
        """Make these as one move for undo, and show them like the automatic finish."""
        events, shown = self._make(moves[0], self.game.play)
        for move in takewhile(lambda _move: not self.game.won, moves[1:]):
            self._make(move, self.game.do_chore)
        self._show(shown, events)

    def undo(self) -> None:
        self.game.undo()
        if self.game.history.cursor < self.first_move:  # practice began during an automatic finish
            self.game.go_to(self.first_move)
        self.odds.follow(None)
        self._show(self.game.history.cursor)

    def redo(self) -> Events:
        history = self.game.history
        index = history.cursor
        events = history.position.play(history.moves[index])[1]
        self.game.redo()
        for move in history.moves[index : history.cursor]:
            self.odds.follow(move)
        self._show(index + 1 if self.game.won else history.cursor, events, _BEFORE_FINISH_MS)
        return events

    def go_to(self, index: int) -> None:
        self.game.go_to(index)
        self.odds.follow(None)
        self._show(index)

    def take_events(self) -> Events | None:
        """What the cards have done since this was last asked; None if they have not moved."""
        events, self._events = self._events, None
        return events

    def _make(self, move: Move, make: Callable[[Move], Events]) -> tuple[Events, int]:
        """Returns what it did, and the index after it and before any finish that it set off."""
        index = self.game.history.cursor
        if self.game.history.can_redo:  # the undone moves are about to go, but not what they showed
            self._seen, self._looked_at = self.seen, index + 1
            self.game.note(SEEN, " ".join(sorted(self._seen)))
            undone = self._seen - self.seen_by(index)
            self.game.note(GLIMPSED, with_glimpses(self.game.fact(GLIMPSED), index, undone))
        events = make(move)
        self.outlook.played(index, move)
        self.odds.played(index, move)
        return events, index + 1

    def _show(self, index: int, events: Events = (), pause_ms: int = _FINISH_STEP_MS) -> None:
        """Show the position at this index, and then any later ones, one at a time."""
        self.revision += 1
        self.outlook.note_an_ending()
        self._unshown, self._events = self.game.history.cursor - index, events
        if self._unshown:
            self._timer.start(pause_ms, lambda: self._show(index + 1))
        else:
            self._timer.cancel()
