"""A position as masks: where a search starts, and what stays the same throughout."""

from typing import NamedTuple

from engine.klondike.position import Klondike
from solver.klondike.masks import ALL, BIT, KINGS, Mask, foundations, mask_of
from solver.klondike.stock import offer


class Step(NamedTuple):
    """A card goes home or is built. Where it comes from follows from the position."""

    card: Mask
    home: bool


class MaskTable:
    def __init__(self, position: Klondike) -> None:
        self.draw = position.draw
        self.recycles = position.recycles_left
        self.row = [BIT[card] for card in position.waste + position.stock[::-1]]
        self.waste = len(position.waste)
        self.stock = sum(self.row)
        self.offered = offer(self.row, self.waste, self.draw)
        # The unmoved cards of each column, from the bottom up to the pinned one.
        self.piles = [
            [BIT[card] for card in hidden + column[:1]]
            for hidden, column in zip(position.hidden, position.columns, strict=True)
            if column
        ]
        self.beneath = {
            card: under
            for pile in self.piles
            for card, under in zip(pile, [0, *pile], strict=False)
        }
        self.bottoms = sum(pile[0] for pile in self.piles)
        # Once face up, these count as built: else one position would have two sets of masks.
        self._bottom_kings = self.bottoms & KINGS
        self.up = sum(map(mask_of, position.columns))
        self.unmoved = self.stock + sum(self.beneath) - (self.up & self._bottom_kings)

    def after(self, unmoved: Mask, up: Mask, card: Mask, home: bool) -> tuple[Mask, Mask]:
        """Make a step that is known to be legal."""
        if card & unmoved:
            if card & up:
                turned_up = self.beneath[card]
                up |= turned_up
                unmoved ^= turned_up & self._bottom_kings
            unmoved ^= card
        return unmoved, up & ~card if home else up | card

    def settle(self, unmoved: Mask, up: Mask) -> tuple[Mask, Mask]:
        """Send home every safe card in the columns. Whatever lies on one is safe too."""
        while safe := foundations(ALL ^ (unmoved | up))[1] & up:
            unmoved, up = self.after(unmoved, up, safe & -safe, True)
        return unmoved, up
