"""The base class of dialogs."""

from ui.app import commands
from ui.app.app import App
from ui.app.cues import Report
from ui.app.state import State
from ui.browser.dom import by_id


class Dialog:
    """It reads `state`, and changes it only by handing `do` an intent."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.do = app.do
        self.set_up()

    @property
    def state(self) -> State:
        return self._app.state

    def hide_forbidden(self, dialog: str) -> None:
        """Show only the buttons whose commands the mode allows."""
        for each in by_id(dialog).querySelectorAll("[data-do]"):
            each.hidden = not commands.is_allowed(self.state.mode, each.getAttribute("data-do"))

    def set_up(self) -> None:
        """Once, before it is first opened."""

    def fill(self) -> None:
        """Each time that it is opened."""

    def report(self, report: Report) -> None:
        """What came of an intent that it handed in."""
