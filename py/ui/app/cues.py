"""What the page does once, as against what it shows."""

from engine.events import Events


class Cues:
    def __init__(self) -> None:
        self.speech: list[str] = []  # for a screen reader
        self.events: Events | None = None  # what the cards have just done, if they moved
        self.refused: str | None = None  # the card or slot that shakes its head
        self.dialog: str | None = None  # to be opened
