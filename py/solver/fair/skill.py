"""One figure for a game, from the winning chances that the player's choices gave away."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

_LEAST_STAKE = 1.0
_USUAL_LOSS = 0.03
_BENEFIT = 2.0


class Choice(NamedTuple):
    """The moves from one new card to the next."""

    chance: float  # to win, before them
    cost: float


def skill(choices: Sequence[Choice]) -> int | None:
    """From 0 to 100. None if too little was ever at stake."""
    stake = sum(choice.chance for choice in choices)
    if stake < _LEAST_STAKE:
        return None
    loss = (sum(choice.cost for choice in choices) + _BENEFIT * _USUAL_LOSS) / (stake + _BENEFIT)
    return round(100 * exp(-0.7 * loss / _USUAL_LOSS))
