"""Where a player can work on a habit."""

from ui.coach.puzzles.series import THEME, Series
from ui.table.presenter import AnyPresenter
from ui.text.language import N_
from ui.text.notice import Offer
from ui.variants.habits import HABITS


def ways_to_learn(habit: str, presenter: AnyPresenter) -> tuple[Offer, ...]:
    offers = []
    if lesson := HABITS[habit].lesson:
        offers.append(Offer(N_("Lesson"), "lesson", lesson))
    if presenter.puzzles:
        series = Series(THEME, presenter.puzzles.variant, habit)
        offers.append(Offer(N_("Puzzles"), "puzzle", str(series)))
    return tuple(offers)
