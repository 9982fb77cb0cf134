"""What makes a position bad, for the search and for the fair player."""

from typing import NamedTuple


class Costs(NamedTuple):
    column: int
    hidden: int
    hidden_squared: int
    covering: int
    base: int
    long_run: int
    other_suit: int
    on_higher: int
    on_lower: int
    disorder: int
    move: int
    deal: int
    fill: int


SEARCH = Costs(320, 30, 0, 0, 0, 0, 200, 380, 380, 0, 2, 0, 0)
FAIR = Costs(140, 30, 0, 80, 0, 0, 40, 70, 100, 0, 1, 100, 100)
