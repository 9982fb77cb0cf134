"""All that differs between the Klondike variants."""

from typing import NamedTuple

from engine.klondike.scoring import STANDARD, VEGAS, Scoring


class Rules(NamedTuple):
    draw: int  # cards a turn
    recycles: int | None  # one fewer than the passes through the stock; None for no limit
    scoring: Scoring


TURN_3 = Rules(3, None, STANDARD)
TURN_1 = Rules(1, None, STANDARD._replace(recycle=-100))
VEGAS_3 = Rules(3, 2, VEGAS)
VEGAS_1 = Rules(1, 0, VEGAS)

RULES = {"k3": TURN_3, "k1": TURN_1, "v3": VEGAS_3, "v1": VEGAS_1}
