"""The base class of dialogs."""

from ui.app.app import App
from ui.app.cues import Report


class Dialog:
    """It reads `state`, and changes it only by handing `do` an intent."""

    def __init__(self, app: App) -> None:
        self.state = app.state
        self.do = app.do
        self.set_up()

    def set_up(self) -> None:
        """Once, before it is first opened."""

    def fill(self) -> None:
        """Each time that it is opened."""

    def report(self, report: Report) -> None:
        """What came of an intent that it handed in."""
