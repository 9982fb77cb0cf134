"""A puzzle's rating: how often simulated players solve it, who look ahead more or less far."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable
from random import Random
from typing import TypeAlias, TypeVar

from ui.coach.puzzles.rating import expected_score

N = TypeVar("N", bound=Hashable)
# For each position, by its number, the steps from it: how much each appeals, and where it leads.
Maze: TypeAlias = list[list[tuple[float, int]]]

GOAL = -1
# The positions that a player can think through before each move, and the rating we give them.
PLAYERS = {2**level: 600 + 200 * level for level in range(10)}
TRIES = 8
_RATINGS = range(400, 2801, 10)
_PATIENCE = 40  # moves
_OVERSIGHT = 0.3  # the weakest player's chance of not noticing a step; more if it has no appeal


def explore(
    start: N, steps: Callable[[N], Iterable[tuple[float, N | None]]], most: int
) -> Maze | None:
    """None stands for the goal among the steps. Returns None if there are too many positions."""
    numbers: dict[N | None, int] = {None: GOAL, start: 0}
    nodes, maze = [start], []
    for node in nodes:
        ways = []
        for appeal, child in steps(node):
            if child is not None and child not in numbers:
                numbers[child] = len(nodes)
                nodes.append(child)
            ways.append((appeal, numbers[child]))
        maze.append(ways)
        if len(nodes) > most:
            return None
    return maze


def rating_of(maze: Maze) -> int:
    """The rating at which the players would be expected to solve it as often as they do."""
    chance = Random(0)
    missed: float = sum(not _solves(maze, r, chance) for r in PLAYERS for _try in range(TRIES))

    def expected_misses(rating: int) -> float:
        return TRIES * sum(1 - expected_score(player, rating) for player in PLAYERS.values())

    return _RATINGS[min(bisect_left(_RATINGS, missed, key=expected_misses), len(_RATINGS) - 1)]


def _solves(maze: Maze, reach: int, chance: Random) -> bool:
    node: int | None = 0
    for _move in range(_PATIENCE):
        if node is None or node == GOAL:
            break
        node = _think(maze, node, reach, chance)
    return node == GOAL


def _think(maze: Maze, node: int, reach: int, chance: Random) -> int | None:
    """Try lines out, the more appealing first. Without an answer, begin the one being tried."""
    tried, stack = {node}, [(node, node)]
    oversight = _OVERSIGHT / reach**0.25
    while stack:
        here, first = stack.pop()
        if not reach:
            return first
        reach -= 1
        noticed = [way for way in maze[here] if chance.random() > oversight * (1 - way[0])]
        for _appeal, child in sorted(noticed, key=lambda way: way[0] + chance.random()):
            if child == GOAL:
                return GOAL
            if child not in tried:
                tried.add(child)
                stack.append((child, child if here == node else first))
    return None
