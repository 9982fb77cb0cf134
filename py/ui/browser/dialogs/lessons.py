"""Learn: the kinds of puzzle, each with the player's figure, and the lessons with their ticks."""

from itertools import starmap

from engine.catalogue import PUZZLE_GAMES
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, button, by_id, make
from ui.coach.lessons import is_done
from ui.coach.puzzles import own_mistakes
from ui.coach.puzzles.attempts import best_streak, load_attempts, rating_in
from ui.coach.puzzles.series import OWN, STREAK, Series
from ui.text.language import _
from ui.text.titles import variant_title
from ui.text.words import number
from ui.variants.course import course_of


class LessonsDialog(Dialog):
    def fill(self) -> None:
        attempts = load_attempts(self.state.store)
        rated = (
            _tile(variant_title(g), str(rating_in(g, attempts)), _("Your rating"), Series(game=g))
            for g in PUZZLE_GAMES
        )
        streak = _tile(_("Streak"), number(best_streak(attempts)), _("Your best"), Series(STREAK))
        by_id("puzzles").replaceChildren(*rated, streak, self._own_mistakes())
        titles = course_of(self.state.play.presenter.tour).titles
        by_id("lessons").replaceChildren(*starmap(self._row, titles.items()))

    def _own_mistakes(self) -> Element:
        waiting, now = own_mistakes.unsolved(self.state.store), self.state.host.now()
        due = sum(time <= now for time, _mistake in waiting)
        about = _("To put right") if due else _("For another day") if waiting else _("None yet")
        tile = _tile(_("From your games"), number(due or len(waiting)), about, Series(OWN))
        tile.disabled = not due
        tile.classList.toggle("primary", bool(due))
        return tile

    def _row(self, name: str, title: str) -> Element:
        choice = button(_(title), "lesson", name)
        if is_done(self.state.store, name):
            choice.append(make("span", role="img", aria_label=_("Lesson done!")))
        return make("li", choice)


def _tile(title: str, figure: str, about: str, series: Series) -> Element:
    tile = button(title, "puzzle", str(series))
    tile.append(make("b", figure), make("small", about))
    return tile
