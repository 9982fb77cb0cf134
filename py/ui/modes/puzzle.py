"""What every puzzle does: a verdict on each move, an answer on request, and one try on record."""

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple, TypeAlias

from engine.position import Move
from ui.coach import hints
from ui.coach.puzzles.attempts import Attempt, has_attempt, keep_attempt, load_attempts
from ui.modes.actions import Action, GoTo, Play, Refuse
from ui.modes.context import Context
from ui.modes.mode import STEPPING, Mode
from ui.play.questions import Line
from ui.stored.game import Game
from ui.table.presenter import Why
from ui.text.language import N_, _
from ui.text.notice import Notice, Offer
from ui.text.words import sentences

Progress: TypeAlias = Literal["open", "solved", "failed"]

_RETRY = Offer(N_("Try again"), "puzzle-retry")
_ANSWER = Offer(N_("Answer"), "puzzle-answer")


class Slip(NamedTuple):
    """The move that failed a puzzle."""

    before: int  # the index of the position that it was made in
    better: Line


class PuzzleMode(Mode, ABC):
    name = "puzzle"
    commands = STEPPING | {"leave", "puzzle-retry", "puzzle-answer"}
    sends_safe_cards = False  # every move is the player's to find
    always_peeks = True  # no answer depends on an unseen card

    def __init__(self, game: Game, context: Context, own_game: str, start: int) -> None:
        super().__init__(game, context, own_game, start)
        self.attempts = load_attempts(context.store)
        self._answering = False

    # What a kind of puzzle adds

    @abstractmethod
    def progress(self) -> Progress: ...

    @abstractmethod
    def slip(self) -> Slip:
        """Of a puzzle that is failed."""

    @abstractmethod
    def answer(self) -> Line:
        """From here, if it is known."""

    @abstractmethod
    def attempt(self, solved: bool) -> Attempt: ...

    @abstractmethod
    def task(self) -> str: ...

    @abstractmethod
    def failure(self) -> str:
        """What is said of a slip, before why."""

    @abstractmethod
    def success(self) -> str: ...

    @abstractmethod
    def next_one(self) -> Offer: ...

    # What they share

    @property
    def missed(self) -> bool:
        return any(each.game_id == self.game.id and not each.solved for each in self.attempts)

    def on_move(self, move: Move) -> Action:
        if self.progress() == "failed":
            return Refuse(_("Try again first."))
        return Play(move) if self.progress() == "open" else None

    def on_command(self, name: str, argument: str) -> Action:
        if name not in ("puzzle-retry", "puzzle-answer"):
            return super().on_command(name, argument)
        self._answering |= name == "puzzle-answer"
        return GoTo(self.slip().before) if self.progress() == "failed" else None

    def restart(self) -> Action:
        """It stays the same game, so that a miss stands."""
        return GoTo(self.play.first_move)

    def record(self) -> None:
        store, progress = self.context.store, self.progress()
        if (progress != "open" or self._answering) and not has_attempt(store, self.game.id):
            keep_attempt(store, self.attempt(progress == "solved"))
            self.attempts = load_attempts(store)

    @property
    def outlook(self) -> str:
        return "unknown"

    @property
    def puzzle(self) -> str | None:
        return self.progress()

    @property
    def cheers(self) -> bool:
        return self.progress() == "solved" and not self._answering

    @property
    def needs_planner(self) -> bool:
        return True

    def notice(self) -> Notice | None:
        progress = self.progress()
        if progress == "solved":
            return Notice(self.success(), (self.next_one(),), stays=True)
        if progress == "failed":
            why = self._why()
            text = sentences(self.failure(), why.text if why else "")
            return Notice(text, (_RETRY, _ANSWER), stays=True)
        if not self._answering:
            return Notice(self.task(), (_ANSWER,), stays=True)
        line, offers = hints.answer(self.play, self.answer()), (self.next_one(),)
        if not line:
            return Notice(self.task(), offers, stays=True)
        return Notice(_("The plan:"), offers, line[0], stays=True, proved=True, line=line)

    def _why(self) -> Why | None:
        history, (index, better) = self.game.history, self.slip()
        if not better or index >= history.cursor:
            return None
        position, move = history.positions[index], history.moves[index]
        return self.play.presenter.why_not(position, move, better, self.play.seen)
