"""What makes a column bad, for the search and for the fair player.

The figures are round numbers, chosen by trial on other deals than the benchmarks report.
"""

from typing import NamedTuple


class Costs(NamedTuple):
    column: int  # that is not empty
    hidden: int  # for each face-down card,
    hidden_squared: int  # and for their number squared
    covering: int  # for having any
    base: int  # if it has none, for each rank that its first card is below a King
    long_run: int  # off, for each pair of cards in one run
    other_suit: int  # for a card on the next rank of another suit,
    on_higher: int  # on a higher rank than that,
    on_lower: int  # and on any other
    depth: int  # times the root of the moves that would empty it
    move: int
    deal: int
    # The fair player's alone.
    fill: int = 0  # for each empty column that a deal needs filled
    next_move: int = 0  # off, when a card turns up, for each rank that can still be tidied
    variety: int = 0  # and for each rank on offer to the new card


SEARCH = Costs(250, 200, 15, 0, 5, 5, 330, 250, 250, 190, 15, -100)
FAIR = Costs(230, 27, -2, 100, 0, 2, 95, 32, 45, 25, 1, 320, 55, 130, 22)
