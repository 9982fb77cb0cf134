"""What the solver needs of a game. `solver.<game>.methods` has it as `METHODS`, by variant."""

from collections.abc import Callable, Iterator
from importlib import import_module
from operator import attrgetter
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.catalogue import VARIANTS
from engine.position import Position
from solver.fair.contract import FairPlayer
from solver.verdict import Answer, Resumable

DEFAULT_BUDGET = 200_000  # positions

# Both take the position of their own game.
Search: TypeAlias = Callable[[Any, int], Resumable[Answer]]
# Yields the position after each move, until the game is won or given up.
Player: TypeAlias = Callable[[Any, Random], Iterator[Position]]


class GameMethods(NamedTuple):
    """Budgets are in positions."""

    search: Search
    player: Player
    fair: FairPlayer[Any] | None = None
    puzzle: Search | None = None  # for the goal of its puzzles
    # What a simulated player has to reach for a try to count towards a deal's grade.
    succeeds: Callable[[Any], bool] = attrgetter("won")
    # For a deal, before the next number is cheaper than a longer search.
    proof_budget: int = 10_000
    table_budget: int = DEFAULT_BUDGET  # for the position on the player's table
    look_back_budget: int = DEFAULT_BUDGET  # for each earlier one, in search of the losing move


def methods_of(variant: str) -> GameMethods:
    module = import_module(f"solver.{VARIANTS[variant].game}.methods")
    methods: GameMethods = module.METHODS[variant]
    return methods
