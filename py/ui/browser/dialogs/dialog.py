"""The base class of dialogs."""

from ui.app.app import App
from ui.app.cues import Report
from ui.app.state import State


class Dialog:
    """It reads `state`, and changes it only by handing `do` an intent."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.do = app.do
        self.set_up()

    @property
    def state(self) -> State:
        return self._app.state

    def set_up(self) -> None:
        """Once, before it is first opened."""

    def fill(self) -> None:
        """Each time that it is opened."""

    def report(self, report: Report) -> None:
        """What came of an intent that it handed in."""
