"""A second simulated player, to check the grades. It shares no code with the first.

The first player rates moves by rules of thumb. This one knows nothing about moves: it tries every
legal one, two deep, and rates the positions. Its tastes are drawn afresh for each game.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from engine.cards import KING, RANK
from engine.klondike.position import Klondike
from engine.position import RECYCLE, TURNS, Position
from engine.pyramid.position import COVERS, Pyramid

_DEPTH = 2
_PER_MOVE = 0.01  # so that of two ways to the same position the shorter is taken
_IDLE_RECYCLES = 2


class _Eye(NamedTuple):
    """How the player sees one game."""

    face_down: Callable[[Any], int]
    features: Callable[[Any], tuple[float, ...]]  # never depend on which face-down card is where
    weights: tuple[float, ...]


def _klondike_features(position: Klondike) -> tuple[float, ...]:
    depths = [len(cards) for cards in position.hidden]
    return (
        sum(depths),
        sum(depth * depth for depth in depths),
        len(position.stock) + len(position.waste),
        sum(height * (1 - height / (3 * KING)) for height in position.foundations),
        position.columns.count(()),
    )


def _pyramid_features(position: Pyramid) -> tuple[float, ...]:
    cards = position.cards
    # Which ranks stock and waste hold between them follows from the cards seen to go.
    talon = Counter(RANK[card] for card in position.stock + position.waste)
    pyramid = Counter(RANK[card] for card in cards if card)
    return (
        pyramid.total(),
        sum(bool(over and (cards[over[0]] or cards[over[1]])) for over in COVERS),
        talon.total(),
        sum(max(n - talon[KING - rank], 0) for rank, n in pyramid.items() if rank != KING),
    )


_EYES: dict[type[Position], _Eye] = {
    Klondike: _Eye(
        lambda position: len(position.stock) + sum(map(len, position.hidden)),
        _klondike_features,
        (-5, -0.2, -1, 1, 0.12),
    ),
    Pyramid: _Eye(lambda position: len(position.stock), _pyramid_features, (-2, -1, -0.3, -1)),
}


def lookahead_player(position: Position, chance: Random) -> Iterator[Position]:
    """Moves when that leads to a better position, and otherwise turns the stock."""
    eye = _EYES[type(position)]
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
