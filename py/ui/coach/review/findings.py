"""What a review has found in a game's moves, as data. Nothing here is worded."""

from operator import attrgetter
from typing import NamedTuple

from ui.play.questions import Finding


class Findings(NamedTuple):
    """Of one analysis: by the fair player, or by the solver that sees every card."""

    progress: float = 0
    done: bool = False
    chances: tuple[float, ...] = ()  # of each position; none if the solver has not said
    costly: tuple[Finding, ...] = ()  # in the order of play
    worst_luck: int | None = None  # the move that turned up the most unwelcome card
    skill: int | None = None
    choices: int = 0  # that it rests on


class Story(NamedTuple):
    """Both analyses together, so that a review says all that the table has said, and more.

    It tells nothing until both are done, so that no verdict changes while it is read.
    """

    fair: Findings | None  # None where there is no fair player
    hindsight: Findings | None  # None while the coach doesn't peek

    @property
    def done(self) -> bool:
        return all(part.done for part in self if part)

    @property
    def main(self) -> Findings:
        """The analysis that the graph shows, and that finds the mistakes."""
        return self.fair or self.hindsight or Findings()

    @property
    def costly(self) -> tuple[Finding, ...]:
        return self.main.costly if self.done else ()

    @property
    def losing(self) -> int | None:
        """The index of the move that lost the game, if that is known."""
        found = self.hindsight.costly if self.hindsight and self.done else ()
        return found[0].index if found else None

    @property
    def stops(self) -> list[int]:
        """The positions that are worth a look."""
        losing = () if self.losing is None else (self.losing,)
        return sorted({*(finding.index for finding in self.costly), *losing})

    @property
    def opening(self) -> int | None:
        """Where a review opens: at the worst mistake. None is worse than one that lost the game."""
        if self.at(self.losing) or not self.costly:
            return self.losing
        return max(self.costly, key=attrgetter("cost")).index

    def at(self, index: int | None) -> Finding | None:
        return next((finding for finding in self.costly if finding.index == index), None)
