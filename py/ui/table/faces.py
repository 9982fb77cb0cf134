"""How each card and slot is to be drawn, given what is held, hinted at and just moved."""

from collections import defaultdict
from typing import NamedTuple

from engine.cards import Card
from engine.position import TURNS, Move
from ui.table.hand import Hand
from ui.table.layout import Box, Slot, Spot
from ui.table.presenter import Table

_IN_FLIGHT, _IN_HAND = 100, 200  # added to a card's height in its pile


class CardFace(NamedTuple):
    x: float
    y: float
    z: int
    pile: str
    face_up: bool
    classes: str


class SlotFace(NamedTuple):
    box: Box
    is_pile: bool
    classes: str
    caption: str


class Change(NamedTuple):
    """The faces that differ on the next table, with nothing held or hinted at."""

    table: Table
    cards: dict[Card, CardFace]
    slots: dict[str, SlotFace]
    flown: set[Card]


def whole(table: Table) -> Change:
    layout = table.layout
    cards = {card: _card(spot) for card, spot in layout.spots.items()}
    return Change(table, cards, {name: _slot(slot) for name, slot in layout.slots.items()}, set())


def change(last: Change, table: Table) -> Change:
    """Looks only at the piles that differ: a slow phone has no time for all 52 cards."""
    old, new = last.table.layout, table.layout
    cards = {card: _card(new.spots[card]) for card in last.flown}
    flown = set()
    for name, pile in new.piles.items():
        if pile is old.piles[name]:
            continue
        lowest = _IN_FLIGHT
        for card, spot in pile.spots.items():
            was = old.spots[card]
            # A card flies into the pile if it is in sight, and any that lie on it must stay above.
            if spot.z > lowest or (spot.pile != was.pile and spot.look != "buried"):
                lowest = min(spot.z, lowest)
                flown.add(card)
                cards[card] = _card(spot, _IN_FLIGHT, " flown")
            elif spot != was:
                cards[card] = _card(spot)
    slots = {name: _slot(slot) for name, slot in new.slots.items() if slot != old.slots[name]}
    return Change(table, cards, slots, flown)


class Faces:
    """The faces of one game: its changes so far, under the marks of the moment."""

    def __init__(self, first: Change) -> None:
        self.last = first
        self.cards: dict[Card, CardFace] = {}
        self.redrawn: dict[Card, CardFace] = {}  # the cards that the last update may have changed
        self.slots: dict[str, SlotFace] = {}
        self._unmarked_cards = first.cards
        self._unmarked_slots = first.slots

    def update(self, change: Change | None, hand: Hand, hint: Move | None) -> None:
        cards, slots = self._unmarked_cards, self._unmarked_slots
        if change:
            self.last = change
            cards, slots = cards | change.cards, slots | change.slots
        self.redrawn, self._unmarked_cards, self._unmarked_slots = cards, {}, {}
        self.cards = self.cards | cards
        if slots:
            self.slots = self.slots | slots
        if hand.cards or hint:
            self._mark(hand, hint)

    def _mark(self, hand: Hand, hint: Move | None) -> None:
        table = self.last.table
        self.redrawn = self.redrawn.copy()
        for target, marks in _marks(table, hand, hint).items():
            if slot := self.slots.get(target):
                self._unmarked_slots[target] = slot
                self.slots = self.slots | {target: slot._replace(classes=slot.classes + marks)}
                continue
            x, y, z, pile, face_up, classes = self._unmarked_cards[target] = self.cards[target]
            if hand.offset and target in hand.cards:
                x, y, z, pile, face_up, classes = _card(table.layout.spots[target], _IN_HAND)
                x, y = x + hand.offset[0], y + hand.offset[1]
            face = CardFace(x, y, z, pile, face_up, classes + marks)
            self.cards[target] = self.redrawn[target] = face


def _card(spot: Spot, lift: int = 0, classes: str = "") -> CardFace:
    x, y, z, pile, face_up, look = spot
    return CardFace(x, y, z + lift, pile, face_up, f"card {look}{classes}")


def _slot(slot: Slot) -> SlotFace:
    return SlotFace(slot.box, not slot.kind.startswith("button"), f"slot {slot.kind}", slot.caption)


def _marks(table: Table, hand: Hand, hint: Move | None) -> dict[str, str]:
    layout = table.layout
    marks: dict[str, str] = defaultdict(str)
    for card in hand.cards:
        marks[card] += " dragged" if hand.offset else " picked"
    # Several places may make one move; the one where the card ends up is shown.
    for move, place in {move: place for place, move in hand.places.items()}.items():
        shown = table.presenter.pointed_at(table.position, move)[1] or place
        marks[layout.top(shown)] += (
            " over" if move == hand.places.get(hand.over or "") else " place"
        )
    if hint in TURNS:
        turners = [name for name, slot in layout.slots.items() if slot.turns]
        marks[layout.top(turners[-1])] += " hinted"
    elif hint and not hand.cards:
        cards, target = table.presenter.pointed_at(table.position, hint)
        for card in cards:
            marks[card] += " hinted"
        if target:
            marks[layout.top(target)] += " place"
    return marks
