"""The table for the keyboard and a screen reader: names, the focus, and what is said."""

from itertools import cycle

from pyscript import document
from pyscript.ffi import to_js

from engine.cards import Cards
from ui.app.view import View
from ui.browser.dom import Node, by_id, make
from ui.browser.table import TableView
from ui.table.names import LOOSE, Names, names_of
from ui.table.presenter import Table

_SPOKEN_KEPT = 4


class Access:
    def __init__(self, table: TableView) -> None:
        self._table = table
        self._speak = by_id("spoken").append
        self._lines = cycle([make("p") for _ in range(_SPOKEN_KEPT)])
        self._named: Table | None = None
        self._names = Names({}, {})
        self._picked: Cards = ()
        self._focus: Node | None = None

    def show(self, view: View) -> None:
        if view.table is not self._named:
            self._name(view.table)
        if view.picked != self._picked:
            self._show_picked(view.picked)
        self._move_focus(view.focus)

    def say(self, words: str) -> None:
        # A new line each time, so that the same words are said again and none is cut off.
        line = next(self._lines)
        line.textContent = words
        self._speak(line)

    def take_focus(self) -> None:
        if self._focus:
            self._focus.element.focus(to_js({"preventScroll": True}))

    def _name(self, table: Table) -> None:
        cards, slots = self._table.cards, self._table.slots
        old, new = self._names, names_of(table)
        for card in (old.labels.keys() - new.labels.keys()) & cards.keys():
            cards[card].attribute("aria-label", None)
            cards[card].attribute("aria-hidden", "true")
        if self._named and self._named.presenter is not table.presenter:
            old = Names({}, {})  # the slots may be new
        self._named, self._names = table, new

        for target, label in new.labels.items() - old.labels.items():
            node = self._table.node(target)
            node.attribute("aria-label", label)
            if target in cards:
                node.attribute("aria-hidden", None)
        for pile, held in new.holds.items() - old.holds.items():
            owner = self._table.table if pile == LOOSE else slots[pile]
            owner.attribute("aria-owns", " ".join([f"card-{card}" for card in held]) or None)
            if pile != LOOSE:
                alone = "img" if table.layout.role_of(pile) == "label" else "button"
                owner.attribute("role", "group" if held else alone)

    def _show_picked(self, picked: Cards) -> None:
        for card in {*picked, *self._picked} & self._table.cards.keys():
            self._table.cards[card].attribute("aria-pressed", "true" if card in picked else None)
        self._picked = picked

    def _move_focus(self, target: str) -> None:
        """One target is in the tab order. It takes the focus before the last one gives it up."""
        old, new = self._focus, self._table.node(target)
        if old is new:
            return
        self._focus = new
        new.attribute("tabindex", "0")
        if old:
            if document.activeElement == old.element:
                self.take_focus()
            old.attribute("tabindex", None)
