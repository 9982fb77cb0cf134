"""A second player that shares no code with the first.

The first player rates moves by rules of thumb. This one knows nothing about moves: it tries every
legal one, two deep, and rates the positions. Its tastes are drawn afresh for each game.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from engine.position import RECYCLE, TURNS, Position

_DEPTH = 2
_PER_MOVE = 0.01  # so that of two ways to the same position the shorter is taken
_IDLE_RECYCLES = 2


class Eye(NamedTuple):
    """How the player sees one game."""

    face_down: Callable[[Any], int]
    features: Callable[[Any], tuple[float, ...]]  # never depend on which face-down card is where
    weights: tuple[float, ...]


def lookahead_player(eye: Eye, position: Position, chance: Random) -> Iterator[Position]:
    """Moves when that leads to a better position, and otherwise turns the stock."""
    tastes = [weight * (0.25 + 1.5 * chance.random()) for weight in eye.weights]

    def worth(position: Position) -> float:
        return sum(a * b for a, b in zip(tastes, eye.features(position), strict=True))

    def best(position: Position, depth: int) -> tuple[float, Position]:
        options = [(worth(position), position)]
        for move in position.legal_moves() if depth else ():
            if move not in TURNS:
                child = position.after(move)
                # Looking on past a card that has just been turned up would be peeking.
                blind = eye.face_down(child) < eye.face_down(position)
                outcome = best(child, 0 if blind else depth - 1)[0]
                options.append((outcome - _PER_MOVE * (1 + chance.random()), child))
        return max(options, key=lambda option: option[0])

    idle_recycles = 0
    while not position.won:
        choice = best(position, _DEPTH)[1]
        if choice is not position:
            position, idle_recycles = choice, 0
        elif (turn := position.turn()) and idle_recycles <= _IDLE_RECYCLES:
            position = position.after(turn)
            idle_recycles += turn == RECYCLE
        else:
            return
        yield position
