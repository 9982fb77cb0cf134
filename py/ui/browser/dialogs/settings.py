"""The settings form, whose inputs are named after the settings."""

from ui.app import actions, commands
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Event, by_id, on
from ui.browser.effects import can_vibrate


class SettingsDialog(Dialog):
    def set_up(self) -> None:
        by_id("vibration").hidden = not can_vibrate()
        on(by_id("settings-dialog"), "change", self._change)

    def fill(self) -> None:
        settings = self.state.settings._replace(send_safe=actions.sends_safe_cards(self.state))
        for field in by_id("settings-dialog").querySelectorAll("input"):
            value = getattr(settings, field.name)
            field.checked = value if field.type == "checkbox" else value == field.value

    def _change(self, event: Event) -> None:
        field = event.target
        value = field.checked if field.type == "checkbox" else field.value
        self.do(commands.change_setting, field.name, value)
