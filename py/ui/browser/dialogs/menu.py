"""The menu: which game, how hard, and the games to go back to."""

from engine.catalogue import VARIANTS
from ui.app import commands
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, Event, button, by_id, make, on
from ui.stored.game import Mark
from ui.stored.saves import Save
from ui.text.language import _
from ui.text.titles import full_title, variant_title
from ui.text.words import duration, moves


class MenuDialog(Dialog):
    def set_up(self) -> None:
        on(by_id("menu-sound"), "change", self._switch_sound)
        on(by_id("grades"), "change", self._choose_grade)

    def fill(self) -> None:
        by_id("menu-sound").control.checked = self.state.settings.sound
        playing = self.state.game.variant
        by_id("variants").replaceChildren(
            *(
                button(
                    variant_title(code), "switch", code, aria_pressed=str(code == playing).lower()
                )
                for code in VARIANTS
            )
        )
        by_id("grades").querySelector(f"[value={self.state.settings.grade}]").checked = True
        by_id("grade-note").textContent = _("Every deal can be won.")
        parked = self.state.seat.parked()
        by_id("parked").hidden = not parked
        by_id("parked-games").replaceChildren(*map(_parked, parked))

    def _switch_sound(self, event: Event) -> None:
        self.do(commands.change_setting, "sound", event.target.checked)

    def _choose_grade(self, event: Event) -> None:
        before = self.state.game
        self.do(commands.choose_grade, event.target.value)
        dealt = self.state.game is not before
        note = (
            _("A new deal is on the table.")
            if dealt
            else _("This applies from your next new game.")
        )
        by_id("grade-note").textContent = note


def _parked(save: Save) -> Element:
    made, time = moves(save.cursor), duration(save.ms // 1000)
    if Mark.GIVEN_UP in save.marks:
        figures = _("{moves}, {time}, given up", moves=made, time=time)
    else:
        figures = _("{moves}, {time}", moves=made, time=time)
    about = make("span", make("b", full_title(save.deal, save.day)), make("small", figures))
    return make("li", about, button(_("Carry on"), "resume", save.id))
