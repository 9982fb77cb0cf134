"""The menu's second level."""

from ui.app import commands
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Event, by_id, on


class MoreDialog(Dialog):
    def set_up(self) -> None:
        on(by_id("menu-sound"), "change", self._switch_sound)

    def fill(self) -> None:
        state = self.state
        self.hide_forbidden("more-dialog")
        by_id("menu-pause" if state.pause.on else "menu-carry-on").hidden = True
        if state.mode.next_deal is None:
            by_id("menu-next").hidden = True
        if state.mode.needs_planner or not state.play.presenter.has_planner:
            by_id("menu-planner").hidden = True
        by_id("menu-planner").setAttribute("aria-pressed", str(state.settings.planner).lower())
        by_id("menu-sound").control.checked = state.settings.sound

    def _switch_sound(self, event: Event) -> None:
        self.do(commands.change_setting, "sound", event.target.checked)
