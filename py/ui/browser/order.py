"""Keeps the cards in the page in the order in which they lie, since not all heed `aria-owns`."""

from collections.abc import Callable

from pyscript import document

from engine.cards import Card
from ui.browser.deck import standing_cards
from ui.browser.dom import Element, by_id
from ui.browser.table import TableView
from ui.table.layout import Layout
from ui.table.names import Place, reading_order, reordering


class ReadingOrder:
    def __init__(self, table: TableView) -> None:
        self._cards = table.cards
        self._parent, self._end = table.table.element, by_id("ghost")
        # Any other way of moving an element ends its flight, and so has to wait for a rest.
        self._move_in_flight = getattr(self._parent, "moveBefore", None)
        self.behind = False  # whether it is waiting for one
        self._layout: Layout | None = None
        self._order: list[Place] = []

    @property
    def cards(self) -> list[Card]:
        return [card for _pile, card in self._order]

    def show(self, layout: Layout, another_game: bool) -> None:
        if another_game:  # it may have other cards, or the picture may have put them in order
            piles = {card: pile for pile, card in reading_order(layout)}
            self._order = [(piles[card], card) for card in standing_cards()]
        if layout is not self._layout:
            self._layout = layout
            if self._move_in_flight:
                self._arrange(self._move_in_flight)
            else:
                self.behind = True

    def catch_up(self) -> None:
        focused, self.behind = document.activeElement, False
        self._arrange(self._parent.insertBefore)
        if document.activeElement != focused:
            focused.focus()

    def _arrange(self, move: Callable[[Element, Element], object]) -> None:
        assert self._layout
        old, self._order = self._order, reading_order(self._layout)
        for card, before in reordering(old, self._order):
            move(self._cards[card].element, self._cards[before].element if before else self._end)
