"""The list of lessons, with a tick for each that is done."""

from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, button, by_id, make
from ui.coach.lessons.course import TITLES
from ui.coach.lessons.ticks import is_done
from ui.text.language import _


class LessonsDialog(Dialog):
    def fill(self) -> None:
        by_id("lessons").replaceChildren(*map(self._row, TITLES))

    def _row(self, name: str) -> Element:
        choice = button(_(TITLES[name]), "lesson", name)
        if is_done(self.state.store, name):
            choice.append(make("span", role="img", aria_label=_("Lesson done!")))
        return make("li", choice)
