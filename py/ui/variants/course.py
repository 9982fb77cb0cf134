"""What a game teaches. `ui.variants.<game>.course` has it as `COURSE`.

The names of tours and lessons are stored, so they never change. Each begins with its game's name
and a hyphen, except those of the first game.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from engine.catalogue import DEFAULT_VARIANT, VARIANTS
from engine.history import History, read_history
from engine.position import Move
from ui.text.language import N_

TOUR_TITLE = N_("Quick tour")


class Opening(Protocol):
    def history(self) -> History:
        """A deal, after the moves that set the table."""


class Played(NamedTuple):
    position: str

    def history(self) -> History:
        return read_history(self.position)


class Tour(NamedTuple):
    name: str
    opening: Opening
    steps: tuple[tuple[Move, str], ...]  # in the words, {card} is the one that moves


class Lesson(NamedTuple):
    """In its texts, {card} is the first card that tempts and {other} the last that is taught."""

    title: str
    opening: Opening
    taught: str  # moves
    tempting: str
    task: str
    moral: str
    planner: bool = False  # whether it needs the stock on show
    midway: str = ""  # in place of a task that the first taught move has outdated
    # Where a win is far off: what to reach in as many moves as are taught. From the start and now.
    goal: Callable[[Any, Any], bool] | None = None


class Course(NamedTuple):
    tour: Tour
    lessons: dict[str, Lesson]

    @property
    def titles(self) -> dict[str, str]:
        return {self.tour.name: TOUR_TITLE} | {n: each.title for n, each in self.lessons.items()}

    def opening(self, name: str) -> History:
        return (self.tour if name == self.tour.name else self.lessons[name]).opening.history()


def course_of(name: str) -> Course:
    """The one that a tour or lesson of this name would belong to."""
    game = name.partition("-")[0]
    taught = {variant.game for variant in VARIANTS.values() if variant.taught}
    module = f"ui.variants.{game if game in taught else VARIANTS[DEFAULT_VARIANT].game}.course"
    course: Course = import_module(module).COURSE
    return course


def start_of(name: str, history: History) -> int | None:
    """How many moves set this lesson's table. None if another release had it differently."""
    course = course_of(name)
    if name not in course.titles:
        return None
    opening = course.opening(name)
    same = history.deal == opening.deal and history.played[: opening.cursor] == opening.moves
    return opening.cursor if same else None
