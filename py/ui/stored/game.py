"""One game: its moves, and the facts that undo must not erase."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum

from engine.events import Events
from engine.history import History
from engine.position import Move
from ui.stored.clock import Clock
from ui.stored.facts import CHORES, DEAD_END, MOST_EARNED, NO_FACTS, TAKEN_UP, Fact, Facts, T
from ui.stored.results import Result


class Mark(StrEnum):
    """Saves hold these values, so they never change. What else is known of a game is a `Fact`."""

    MOVED = "moved"  # the player has made a move; those that came with a link don't count
    UNDONE = "undone"
    HINTED = "hinted"  # by a hint, "Can I win?" or a review
    ASSISTED = "assisted"  # Show me, or a link, made some of the moves
    WATCHED = "watched"  # a replay or a review, which never counts
    PRACTICE = "practice"  # a lesson or practice, which never counts
    WON = "won"  # the win is on record, whatever has been undone since
    GIVEN_UP = "given-up"  # or lost, if it has the fact DEAD_END
    RECOVERED = "recovered"  # from a damaged save, and the player has not been told yet


_UNCOUNTED = frozenset({Mark.WATCHED, Mark.PRACTICE})
OVER = _UNCOUNTED | {Mark.WON, Mark.GIVEN_UP}


def is_own(marks: frozenset[Mark]) -> bool:
    """Whether it is the player's own game, which can have a result."""
    return marks.isdisjoint(_UNCOUNTED)


def unfinished(marks: frozenset[Mark]) -> bool:
    """Whether it is an own game in progress, which must never be tidied away."""
    return Mark.MOVED in marks and marks.isdisjoint(OVER)


class Game:
    """Its id, history and marks change only through its own methods."""

    def __init__(
        self,
        game_id: str,
        history: History,
        clock: Clock,
        marks: Iterable[Mark] = (),
        day: date | None = None,
        grade: str = "any",
        facts: Facts = NO_FACTS,
    ) -> None:
        self._id = game_id
        self.history = history
        self.clock = clock
        self.day = day  # the date, if this is a daily deal
        self.grade = grade
        self._marks = frozenset(marks)
        self._facts = facts
        self._win: Result | None = None
        self._changes = 0

    @property
    def id(self) -> str:
        return self._id

    @property
    def marks(self) -> frozenset[Mark]:
        return self._marks

    @property
    def facts(self) -> Facts:
        return self._facts

    @property
    def win(self) -> Result | None:
        """The win that is on record. Its figures stand, though the game is undone and won again."""
        return self._win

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
        seconds = (self._win or self.clock).seconds
        return self.history.position.time_bonus(seconds) if self.won else 0

    @property
    def score(self) -> int:
        if self._win and self.won:
            return self._win.score
        return self.history.position.score + self.bonus

    def fact(self, fact: Fact[T]) -> T:
        return fact.among(self._facts)

    def note(self, fact: Fact[T], value: T) -> None:
        if value != self.fact(fact):
            self._facts = {**self._facts, fact.name: value}
            self._changes += 1

    def fork(self, new_id: str) -> None:
        """Carry on under another id, because another tab has taken over this one."""
        self._id = new_id
        self._changes += 1

    def play(self, move: Move) -> Events:
        """Make the move, and any finish that it sets off."""
        if self.history.can_redo:
            made = {f"{index}:{move}" for index, move in enumerate(self.history.played)}
            self.note(CHORES, " ".join(filter(made.__contains__, self.fact(CHORES).split())))
        return self._make(move)

    def do_chore(self, move: Move) -> Events:
        """Make an obvious move for the player. Undo takes it back with the move before."""
        index = self.history.cursor
        self.note(CHORES, f"{self.fact(CHORES)} {index}:{move}".lstrip())
        return self._make(move)

    def undo(self) -> None:
        self.history.undo()
        while self.history.can_undo and self._chore_is_next():
            self.history.undo()
        self._played_on(Mark.UNDONE)

    def redo(self) -> None:
        self.history.redo()
        while self.history.can_redo and self._chore_is_next():
            self.history.redo()
        self._played_on()

    def go_to(self, index: int) -> None:
        self.history.go_to(index)
        self._played_on(Mark.UNDONE)

    def run_clock(self, table_visible: bool) -> None:
        running = table_visible and Mark.MOVED in self._marks and Mark.GIVEN_UP not in self._marks
        running = running and not self.won
        if self.clock.running and not running:
            self._changes += 1
        self.clock.run(running)

    def mark_hinted(self) -> None:
        self._mark(self._marks | {Mark.HINTED})

    def mark_assisted(self) -> None:
        """Moves made for the player earn nothing, so Vegas pays no more than the score so far."""
        if Mark.ASSISTED not in self._marks:
            self.note(MOST_EARNED, self.history.position.score)
        self._mark(self._marks | {Mark.ASSISTED})

    def payout(self, score: int) -> int:
        """What this score adds to the bankroll."""
        return min(score, self.fact(MOST_EARNED))

    def count_win(self, win: Result) -> None:
        self._win = win
        self._mark(self._marks - {Mark.GIVEN_UP} | {Mark.WON})

    def give_up(self) -> None:
        self._mark(self._marks | {Mark.GIVEN_UP})

    def lose(self) -> None:
        """At a dead end. It is stored as given up, which every release understands."""
        if unfinished(self._marks):
            self.note(DEAD_END, True)
            self.give_up()

    def take_up(self) -> None:
        """Carry on with a game that was given up or lost."""
        if Mark.GIVEN_UP in self._marks:
            self._marks -= {Mark.GIVEN_UP}
            self.note(TAKEN_UP, self.fact(TAKEN_UP) + 1)

    def acknowledge_recovery(self) -> None:
        self._mark(self._marks - {Mark.RECOVERED})

    def _make(self, move: Move) -> Events:
        events = self.history.play(move)
        self.history.finish()
        self._played_on(Mark.MOVED)
        return events

    def _chore_is_next(self) -> bool:
        index = self.history.cursor
        return f"{index}:{self.history.moves[index]}" in self.fact(CHORES).split()

    def _played_on(self, *marks: Mark) -> None:
        self.take_up()
        self._marks = self._marks.union(marks)
        self._changes += 1

    def _mark(self, marks: frozenset[Mark]) -> None:
        self._changes += marks != self._marks
        self._marks = marks
