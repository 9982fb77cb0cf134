"""What the fair player knows of a position, and the guesses that it makes at the rest."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.cards import DECK, SUITS, Cards
from engine.klondike.position import Klondike
from engine.klondike.seen import UNSEEN
from solver.klondike.masks import Mask, each, mask_of
from solver.klondike.table import Table


class Spot(NamedTuple):
    """A position as masks and a row of stock cards, before the player looks at a new card."""

    unmoved: Mask
    up: Mask
    row: tuple[Mask, ...]
    waste: int
    turning: Mask = 0  # the stand-in for a card being turned up, which is not yet in `up`


class Sample(NamedTuple):
    """One way that the unseen cards may lie."""

    cards: dict[Mask, Mask]  # for each stand-in
    beneath: dict[Mask, Mask]
    layers: list[Mask]  # the cards that lie on six others, on five, and so on down to one
    bottoms: Mask
    outcomes: dict[tuple[Mask, Mask, Mask], bool]  # of the positions that playouts have passed


class View:
    """Stand-ins take the unseen cards' places, in the order of a new deck.

    That gives a whole position for the engine to play on, which says nothing of the real one.
    """

    def __init__(self, seen: Klondike) -> None:
        face_up = (*seen.columns, seen.waste, *map(seen.foundation, SUITS))
        known = {card for cards in (*face_up, *seen.hidden, seen.stock) for card in cards}
        unseen = [card for card in DECK if card not in known]
        self.unseen = mask_of(unseen)

        def filled(cards: Cards) -> Cards:
            return tuple(unseen.pop() if card == UNSEEN else card for card in cards)

        hidden = tuple(map(filled, seen.hidden))
        self.position = replace(seen, hidden=hidden, stock=filled(seen.stock))
        self.table = Table(self.position)
        self.depth = {card: n for pile in self.table.piles for n, card in enumerate(pile)}
        self._stand_ins = list(each(self.unseen))

    def spot(self, position: Klondike) -> Spot:
        """For a later position with the same stand-ins, at most one of which is in a column."""
        table = Table(position)
        turning = table.up & self.unseen
        return Spot(
            table.unmoved | turning, table.up ^ turning, tuple(table.row), table.waste, turning
        )

    def sample(self, chance: Random) -> Sample:
        shuffled = self._stand_ins.copy()
        chance.shuffle(shuffled)
        cards = dict(zip(self._stand_ins, shuffled, strict=True))
        beneath = {}
        layers = [0] * max(map(len, self.table.piles), default=1)
        for pile in self.table.piles:
            under = 0
            for depth, place in enumerate(pile):
                card = cards.get(place, place)
                beneath[card] = under
                layers[depth] |= card
                under = card
        return Sample(cards, beneath, layers[:0:-1], layers[0], {})
