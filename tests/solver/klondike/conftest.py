"""Small Klondike positions, and a search with no pruning to judge them."""

from functools import cache
from heapq import heappop, heappush
from random import Random

import pytest

from engine.cards import DECK, RANK, SUITS
from engine.klondike.position import Klondike
from engine.klondike.rules import TURN_1, TURN_3

SMALL_POSITIONS = 3000
UNPRUNED_POSITIONS = 400


def small_position(chance):
    """The last 8 to 28 cards after some aimless play, with runs built and the stock mid-pass."""
    level = chance.randint(6, 8)
    heights = tuple(level + chance.randint(0, 3) for _ in SUITS)
    cards = [card for card in DECK if RANK[card] > heights[SUITS.index(card[1])]]
    chance.shuffle(cards)
    size = chance.randint(0, len(cards) * 2 // 3)
    row, waste = tuple(cards[:size]), chance.randint(0, size)
    # Deep piles make close games, and so does having no empty column.
    piles = [[] for _ in range(7)]
    width, deep = chance.choice([2, 3, 7, 7]), chance.randint(1, 2)
    for count, card in enumerate(cards[size:]):
        piles[count if count < width else chance.randrange(deep)].append(card)
    position = Klondike(
        rules=chance.choice([TURN_1, TURN_3, TURN_3]),
        stock=row[waste:],
        waste=row[:waste],
        foundations=heights,
        hidden=tuple(tuple(pile[:-1]) for pile in piles),
        columns=tuple(tuple(pile[-1:]) for pile in piles),
    )
    for _ in range(chance.randrange(6)):
        if moves := position.legal_moves():
            position = position.after(chance.choice(moves))
    return position


@cache
def _unpruned(position, budget=UNPRUNED_POSITIONS):
    heap, seen = [(0, 0, position)], set()
    for _ in range(budget):
        if not heap:
            return "unwinnable"
        position = heappop(heap)[2]
        if position.won:
            return "winnable"
        for move in position.legal_moves():
            new = position.after(move)
            piles = frozenset(zip(new.hidden, new.columns, strict=True))
            key = new.stock, new.waste, new.recycled, piles
            if key not in seen:
                seen.add(key)
                unplayed = sum(map(len, new.hidden)) + len(new.stock + new.waste)
                heappush(heap, (3 * unplayed - sum(new.foundations), -len(seen), new))
    return "unknown"


@pytest.fixture(scope="session")
def unpruned():
    """The verdict of a search that tries every move of the engine, in columns of any order."""
    return _unpruned


@pytest.fixture(scope="session")
def assert_lost(thorough, some):
    """Unpruned search finds wins quickly but cannot finish every loss, so a test says how many."""

    def check(positions, at_least):
        proved = 0
        for position in positions:
            verdict = _unpruned(position)
            assert verdict != "winnable", position
            proved += verdict == "unwinnable"
            if proved >= some(at_least) and not thorough:
                break
        assert proved >= some(at_least)

    return check


@pytest.fixture(scope="session")
def small(some):
    chance = Random(1)
    return [small_position(chance) for _ in range(some(SMALL_POSITIONS))]
