"""Which puzzle comes next."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from engine.catalogue import DEFAULT_VARIANT, PUZZLE_GAMES
from ui.coach.puzzles.attempts import Attempt, rating_in, streaks
from ui.coach.puzzles.table import Puzzle
from ui.variants.habits import HABITS

# The kinds of series. Games in progress hold these words, so they never change.
RATED, THEME, LESSON, STREAK, OWN = "rated", "theme", "lesson", "streak", "own"
DAILY = "daily"
PER_LESSON = 3

_EASIER = 100  # than the player's rating, so that about two in three are solved
_EASIEST, _STREAK_STEP, _LESSON_STEP = 600, 70, 150
# The daily puzzle is the same for everyone, however long the table grows.
_DAILY_AMONG, _DAILY_RATINGS = 2000, range(800, 1400)
_CHOICES = 12  # the next is one of so many that suit best


class Series(NamedTuple):
    """As text, it is the argument of the command "puzzle"."""

    kind: str = RATED
    game: str = DEFAULT_VARIANT
    name: str = ""  # of its theme, lesson or streak, or its date
    done: int = 0  # of a lesson's puzzles, before this one

    @property
    def day(self) -> date | None:
        """Of the daily puzzle."""
        try:
            return date.fromisoformat(self.name) if self.kind == DAILY else None
        except ValueError:
            return None

    def __str__(self) -> str:
        return ",".join(map(str, self))


def read_series(text: str) -> Series:
    kind, game, name, done, *_more = *text.split(","), "", "", ""
    if kind not in (RATED, THEME, LESSON, STREAK, OWN, DAILY) or game not in PUZZLE_GAMES:
        return Series()
    return Series(kind, game, name, int(done) if done in map(str, range(PER_LESSON)) else 0)


def choose(
    series: Series, table: list[Puzzle], attempts: list[Attempt], below: Callable[[int], int]
) -> Puzzle:
    """One near the rating that is wanted. None comes again before all the others have come."""
    if day := series.day:
        fitting = [each for each in table[:_DAILY_AMONG] if each.rating in _DAILY_RATINGS] or table
        return fitting[day.toordinal() % len(fitting)]
    wanted = _wanted_rating(series, attempts)
    themed = _on_theme(table, series.name) or table
    last_tried = {attempt.puzzle: attempt.time for attempt in attempts}
    new = [puzzle for puzzle in themed if puzzle.id not in last_tried]
    if not new:
        return min(themed, key=lambda puzzle: last_tried[puzzle.id])
    nearest = sorted(new, key=lambda puzzle: abs(puzzle.rating - wanted))
    return nearest[below(min(_CHOICES, len(new) // _CHOICES + 1))]


def _on_theme(table: list[Puzzle], name: str) -> list[Puzzle]:
    """A habit with few puzzles of its own borrows those of its lesson."""
    own = [puzzle for puzzle in table if puzzle.theme == name]
    if len(own) >= _CHOICES or name not in HABITS:
        return own
    return [puzzle for puzzle in table if puzzle.theme in (name, HABITS[name].lesson)]


def _wanted_rating(series: Series, attempts: list[Attempt]) -> int:
    if series.kind == STREAK:
        return _EASIEST + _STREAK_STEP * streaks(attempts)[series.name]
    if series.kind == LESSON:
        return _EASIEST + _LESSON_STEP * series.done
    return rating_in(series.game, attempts) - _EASIER
