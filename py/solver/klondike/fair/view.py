"""What the fair player knows of a position, and the guesses that it makes at the rest."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.cards import DECK, SUITS, Cards
from engine.klondike.position import Klondike
from engine.seen import UNSEEN
from solver.fair.view import shuffled
from solver.klondike.masks import Mask, each, mask_of
from solver.klondike.stock import offer
from solver.klondike.table import MaskTable


class MaskSpot(NamedTuple):
    """A position as masks and a row of stock cards, before the player looks at a new card."""

    unmoved: Mask
    up: Mask
    row: tuple[Mask, ...]
    waste: int
    turning: Mask = 0  # the stand-in for a card being turned up, which is not yet in `up`


class Stock:
    """The row of stock cards. Playouts take the same few again and again, so offers are kept."""

    def __init__(self, row: list[Mask], draw: int) -> None:
        self.row, self.draw, self.cards = row, draw, sum(row)
        self.place = {card: index for index, card in enumerate(row)}
        self._offers: dict[int, Mask] = {}

    def offer(self, unmoved: Mask, boundary: int) -> Mask:
        """What comes up when the waste ends before that place in the whole row."""
        left = unmoved & self.cards
        if self.draw == 1:
            return left
        offered = self._offers.get(key := left << 5 | boundary)
        if offered is None:
            waste = [card for card in self.row[:boundary] if card & left]
            rest = [card for card in self.row[boundary:] if card & left]
            offered = self._offers[key] = offer(waste + rest, len(waste), self.draw)
        return offered


class Sample(NamedTuple):
    """One way that the unseen cards may lie."""

    cards: dict[Mask, Mask]  # for each stand-in
    beneath: dict[Mask, Mask]
    layers: list[Mask]  # the cards that lie on six others, on five, and so on down to one
    bottoms: Mask
    stock: Stock
    outcomes: dict[tuple[Mask, Mask, Mask], bool]  # of the positions that playouts have passed


class MaskView:
    """Stand-ins take the unseen cards' places, in the order of a new deck."""

    def __init__(self, seen: Klondike) -> None:
        face_up = (*seen.columns, seen.waste, *map(seen.foundation, SUITS))
        known = {card for cards in (*face_up, *seen.hidden, seen.stock) for card in cards}
        unseen = [card for card in DECK if card not in known]
        self.unseen = mask_of(unseen)

        def filled(cards: Cards) -> Cards:
            return tuple(unseen.pop() if card == UNSEEN else card for card in cards)

        hidden = tuple(map(filled, seen.hidden))
        self.position = replace(seen, hidden=hidden, stock=filled(seen.stock))
        self.table = MaskTable(self.position)
        self.face_down = (self.unseen & ~self.table.stock).bit_count()
        self.depth = {card: n for pile in self.table.piles for n, card in enumerate(pile)}
        self._stand_ins = list(each(self.unseen))
        self._stock = Stock(self.table.row, self.table.draw)

    def spot(self, later: Klondike) -> MaskSpot:
        """At most one of the stand-ins is in a column."""
        table = MaskTable(later)
        turning = table.up & self.unseen
        return MaskSpot(
            table.unmoved | turning, table.up ^ turning, tuple(table.row), table.waste, turning
        )

    def sample(self, chance: Random) -> Sample:
        cards = dict(zip(self._stand_ins, shuffled(self._stand_ins, chance), strict=True))
        beneath = {}
        layers = [0] * max(map(len, self.table.piles), default=1)
        for pile in self.table.piles:
            under = 0
            for depth, place in enumerate(pile):
                card = cards.get(place, place)
                beneath[card] = under
                layers[depth] |= card
                under = card
        stock = self._stock
        if self.unseen & self.table.stock:
            stock = Stock([cards.get(card, card) for card in self.table.row], self.table.draw)
        return Sample(cards, beneath, layers[:0:-1], layers[0], stock, {})
