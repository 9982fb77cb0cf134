"""The menu: the ways to everything else, and this game's few actions."""

from ui.app import daily, greeting
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import by_id


class MenuDialog(Dialog):
    def fill(self) -> None:
        self.hide_forbidden("menu-dialog")
        by_id("menu-daily").classList.toggle("primary", daily.waits(self.state))
        rival = greeting.result_to_beat(self.state)
        by_id("rival").textContent, by_id("rival").hidden = rival, not rival
