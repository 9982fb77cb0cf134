"""A puzzle from the tables. The solver says after each move whether its goal is still in reach."""

import re
from typing import NamedTuple

from engine.catalogue import PUZZLE_GAMES
from engine.history import History
from ui.coach.lessons import next_lesson
from ui.coach.puzzles.attempts import Attempt, best_streak, rating_in, streaks
from ui.coach.puzzles.series import LESSON, PER_LESSON, STREAK, Series, read_series
from ui.coach.puzzles.table import Puzzle
from ui.modes.actions import Begin
from ui.modes.context import Context
from ui.modes.puzzle import Progress, PuzzleMode, Slip
from ui.play.glimpses import with_glimpses
from ui.play.questions import Line
from ui.progress.today import tick_puzzle
from ui.stored.facts import GLIMPSED, OWN_GAME, PUZZLE, SERIES
from ui.stored.game import Game, Mark
from ui.text.language import N_, _
from ui.text.notice import TODAY, Offer
from ui.text.words import sentences, short_date, signed
from ui.variants.catalogue import presenter_of
from ui.variants.habits import HABITS


class Setting(NamedTuple):
    """The fact PUZZLE holds it as text, so that a reload needs no table."""

    number: int
    start: int  # the index of its position
    rating: int
    theme: str


def read_setting(text: str, history: History) -> Setting | None:
    found = re.fullmatch(r"([0-9]{1,6}) ([0-9]{1,4}) ([0-9]{1,4}) (\S+)", text)
    setting = found and Setting(int(found[1]), int(found[2]), int(found[3]), found[4])
    fits = setting and setting.start <= history.cursor and history.deal.variant in PUZZLE_GAMES
    return setting if fits else None


def begin(puzzle: Puzzle, series: Series, own_game: str) -> Begin:
    history, passes = puzzle.history(), presenter_of(puzzle.game).passes
    stock = passes.cards(history.position) if passes else ()
    setting = Setting(puzzle.number, history.cursor, puzzle.rating, puzzle.theme)
    facts = {
        PUZZLE.name: " ".join(map(str, setting)),
        SERIES.name: str(series),
        OWN_GAME.name: own_game,
        GLIMPSED.name: with_glimpses("", history.cursor, stock),
    }
    return Begin(history, Mark.PRACTICE, facts)


class NumberedPuzzleMode(PuzzleMode):
    goal = "puzzle"

    def __init__(self, game: Game, context: Context, own_game: str, setting: Setting) -> None:
        super().__init__(game, context, own_game, setting.start)
        assert self.play.presenter.puzzles
        self._puzzles = self.play.presenter.puzzles
        self._setting = setting
        self._series = read_series(game.fact(SERIES))
        self._streak = self._series.name if self._series.kind == STREAK else ""

    def ask(self) -> None:
        self.play.outlook.ask(self.progress() != "solved")

    def record(self) -> None:
        super().record()
        if self._series.day and self.progress() == "solved":
            tick_puzzle(self.context.store, self._series.day)

    def progress(self) -> Progress:
        history, outlook = self.game.history, self.play.outlook
        start = history.positions[self._setting.start]
        if self._puzzles.solves(start, history.position, outlook.verdict == "winnable"):
            return "solved"
        return "failed" if outlook.verdict == "unwinnable" and not outlook.searching else "open"

    def slip(self) -> Slip:
        index = self.play.outlook.last_winnable or self._setting.start
        return Slip(index, self.play.outlook.line_at(index))

    def answer(self) -> Line:
        return self.play.outlook.line

    def attempt(self, solved: bool) -> Attempt:
        name, now = f"{self.game.variant}-{self._setting.number}", self.context.now()
        rating = 0 if self._series.kind in (LESSON, STREAK) else self._setting.rating
        return Attempt(now, self.game.id, name, solved, rating, self._streak)

    @property
    def title(self) -> str:
        name = _("Puzzle {number}", number=str(self._setting.number))
        if day := self._series.day:
            return " · ".join([_("Daily puzzle"), short_date(day)])
        if self._series.kind == LESSON:
            return f"{name} · {self._series.done + 1}/{PER_LESSON}"
        return f"{name} · {self._standing()}"

    def task(self) -> str:
        return _(self._puzzles.task)

    def failure(self) -> str:
        over = _("That ends your streak.") if self._streak else ""
        return sentences(_("Now it cannot be done."), over)

    def success(self) -> str:
        series, habit = self._series, HABITS.get(self._setting.theme)
        told = [
            _("That is the way.") if self.missed else _("Solved!"),
            _("The habit: {advice}.", advice=_(habit.title)) if habit else "",
        ]
        if series.kind == LESSON:
            last = series.done + 1 == PER_LESSON
            return sentences(*told, _("That completes the lesson.") if last else "")
        if self._streak:
            best = _("Best {length}", length=best_streak(self.attempts))
            over = _("That ends your streak.") if self.missed else ""
            return f"{sentences(*told, over)}\n{self._standing()} · {best}"
        return f"{sentences(*told)}\n{self._standing()}"

    def next_one(self) -> Offer:
        series = self._series
        if series.day:
            return TODAY
        if self._streak and self.missed:
            return Offer(N_("New streak"), "puzzle", str(Series(STREAK)))
        if series.kind == LESSON and series.done + 1 == PER_LESSON:
            return next_lesson(self.context.store, series.name)
        if series.kind == LESSON:
            series = series._replace(done=series.done + 1)
        return Offer(N_("Next puzzle"), "puzzle", str(series))

    def _standing(self) -> str:
        """The streak, or the rating with what this puzzle has done to it."""
        attempts, game = self.attempts, self.game.variant
        if self._streak:
            return _("Streak {length}", length=streaks(attempts)[self._streak])
        now = rating_in(game, attempts)
        before = rating_in(game, [each for each in attempts if each.game_id != self.game.id])
        rating = _("Your rating {rating}", rating=str(now))
        return rating if now == before else f"{rating} ({signed(now - before)})"
