"""How the second player rates a FreeCell position."""

from functools import lru_cache, partial
from itertools import pairwise

from engine.cards import RANK, RANKS, SUITS, Cards
from engine.freecell.position import FreeCell
from engine.piles import builds_on
from tools.bench.second_players.lookahead import Eye, lookahead_player


@lru_cache(maxsize=4096)
def _disorder(column: Cards) -> tuple[int, int]:
    """The pairs of cards with the lower one buried, and the neighbours that make no run."""
    ranks = [RANK[card] for card in column]
    return (
        sum(rank < over for index, rank in enumerate(ranks) for over in ranks[index:]),
        sum(not builds_on(over, under) for under, over in pairwise(column)),
    )


def _on_the_next(position: FreeCell) -> int:
    """How many cards lie on those that go home next."""
    heights = zip(SUITS, position.foundations, strict=True)
    wanted = {RANKS[height] + suit for suit, height in heights if height < len(RANKS)}
    return sum(
        len(column) - 1 - column.index(card)
        for column in position.columns
        for card in wanted.intersection(column)
    )


def _features(position: FreeCell) -> tuple[float, ...]:
    buried, breaks = map(sum, zip(*map(_disorder, position.columns), strict=True))
    return (
        sum(position.foundations),
        buried,
        breaks,
        position.cells.count(None),
        position.columns.count(()),
        position.capacity() == 1,
        _on_the_next(position),
    )


_WEIGHTS = (1, -0.5, -1, 1.5, 2, -1, -0.3)
player = partial(lookahead_player, Eye(lambda position: 0, _features, _WEIGHTS))
