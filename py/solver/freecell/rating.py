"""How far a table looks from a win: a weighted sum of what can be counted on it.

A card *blocks* if one of lower rank lies under it. A run's *head* is its highest card, and a card
that is in no run is a head too.
"""

from operator import mul
from typing import NamedTuple

from solver.freecell.table import END, KIND, Table

_NEXT_IN_SUIT = bytes((code + 4) % 256 for code in range(256))
_PAST_THE_KING = bytes(range(56, 64))
_LARGE_PRIME = 100_000_007
_MOST_COLUMNS = 8_000  # that are remembered, to bound the memory


class FreeCellWeights(NamedTuple):
    """What each count adds to the rating. Room is the empty cells and columns together."""

    cards: int
    rank_sum: int
    runs_squared: int
    blocking_heads: int
    other_heads: int
    blocking_in_runs: int
    heads_blocking_their_suit: int
    ranks_above_the_blocked: int
    cards_on_low_heads: int
    held: int
    spaces: int
    no_room: int
    room_for_one_at_most: int
    room_for_two_at_most: int
    held_by_blocking: int
    spaces_by_blocking: int
    held_by_spaces: int
    held_with_a_place: int
    runs_with_a_place: int
    blocking_runs_with_a_place: int
    cards_on_the_next: int
    next_lying_free: int
    cards_on_the_next_two: int


class _Column(NamedTuple):
    rating: int
    blocking_heads: int
    depths: bytes  # how many cards lie on each
    takes: bytes  # the two cards that build on it
    head: bytes  # of its free run, if that lies on something
    blocking_head: bytes  # the same, if it blocks
    buried: int  # a hash of what that run lies on


class FreeCellRating(dict[bytes, _Column]):
    """Lower is better. It remembers columns, since a step changes few of them."""

    def __init__(self, weights: FreeCellWeights) -> None:
        self._weights = weights
        self._for_table = weights[FreeCellWeights._fields.index("held") :]

    def of(self, table: Table) -> tuple[int, int]:
        """The rating, and a number shared by the tables that have the same cards buried."""
        for_columns, buried, counts = self._survey(table)
        return for_columns + sum(map(mul, self._for_table, counts)), buried

    def counts(self, table: Table) -> tuple[int, ...]:
        """One for each weight."""
        columns = (_column_counts(column)[0] for column in table.split(END)[4:12])
        return *map(sum, zip(*columns, strict=True)), *self._survey(table)[2]

    def _survey(self, table: Table) -> tuple[int, int, tuple[int, ...]]:
        piles = table.split(END)
        in_cells, columns, wanted = b"".join(piles[:4]), piles[4:12], piles[12]
        ratings, blockers, depths, takes, heads, blocking_heads, buried = zip(
            *map(self.__getitem__, columns), strict=True
        )
        free = _PAST_THE_KING + in_cells
        depth = bytes.maketrans(free + b"".join(columns), bytes(len(free)) + b"".join(depths))
        on_next = wanted.translate(depth)
        held, spaces, blocking = len(in_cells), columns.count(b""), sum(blockers)
        room = 4 - held + spaces
        taken, runs, blocking_runs = b"".join(takes), b"".join(heads), b"".join(blocking_heads)
        counts = (
            held,
            spaces,
            room == 0,
            room <= 1,
            room <= 2,
            held * blocking,
            spaces * blocking,
            held * spaces,
            held - len(in_cells.translate(None, taken)),
            len(runs) - len(runs.translate(None, taken)),
            len(blocking_runs) - len(blocking_runs.translate(None, taken)),
            sum(on_next),
            on_next.count(0),
            sum(map(max, on_next, wanted.translate(_NEXT_IN_SUIT).translate(depth))),
        )
        return sum(ratings), sum(buried), counts

    def __missing__(self, column: bytes) -> _Column:
        if len(self) == _MOST_COLUMNS:
            self.clear()
        counts, start, blocks = _column_counts(column)
        head = column[start : start + 1] if start else b""
        self[column] = known = _Column(
            sum(map(mul, self._weights, counts)),
            counts[3],
            bytes(range(len(column)))[::-1],
            bytes([column[-1] - 4 ^ 1, column[-1] - 4 ^ 3]) if column else b"",
            head,
            head * blocks,
            int.from_bytes(column[:start]) ** 2 % _LARGE_PRIME,  # `hash` differs between runs
        )
        return known


def _column_counts(column: bytes) -> tuple[tuple[int, ...], int, bool]:
    """For the first weights; then where the column's free run starts, and whether that blocks."""
    blocking = other = in_runs = in_suit = gaps = burial = ranks = start = under = 0
    lowest, lowest_in_suit, blocks = 14, [14] * 4, False
    for index, card in enumerate(column):
        rank, suit = card >> 2, card & 3
        ranks += rank
        if KIND[card] ^ 1 == KIND[under] - 4:
            in_runs += rank > lowest
        else:
            start, blocks = index, rank > lowest
            in_suit += rank > lowest_in_suit[suit]
            if blocks:
                blocking += 1
                gaps += rank - lowest
            else:
                other += 1
                burial += (len(column) - 1 - index) * (13 - rank)
        if rank < lowest:
            lowest = rank
        if rank < lowest_in_suit[suit]:
            lowest_in_suit[suit] = rank
        under = card
    runs = blocking + other
    counts = len(column), ranks, runs * runs, blocking, other, in_runs, in_suit, gaps, burial
    return counts, start, blocks
