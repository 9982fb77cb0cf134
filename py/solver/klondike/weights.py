"""What makes a position look promising. Weights only order the search, and never prune it."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from solver.klondike.masks import (
    ALL,
    KINGS,
    PARENTS,
    RANK_BITS,
    SUIT,
    Mask,
    fitting,
    foundations,
    room,
)
from solver.klondike.table import MaskTable


class Weights(NamedTuple):
    # Gains, for moving a card for the first time:
    piled: float  # any card from a pile,
    depth: float  # times the square of the number of cards beneath it,
    blocking: float  # for each parent or lower card of its suit beneath it;
    stock: float  # any card from the stock,
    rank: float  # times the ranks by which it is above a seven.
    # Gains, for each of these in the position:
    home: float  # a card at home,
    room: float  # a card whose pair has room,
    movable: float  # a pinned or offered card that has somewhere to go.
    # Costs, for each of these on the way:
    turn: float  # a draw or recycle,
    build: float  # a card built.
    # Costs, times the square root of the number of positions found so far with:
    same_piles: float
    same_stock: float

    def gains(self, table: MaskTable) -> dict[Mask, float]:
        """What moving each unmoved card is worth."""
        gains = {
            card: self.stock + self.rank * ((card.bit_length() - 1) // RANK_BITS - 6)
            for card in table.row
        }
        for pile in table.piles:
            for depth, card in enumerate(pile):
                blocked = sum(pile[:depth]) & (PARENTS[card] | SUIT[card] & card - 1)
                gains[card] = (
                    self.piled + self.depth * depth * depth + self.blocking * blocked.bit_count()
                )
        return gains

    def rater(self, table: MaskTable) -> Callable[[float, Mask, Mask, Mask], float]:
        """A function that rates each position that one search finds. The lowest goes first."""
        stock, per_home, per_room, per_movable = table.stock, self.home, self.room, self.movable
        same_piles, same_stock = self.same_piles, self.same_stock
        piles_found: dict[Mask, int] = {}
        stocks_found: dict[Mask, int] = {}

        def priority(cost: float, unmoved: Mask, up: Mask, offered: Mask) -> float:
            home = ALL ^ (unmoved | up)
            pinned = up & unmoved
            roomy = room(up, up ^ pinned)
            welcome = foundations(home)[0] | fitting(roomy, pinned | up & KINGS)
            left = unmoved & stock
            piles = unmoved ^ left
            piles_found[piles] = piles_count = piles_found.get(piles, 0) + 1
            stocks_found[left] = stock_count = stocks_found.get(left, 0) + 1
            return (
                cost
                - per_home * home.bit_count()
                - per_room * roomy.bit_count()
                - per_movable * (welcome & (pinned | offered)).bit_count()
                + same_piles * sqrt(piles_count)
                + same_stock * sqrt(stock_count)
            )

        return priority


# By the number of cards drawn. tools/fit_weights.py fits them.
QUICK = {
    1: Weights(2.02, 0.21, 2.28, 5.87, 0.05, 0.77, 0.25, 0.52, 1.85, 0.49, 0.91, 0.35),
    3: Weights(2.27, 0.18, 2.05, 3.87, 0.03, 1.02, 0.12, 0.43, 2.02, 0.81, 1.19, 1.97),
}
THOROUGH = {
    1: Weights(-1.06, 0.1, 2.47, 1.53, -0.11, 2.7, 1.01, -1.67, 0.45, 0.93, 2.6, 4.03),
    3: Weights(-0.81, 0.09, 3.64, 2.03, -0.01, 2.09, 1.05, -1.27, 0.21, 1.28, 3.42, 4.08),
}
