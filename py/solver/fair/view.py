"""What a game supplies to be played by sampling: what is seen, the ways on, samples, playouts."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from engine.cards import Card
from engine.position import Move, Position
from solver.verdict import Answer, Resumable

P = TypeVar("P", bound=Position)
Spot = TypeVar("Spot", bound=Hashable)  # a position just before a new card is looked at
Sample = TypeVar("Sample")  # one way that the unseen cards may lie


class Way(NamedTuple, Generic[Spot]):
    """Leads over known cards to a new one, or to the win."""

    steps: tuple[Any, ...]  # in the game's own terms
    spot: Spot
    wins: bool = False


class Effort(NamedTuple):
    choosing: int  # positions to find a best option
    samples: int  # to put a figure on it
    checking: int  # fresh samples at most, to compare two
    defending: int  # positions to look again for a good sequel to what seems a mistake


class Tuning(NamedTuple):
    budget: int  # positions for a decision
    early_samples: int  # for the early answer
    odds_samples: int  # where there is no choice to make
    promise_samples: int  # a way's promise counts for as much as so many
    few_unseen: int  # so few that seeing them is of little help
    quick_look: Effort  # a review's two passes
    close_look: Effort


class FairView(ABC, Generic[P, Spot, Sample]):
    """What is known at one decision. It is made from a blanked position, so it cannot peek.

    Stand-ins take the unseen cards' places. That gives a whole position for the engine to play on,
    which says nothing of the real one. A *later* position is one that moves lead to from there, up
    to the first that shows a stand-in.
    """

    TUNING: ClassVar[Tuning]

    position: P  # with the stand-ins
    unseen: int  # a bit for each card
    face_down: int  # unseen cards outside the stock

    @abstractmethod
    def __init__(self, seen: P) -> None: ...

    @staticmethod
    @abstractmethod
    def shown(positions: Iterable[P]) -> frozenset[Card]: ...

    @staticmethod
    @abstractmethod
    def as_seen(position: P, seen: frozenset[Card]) -> P: ...

    @abstractmethod
    def ways(self, budget: int) -> Resumable[tuple[list[Way[Spot]], int]]:
        """The cheapest first, and the positions expanded. A way that wins is given alone."""

    @abstractmethod
    def line(self, way: Way[Spot]) -> tuple[Move, ...]: ...

    @abstractmethod
    def spot(self, later: P) -> Spot: ...

    @abstractmethod
    def promise(self, spot: Spot) -> float:
        """A guess, in points of the chance to win. Only differences mean anything."""

    @abstractmethod
    def sample(self, chance: Random) -> Sample: ...

    @staticmethod
    @abstractmethod
    def play_out(sample: Sample, spot: Spot, limit: int) -> tuple[bool | None, int]:
        """Whether it is won without peeking (None if the limit came first), and the positions."""

    @abstractmethod
    def odds(self, outcomes: Sequence[bool]) -> float:
        """The real chance to win, from the results of playouts."""

    @abstractmethod
    def dealt(self, later: P, sample: Sample) -> P:
        """With the sample's cards for the stand-ins."""

    @staticmethod
    @abstractmethod
    def search(position: P, budget: int) -> Resumable[Answer]:
        """The solver, which sees every card."""

    @classmethod
    def decide(cls, position: P, budget: int) -> Resumable[Answer]:
        """As `search`, where the line is not needed."""
        return cls.search(position, budget)

    def prospects(self, later: P) -> Hashable:
        """The same for two positions from which the same things can be done."""
        return self.spot(later)

    @staticmethod
    def is_harmless(position: P, move: Move, line: tuple[Move, ...], seen: frozenset[Card]) -> bool:
        """Whether the move is known to leave the line as good as it was, whatever playouts say."""
        return False


AnyView: TypeAlias = FairView[Any, Any, Any]


def shuffled(cards: Iterable[int], chance: Random) -> list[int]:
    """Faster than `shuffle`, and `random` gives the same numbers in every release of Python."""
    return sorted(cards, key=lambda _: chance.random())
