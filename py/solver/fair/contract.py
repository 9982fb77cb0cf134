"""What a game's fair player is asked, and how it answers. It sees only what has been shown."""

from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from engine.cards import Card
from engine.position import Move, Position
from solver.verdict import Resumable

SLIGHT = 0.03  # a smaller cost is not worth a word
SERIOUS = 0.06  # and a smaller one than this is no mistake, however sure

# The cards seen before an undo, by the number of moves that it left.
Glimpses: TypeAlias = Mapping[int, frozenset[Card]]
P_contra = TypeVar("P_contra", bound=Position, contravariant=True)


class Advice(NamedTuple):
    line: tuple[Move, ...]  # up to a card not seen before, or the win; empty if there is no way
    odds: float | None  # None where they are not calibrated
    positions: int
    outcomes: tuple[bool, ...] = ()  # of the samples that the odds rest on
    settled: bool = True  # whether more work would leave the line as it is
    hopeless: bool = False  # proved: no moves show a new card or win


class Judgement(NamedTuple):
    before: float  # the chance to win
    after: float  # and the same after the moves, but before seeing what they showed
    margin: float  # how far chance alone could have moved the cost
    better: tuple[Move, ...]

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def mistake(self) -> bool:
        return self.cost >= SERIOUS and self.cost > self.margin

    @property
    def good(self) -> bool:
        return self.cost < SLIGHT


class JudgedMove(NamedTuple):
    number: int  # of the moves before this one
    move: Move
    judgement: Judgement


class Decision(NamedTuple):
    """What the player did between one new card and the next."""

    stake: float  # the chance to win beforehand; 0 if the stock was only turned, at no cost
    cost: float
    ahead: float  # the stake still to come: the chance afterwards, for each face-down card


class Review(NamedTuple):
    progress: float
    chances: list[float]  # after no move, one move and so on
    findings: list[JudgedMove]  # mistakes first, then the costliest
    luck: list[tuple[int, float]]  # the moves whose new card mattered most, and by how much
    positions: int
    choices: list[Decision]  # one for each stretch; none where skill is not rated


class FairPlayer(Protocol[P_contra]):
    """`positions` are the game's, from the deal on. A pause may hand over an early answer."""

    BUDGET: int  # positions for a decision, unless another number is asked for

    def advise(
        self, positions: Sequence[P_contra], also_seen: frozenset[Card], budget: int
    ) -> Generator[Advice | None, None, Advice]: ...

    def review(
        self, positions: Sequence[P_contra], moves: Sequence[Move], glimpses: Glimpses
    ) -> Generator[Review | None, None, Review]: ...

    def judge(
        self, positions: Sequence[P_contra], also_seen: frozenset[Card], tried: Sequence[Move]
    ) -> Resumable[Judgement]:
        """On legal moves from the last position, up to the first that shows a new card."""
