"""The contract that every game's position keeps."""

from abc import ABC, abstractmethod
from typing import ClassVar, Self, TypeAlias

from engine.events import Events

Move: TypeAlias = str  # in the notation of links and saves: "d", "7H3", "6S7H"

DRAW: Move = "d"
RECYCLE: Move = "r"
TURNS = (DRAW, RECYCLE)
TYPED_CARD = r"(?:10|[2-9atjqk])[cdhs]"  # a pattern, to be matched in any letter case

_QUICKEST_TIMED_WIN = 30  # seconds


def speed_bonus(seconds: int) -> int:
    return 700_000 // seconds if seconds >= _QUICKEST_TIMED_WIN else 0


class Position(ABC):
    """An immutable state of play. Two are equal when their cards lie alike, whatever the score."""

    __slots__ = ()

    score: int
    typed_move: ClassVar[str]  # a pattern for its moves other than turns, as people type them

    @staticmethod
    def tidied(move: str) -> Move:
        """A typed move, other than a turn, in the letters that `play` takes."""
        return move.upper().replace("10", "T")

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @abstractmethod
    def legal_moves(self) -> list[Move]: ...

    @abstractmethod
    def play(self, move: Move) -> tuple[Self, Events]:
        """Raises MalformedMoveError or IllegalMoveError."""

    def after(self, move: Move) -> Self:
        return self.play(move)[0]

    def turn(self) -> Move | None:
        """What turning the stock does here: draw, recycle or nothing."""
        return next((move for move in self.legal_moves() if move in TURNS), None)

    def can_move(self) -> bool:
        """Asked after every move, so worth answering without listing them all."""
        return self.turn() is not None or bool(self.legal_moves())

    def finish(self) -> list[Move]:
        """The moves that the game plays out by itself from here, if it does."""
        return []

    def time_bonus(self, seconds: int) -> int:
        """The points that a win in this time adds."""
        return 0
