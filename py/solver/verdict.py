"""What a search can find out, and the shape that every game's search has."""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from engine.position import Move

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]


class Answer(NamedTuple):
    verdict: Verdict
    positions: int  # expanded in all phases and restarts together
    line: tuple[Move, ...] = ()  # from the position to the win, when there is one


T = TypeVar("T")

# Work that pauses every few milliseconds, so that a worker can listen for messages in between.
Resumable: TypeAlias = Generator[None, None, T]


def completed(work: Generator[object, None, T]) -> T:
    """The result of the work, done without pausing."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
