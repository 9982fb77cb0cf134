"""The help page, opened at the rules of the game on the table."""

from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import by_id


class HelpDialog(Dialog):
    def fill(self) -> None:
        for section in by_id("help-dialog").querySelectorAll("[data-variants]"):
            section.hidden = self.state.game.variant not in section.dataset.variants.split()
