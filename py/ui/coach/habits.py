"""Where a player can work on a habit."""

from ui.coach.puzzles.series import THEME, Series
from ui.text.language import N_
from ui.text.notice import Offer
from ui.variants.catalogue import PRESENTERS
from ui.variants.habits import HABITS


def ways_to_learn(habit: str, variant: str) -> tuple[Offer, ...]:
    series = Series(THEME, PRESENTERS[variant].puzzle_game, habit)
    puzzles, lesson = Offer(N_("Puzzles"), "puzzle", str(series)), HABITS[habit].lesson
    return (Offer(N_("Lesson"), "lesson", lesson), puzzles) if lesson else (puzzles,)
