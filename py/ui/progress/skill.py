"""A player's skill over their reviewed games, and the habit that costs them most."""

from collections import Counter
from typing import NamedTuple

from ui.stored.results import Result
from ui.stored.skill import skill_of
from ui.variants.habits import HABITS

GAMES = 20  # one game's figure is mostly chance; the mean of so many is far less so
_CHARTED = 3 * GAMES


class SkillTrend(NamedTuple):
    figures: list[int]  # of the latest games, the oldest first
    means: list[float]  # of each of those and the games before it
    change: int | None  # from the GAMES before the latest GAMES, once there are so many
    habit: str | None

    @property
    def now(self) -> int:
        return round(self.means[-1])


def skill_trend(results: list[Result]) -> SkillTrend | None:
    """From one variant's results, the oldest first. None if no game has a figure yet."""
    reviewed = list(filter(None, map(skill_of, results[-10 * _CHARTED :])))
    games = [(skill.figure, skill.choices) for skill in reviewed if skill.figure is not None]
    if not games:
        return None
    figures = [figure for figure, _choices in games]
    means = [mean_skill(games[max(end - GAMES, 0) : end]) for end in range(1, len(games) + 1)]
    change = round(means[-1]) - round(means[-1 - GAMES]) if len(means) >= 2 * GAMES else None
    costs = sum((Counter(skill.habits) for skill in reviewed[-GAMES:]), Counter[str]())
    habit = next((name for name, _points in costs.most_common() if name in HABITS), None)
    return SkillTrend(figures[-_CHARTED:], means[-_CHARTED:], change, habit)


def mean_skill(games: list[tuple[int, int]]) -> float:
    """Of figures, each with its number of choices. A game with few says little of its player."""
    total = sum(choices for _figure, choices in games)
    return sum(figure * choices for figure, choices in games) / max(total, 1)
