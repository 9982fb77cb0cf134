"""How far a table looks from a win: a weighted sum of what can be counted on it."""

from functools import lru_cache
from operator import mul

from solver.freecell.table import END, KIND, Table

_CODES = bytes(range(64))
_OUT_OF_PLAY = bytes([6] * 64)  # a card that is home counts as this deep
_ABOVE = [bytes(((code + 4) % 64) ^ suit for code in range(256)) for suit in (0, 1, 3)]
_NEXT_IN_SUIT, _TAKER, _OTHER_TAKER = _ABOVE
_IN_CELL = b"\2"  # a card there has to come out before it can be built on


def column_counts(column: bytes) -> tuple[int, ...]:
    """In the order of COLUMN_WEIGHTS. A card blocks if one of lower rank lies under it."""
    blocking = built_blocking = suit_blocking = loose = gaps = burial = run = 0
    lowest, lowest_in_suit, under = 14, [14] * 4, 0
    for depth, card in enumerate(column, 1 - len(column)):
        rank = card >> 2
        built = KIND[card] ^ 1 == KIND[under] - 4
        run = run + 1 if built else 1
        if rank > lowest:
            blocking += not built
            built_blocking += built
            gaps += 0 if built else rank - lowest
        else:
            loose += not built
            lowest = rank
            burial -= 0 if built else depth * (13 - rank)
        if rank > lowest_in_suit[card & 3]:
            suit_blocking += not built
        else:
            lowest_in_suit[card & 3] = rank
        under = card
    base = column[0] >> 2 if column else 0
    return (
        len(column),
        blocking,
        blocking * blocking,
        built_blocking,
        suit_blocking,
        loose,
        gaps,
        burial,
        blocking > 0,
        run if blocking else 0,
        0 if blocking else base,
        base == 13,
        run == len(column) > 0,
        under >> 2,
    )


@lru_cache(maxsize=8192)
def _shape(column: bytes) -> tuple[bytes, bytes]:
    """How many cards lie on each of a column's cards, and the first card of its free run."""
    first = len(column) - 1
    while first > 0 and KIND[column[first]] ^ 1 == KIND[column[first - 1]] - 4:
        first -= 1
    return _CODES[: len(column)][::-1], column[first : first + 1] if first > 0 else b""


def table_counts(piles: list[bytes]) -> tuple[int, ...]:
    """In the order of TABLE_WEIGHTS. A card's takers are the two that it builds on."""
    held, wanted = b"".join(piles[:4]), piles[12]
    depths, firsts = zip(*map(_shape, piles[4:12]), strict=True)
    depth = bytes.maketrans(
        b"".join([_CODES, *piles[:12]]), b"".join([_OUT_OF_PLAY, _IN_CELL * len(held), *depths])
    )

    def taker_depths(cards: bytes) -> list[int]:
        one, other = cards.translate(_TAKER), cards.translate(_OTHER_TAKER)
        return list(map(min, one.translate(depth), other.translate(depth)))

    for_held, for_runs = taker_depths(held), taker_depths(b"".join(firsts))
    depth = depth[:56] + bytes(200)
    next_up = sorted(wanted.translate(depth))
    spaces = depths.count(b"")
    room = 4 - len(held) + spaces
    low = min(wanted)
    return (
        len(held),
        room == 0,
        room <= 1,
        room <= 2,
        room <= 3,
        spaces,
        spaces == 0,
        sum(held) >> 2,
        sum(for_held),
        for_held.count(0),
        for_held.count(1),
        for_runs.count(0),
        for_runs.count(1),
        room == 0 and 0 not in for_held and 0 not in for_runs and next_up[0] > 0,
        sum(next_up),
        next_up[0],
        next_up[1],
        sum(wanted.translate(_NEXT_IN_SUIT).translate(depth)),
        depth[low],
        (max(wanted) >> 2) - (low >> 2),
        low >> 2,
    )


class FreeCellRating(dict[bytes, int]):
    """Lower is better. It keeps each column's part, since a step changes few columns."""

    def __init__(self, weights: tuple[int, ...]) -> None:
        self._for_columns, self._for_table = weights[:14], weights[14:]

    def __missing__(self, column: bytes) -> int:
        self[column] = part = sum(map(mul, self._for_columns, column_counts(column)))
        return part

    def of(self, table: Table) -> int:
        piles = table.split(END)
        columns = sum(map(self.__getitem__, piles[4:12]))
        return columns + sum(map(mul, self._for_table, table_counts(piles)))
