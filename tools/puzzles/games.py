"""What the games' puzzle finders share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.position import Move, Position


class Found(NamedTuple):
    moves: list[Move]  # from the deal to the puzzle
    rating: int
    theme: str


def moves_between(positions: Sequence[Position]) -> list[Move]:
    """Simulated players give positions, and a table holds moves."""
    # Turns are the commonest moves, and they are listed last.
    return [
        next(move for move in reversed(before.legal_moves()) if before.after(move) == after)
        for before, after in pairwise(positions)
    ]
