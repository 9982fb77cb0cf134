"""How the second player rates a TriPeaks position."""

from functools import partial

from engine.tripeaks.position import PLACES, TriPeaks
from tools.bench.second_players.lookahead import Eye, lookahead_player


def _left(position: TriPeaks) -> int:
    return PLACES - position.cards.count(None)


def _face_down(position: TriPeaks) -> int:
    return _left(position) - len(position.free_cards())


def _features(position: TriPeaks) -> tuple[float, ...]:
    return _left(position), _face_down(position)


player = partial(lookahead_player, Eye(_face_down, _features, (-2, -1)))
