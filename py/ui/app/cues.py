"""One-off effects of an intent, such as speech. What stays on screen is in the view."""

from typing import NamedTuple

from engine.events import Events
from ui.table.gestures import Point


class Report(NamedTuple):
    text: str
    fault: bool = False


class Cues:
    def __init__(self) -> None:
        self.speech: list[str] = []  # for a screen reader
        self.events: Events | None = None  # what the cards have just done, if they moved
        self.refused: str | None = None  # the card or slot to shake, for a refused move
        self.ignored_tap: Point | None = None  # where to mark the extra tap of a double tap
        self.dialog: str | None = None  # to be opened
        self.report: Report | None = None  # for the dialog that is open
