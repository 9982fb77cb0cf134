"""How the second player rates a Klondike position."""

from functools import partial

from engine.cards import KING
from engine.klondike.position import Klondike
from tools.bench.second_players.lookahead import Eye, lookahead_player


def _face_down(position: Klondike) -> int:
    return len(position.stock) + sum(map(len, position.hidden))


def _features(position: Klondike) -> tuple[float, ...]:
    depths = [len(cards) for cards in position.hidden]
    return (
        sum(depths),
        sum(depth * depth for depth in depths),
        len(position.stock) + len(position.waste),
        sum(height * (1 - height / (3 * KING)) for height in position.foundations),
        position.columns.count(()),
    )


player = partial(lookahead_player, Eye(_face_down, _features, (-5, -0.2, -1, 1, 0.12)))
