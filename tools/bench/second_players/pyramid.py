"""How the second player rates a Pyramid position."""

from collections import Counter
from functools import partial

from engine.cards import KING, RANK
from engine.pyramid.position import COVERS, Pyramid
from tools.bench.second_players.lookahead import Eye, lookahead_player


def _features(position: Pyramid) -> tuple[float, ...]:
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


player = partial(
    lookahead_player, Eye(lambda position: len(position.stock), _features, (-2, -1, -0.3, -1))
)
