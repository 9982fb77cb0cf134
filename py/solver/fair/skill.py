"""One figure for a game, from the winning chances that the player's choices gave away."""

from collections.abc import Sequence
from math import exp2

from solver.fair.contract import SERIOUS, Decision

_MIDDLING_LOSS = 0.04  # giving away this share of what was at stake scores 50, and twice it 25
_LEAST_STAKE = 1.0
_FULL_STAKE = 6.0  # less than this is too little to show good play


def skill(choices: Sequence[Decision]) -> int | None:
    """From 0 to 100. None if next to nothing was at stake, or most of the game is still ahead.

    What a short or unfinished game has not shown counts as middling play, unless that would raise
    the figure.
    """
    if not choices:
        return None
    stake = sum(choice.stake for choice in choices)
    cost = sum(choice.cost for choice in choices)
    ahead = choices[-1].ahead
    if (stake < _LEAST_STAKE and cost < SERIOUS) or 2 * stake < ahead:
        return None
    untried = max(ahead, _FULL_STAKE - stake)
    loss = max(cost / stake, (cost + untried * _MIDDLING_LOSS) / (stake + untried))
    return round(100 * exp2(-loss / _MIDDLING_LOSS))


def weight(choices: Sequence[Decision]) -> int:
    """How much a game's figure counts in a mean: the choices that it rests on."""
    return sum(choice.stake > 0 for choice in choices)
