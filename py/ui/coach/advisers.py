"""Where a hint's moves come from: the solver, the fair player, or a line that is given."""

from typing import NamedTuple, Protocol

from ui.play.questions import Line


class Adviser(Protocol):
    @property
    def line(self) -> Line:
        """The moves to make from here, if any are known."""

    @property
    def searching(self) -> bool: ...

    @property
    def improving(self) -> bool:
        """Whether a better line may yet take this one's place."""


class Script(NamedTuple):
    """A line that needs no search, such as a lesson's or the rest of a replay."""

    line: Line
    searching: bool = False
    improving: bool = False
