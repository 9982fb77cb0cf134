"""The choices at a decision: each way, over known cards only, to a new card or the win."""

from collections import deque

from engine.position import DRAW, Move
from engine.tripeaks.position import PLACES
from solver.fair.view import Way
from solver.tripeaks.fair.view import PeaksSpot, PeaksView
from solver.tripeaks.masks import each, uncovered
from solver.verdict import Resumable

_ENOUGH = 400  # positions, once there is a way; only many glimpsed cards give so many
_POSITIONS_PER_PAUSE = 64


def find_ways(view: PeaksView, budget: int) -> Resumable[tuple[list[Way[PeaksSpot]], int]]:
    """A way's steps are moves. Those with the fewest turns of the stock come first."""
    start = view.spot(view.position)
    queue, reached = deque([Way((), start)]), {start}
    ways: list[Way[PeaksSpot]] = []
    used = 0
    while queue and used < budget and not (ways and used >= _ENOUGH):
        used += 1
        if not used % _POSITIONS_PER_PAUSE:
            yield
        moves, spot, _ = queue.popleft()
        for move, after in _steps(view, spot):
            if not after.left:
                return [Way((*moves, move), after, wins=True)], used
            if after not in reached:
                reached.add(after)
                way = Way((*moves, move), after)
                if after.free & view.hidden or not after.top:
                    ways.append(way)
                elif move == DRAW:
                    queue.append(way)
                else:
                    queue.appendleft(way)
    return ways, used


def _steps(view: PeaksView, spot: PeaksSpot) -> list[tuple[Move, PeaksSpot]]:
    left, free, stock, top = spot
    steps = []
    for place in each(free & view.fits[top]):
        rest, rank = left ^ place, view.ranks[place.bit_length() - 1]
        freed = free ^ place | uncovered(rest, place)
        steps.append((view.cards[place], PeaksSpot(rest, freed, stock, rank)))
    if stock:
        steps.append((DRAW, PeaksSpot(left, free, stock - 1, view.ranks[PLACES + stock - 1])))
    return steps
