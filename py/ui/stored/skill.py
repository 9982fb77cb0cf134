"""What the review of a finished game found, as its result keeps it."""

import re
from typing import NamedTuple

from ui.stored.facts import SKILL
from ui.stored.results import Result

_TEXT = r"([0-9]{1,6}) (100|[0-9]{1,2}|-) ([0-9]{1,4})((?: [a-z-]{1,20}:[0-9]{1,4})*)"


class Skill(NamedTuple):
    moves: int  # of the game as it was reviewed
    figure: int | None  # from 0 to 100, if there was enough to judge
    choices: int  # that the figure rests on
    habits: dict[str, int]  # the points of winning chance that each cost

    def __str__(self) -> str:
        habits = (f"{name}:{points}" for name, points in self.habits.items())
        figure = "-" if self.figure is None else self.figure
        return " ".join([f"{self.moves} {figure} {self.choices}", *habits])


def skill_of(result: Result) -> Skill | None:
    """None until it is reviewed, and if the game was played on after that."""
    found = re.fullmatch(_TEXT, result.fact(SKILL))
    if not found or int(found[1]) != result.moves:
        return None
    habits = (word.partition(":") for word in found[4].split())
    figure = None if found[2] == "-" else int(found[2])
    costs = {name: int(points) for name, _colon, points in habits}
    return Skill(result.moves, figure, int(found[3]), costs)
