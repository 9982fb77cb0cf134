"""One game: its moves, and the facts that undo must not erase."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum

from engine.events import Events
from engine.history import History
from engine.position import Move
from ui.stored.clock import Clock


class Mark(StrEnum):
    """Saves hold these values, so they never change."""

    MOVED = "moved"  # the player has made a move; those that came with a link don't count
    UNDONE = "undone"
    HINTED = "hinted"  # by a hint or the live status
    ASSISTED = "assisted"  # Show me, or a link, made some of the moves
    WATCHED = "watched"  # a replay, which never counts
    WON = "won"  # the win is on record, whatever has been undone since
    GIVEN_UP = "given-up"
    RECOVERED = "recovered"  # from a damaged save, and the player has not been told yet


def unfinished(marks: frozenset[Mark]) -> bool:
    """Whether there is progress that must not be lost."""
    return Mark.MOVED in marks and marks.isdisjoint({Mark.WATCHED, Mark.WON, Mark.GIVEN_UP})


class Game:
    """Its history and marks change only through its own methods, and its id never does."""

    def __init__(
        self,
        game_id: str,
        history: History,
        clock: Clock,
        marks: Iterable[Mark] = (),
        day: date | None = None,
        grade: str = "any",
    ) -> None:
        self._id = game_id
        self.history = history
        self.clock = clock
        self.day = day  # whose daily deal this is
        self.grade = grade
        self._marks = frozenset(marks)
        self._changes = 0

    @property
    def id(self) -> str:
        return self._id

    @property
    def marks(self) -> frozenset[Mark]:
        return self._marks

    @property
    def changes(self) -> int:
        """Grows whenever there is something new to save."""
        return self._changes

    @property
    def variant(self) -> str:
        return self.history.deal.variant

    @property
    def won(self) -> bool:
        return self.history.position.won

    @property
    def bonus(self) -> int:
        return self.history.position.time_bonus(self.clock.seconds) if self.won else 0

    @property
    def score(self) -> int:
        return self.history.position.score + self.bonus

    def under_id(self, game_id: str) -> "Game":
        """This game, carrying on as another."""
        return Game(game_id, self.history, self.clock, self._marks, self.day, self.grade)

    def play(self, move: Move) -> Events:
        """Make the move, and any finish that it sets off."""
        events = self.history.play(move)
        self.history.finish()
        self._played_on(Mark.MOVED)
        return events

    def undo(self) -> None:
        self.history.undo()
        self._played_on(Mark.UNDONE)

    def redo(self) -> None:
        self.history.redo()
        self._played_on()

    def go_back_to(self, index: int) -> None:
        self.history.go_to(index)
        self._played_on(Mark.UNDONE)

    def run_clock(self, seen: bool) -> None:
        """`seen` is whether the player can see the table."""
        running = seen and Mark.MOVED in self._marks and not self.won
        if self.clock.running and not running:
            self._changes += 1
        self.clock.run(running)

    def take_hint(self) -> None:
        self._mark(self._marks | {Mark.HINTED})

    def take_assistance(self) -> None:
        self._mark(self._marks | {Mark.ASSISTED})

    def count_win(self) -> None:
        self._mark(self._marks | {Mark.WON})

    def give_up(self) -> None:
        self._mark(self._marks | {Mark.GIVEN_UP})

    def take_up(self) -> None:
        self._mark(self._marks - {Mark.GIVEN_UP})

    def acknowledge_recovery(self) -> None:
        self._mark(self._marks - {Mark.RECOVERED})

    def _played_on(self, *marks: Mark) -> None:
        self._marks = self._marks.union(marks) - {Mark.GIVEN_UP}
        self._changes += 1

    def _mark(self, marks: frozenset[Mark]) -> None:
        self._changes += marks != self._marks
        self._marks = marks
