"""What the solver has for each variant, by the code that stands in deal ids."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.position import Position
from solver.klondike import players as klondike_players
from solver.klondike import search as klondike_search
from solver.klondike.flip import find_flip
from solver.pyramid import players as pyramid_players
from solver.pyramid import search as pyramid_search
from solver.vegas import search as vegas_search
from solver.verdict import Answer, Resumable

# Both take the position of their own game.
Search: TypeAlias = Callable[[Any, int], Resumable[Answer]]
# Yields the position after each move, until the game is won or given up.
Player: TypeAlias = Callable[[Any, Random], Iterator[Position]]


class GameMethods(NamedTuple):
    search: Search
    player: Player
    # Positions to spend on a deal before the next number is cheaper than a longer search.
    proof_budget: int = 10_000


_KLONDIKE = GameMethods(klondike_search.search, klondike_players.sensible_player)
# Many of its deals are lost, and slow to prove so.
_VEGAS = GameMethods(vegas_search.search, klondike_players.sensible_player, proof_budget=500)

GAMES = {
    "k3": _KLONDIKE,
    "k1": _KLONDIKE,
    "py": GameMethods(pyramid_search.search, pyramid_players.sensible_player),
    "v3": _VEGAS,
    "v1": _VEGAS,
}

# For the games that have puzzles, the search for a puzzle's goal.
PUZZLES: dict[str, Search] = {"k3": find_flip, "py": pyramid_search.search}
