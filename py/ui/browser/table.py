"""Draws the table: a node for each card, moved by transform and animated by CSS."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyscript import document

from engine.cards import Card
from ui.app.view import View
from ui.browser.card import CardNode
from ui.browser.deck import standing_cards
from ui.browser.dom import Node, make, node
from ui.table.faces import CardFace, SlotFace
from ui.table.layout import Layout

_DEAL_STEP_MS = 14
_CARDS_A_LAYER, _MOST_LAYERS = 6, 4  # of the stock's edge, as it is drawn


class TableView:
    def __init__(self) -> None:
        self.table = node("table")
        self.cards = {card: CardNode(card) for card in standing_cards()}
        self.slots: dict[str, Node] = {}
        self._slot_holder = document.getElementById("slots")
        self._slot_faces: dict[str, SlotFace] = {}
        self._resting: list[CardNode] = []
        self._view: View | None = None

    def show(self, view: View) -> None:
        before, self._view = self._view, view
        layout, around = view.table.layout, view.around
        another = not before or before.around.game_id != around.game_id
        painted = not before and self.table.element.getAttribute("data-painted") == around.game_id
        if painted and self.table.element.style.transform:
            self._take_over_likeness(layout)
        elif not before or before.table is not view.table:
            self._show_size(layout)
        if view.slots is not self._slot_faces:
            self._show_slots(view.slots)
        if not before or before.table is not view.table:
            while self._resting:
                self._resting.pop().flag("data-resting", False)
            if stock := layout.slot_of("stock"):
                self._show_stock(self.slots[stock], len(layout.piles[stock].spots))

        if another and view.untouched and not painted:
            self._deal(view)
        elif not before and not painted:
            self._place_at_once(view.cards)
        elif not before or view.cards is not before.cards:
            for card, face in view.cards.items():
                if face is not self.cards[card].face:
                    self.cards[card].draw(face)

    def rest(self) -> None:
        """Until the next move, no card flies again because its node was moved in the page."""
        # Card by card, since a flag on the table would have them all restyled.
        self._resting = [card for card in self.cards.values() if "flown" in card.face.classes]
        for card in self._resting:
            card.flag("data-resting", True)

    def node(self, target: str) -> Node:
        return self.cards.get(target) or self.slots[target]

    def _show_size(self, layout: Layout) -> None:
        self.table.attribute("data-print", layout.print.name)
        before = layout.box(layout.dealt_from).x + layout.card_width / 2 - layout.caption.x
        self.table.style(
            f"--w:{layout.card_width}px;--h:{layout.card_height}px;"
            f"--caption:{layout.caption.width}px;--before-stock:{before}px"
        )

    def _take_over_likeness(self, layout: Layout) -> None:
        """The picture is from a window of another size. Each card sets off from where it shows."""
        seen = [(card, card.element.getBoundingClientRect()) for card in self.cards.values()]
        with self._at_once():
            self._show_size(layout)
            table = self.table.element.getBoundingClientRect()
            for card, box in seen:
                x = box.x - table.x + (box.width - layout.card_width) / 2
                y = box.y - table.y + (box.height - layout.card_height) / 2
                card.set_off_from(x, y, box.width / layout.card_width)

    def _deal(self, view: View) -> None:
        source = view.table.layout.dealt_from
        x, y, _, _ = view.slots[source].box
        dealt = [card for card, face in view.cards.items() if face.pile != source]
        dealt.sort(key=lambda card: (view.cards[card].z, view.cards[card].x))
        squared = {c: view.cards[c]._replace(x=x, y=y, face_up=False) for c in dealt}
        self._place_at_once(view.cards | squared)
        for order, card in enumerate(dealt):
            self.cards[card].draw(view.cards[card])
            self.cards[card].hold_back(order * _DEAL_STEP_MS)

    def _show_stock(self, stock: Node, count: int) -> None:
        stock.attribute("data-count", str(count) if count else None)
        layers = (count + _CARDS_A_LAYER - 2) // _CARDS_A_LAYER
        stock.attribute("data-layers", str(min(layers, _MOST_LAYERS)))

    def _place_at_once(self, faces: dict[Card, CardFace]) -> None:
        with self._at_once():
            for card, face in faces.items():
                self.cards[card].draw(face)

    @contextmanager
    def _at_once(self) -> Iterator[None]:
        self.table.flag("data-still", True)
        yield
        self.table.element.getBoundingClientRect()  # makes the browser settle them here first
        self.table.flag("data-still", False)

    def _show_slots(self, faces: dict[str, SlotFace]) -> None:
        if faces.keys() != self.slots.keys():
            self.slots = {name: Node(make("div", id=f"slot-{name}")) for name in faces}
            self._slot_holder.replaceChildren(*(slot.element for slot in self.slots.values()))
            self._slot_faces = {}
        for name, face in faces.items():
            if self._slot_faces.get(name) == face:
                continue
            slot, (x, y, width, height) = self.slots[name], face.box
            slot.style(f"left:{x}px;top:{y}px;width:{width}px;height:{height}px")
            slot.attribute("class", face.classes)
            slot.attribute("data-slot", name if face.is_pile else None)
            slot.attribute("data-caption", face.caption or None)
            slot.attribute("data-figure", face.figure or None)
        self._slot_faces = faces
