"""How each card and slot is to be drawn, given what is held, hinted at and just moved."""

from collections import defaultdict
from typing import NamedTuple

from engine.cards import Card
from engine.position import TURNS, Move
from ui.table.hand import Hand
from ui.table.layout import Box, Spots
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


class Faces:
    """Works out anew only the cards that have changed: a slow phone has no time for all 52."""

    def __init__(self) -> None:
        self.cards: dict[Card, CardFace] = {}
        self.redrawn: dict[Card, CardFace] = {}  # the cards that the last update may have changed
        self.slots: dict[str, SlotFace] = {}
        self._table: Table | None = None
        self._marks: dict[str, str] = {}
        self._flown: set[Card] = set()

    def update(self, table: Table, hand: Hand, hint: Move | None, another_game: bool) -> None:
        marks = _marks(table, hand, hint)
        changed = {*marks, *self._marks}
        if table is not self._table or another_game:
            changed |= self._turn_to(table, another_game)
        self._marks = marks

        spots, slots = table.layout.spots, table.layout.slots
        self.redrawn = {card: self._card(card, table, hand) for card in changed if card in spots}
        self.cards = self.cards | self.redrawn
        if another_game:
            self.slots = {name: self._slot(name, table) for name in slots}
        elif names := changed.intersection(slots):
            self.slots = self.slots | {name: self._slot(name, table) for name in names}

    def _turn_to(self, table: Table, another_game: bool) -> set[str]:
        """Returns the cards and slots that differ from those of the last table."""
        before, self._table = self._table, table
        landed, self._flown = self._flown, set()
        new = table.layout
        if before is None or another_game:
            return {*new.spots, *new.slots}

        old, changed = before.layout, landed
        for name, pile in new.piles.items():
            if pile is not old.piles[name]:
                self._compare(pile.spots, old.spots, changed)
        if new.slots is not old.slots:
            changed.update(name for name, slot in new.slots.items() if slot != old.slots[name])
        return changed

    def _compare(self, pile: Spots, old: Spots, changed: set[str]) -> None:
        """Cards that come into the pile in sight fly, and so must any that lie on them."""
        lowest = _IN_FLIGHT
        for card, spot in pile.items():
            was = old[card]
            if spot is was and spot.z <= lowest:
                continue
            if spot.z > lowest or (spot.pile != was.pile and spot.look != "buried"):
                lowest = min(spot.z, lowest)
                self._flown.add(card)
                changed.add(card)
            elif spot != was:
                changed.add(card)

    def _card(self, card: Card, table: Table, hand: Hand) -> CardFace:
        x, y, z, pile, face_up, look = table.layout.spots[card]
        classes = f"card {look}{self._marks.get(card, '')}"
        if hand.offset and card in hand.cards:
            x, y, z = x + hand.offset[0], y + hand.offset[1], z + _IN_HAND
        elif card in self._flown:
            z, classes = z + _IN_FLIGHT, f"{classes} flown"
        return CardFace(x, y, z, pile, face_up, classes)

    def _slot(self, name: str, table: Table) -> SlotFace:
        slot = table.layout.slots[name]
        classes = f"slot {slot.kind}{self._marks.get(name, '')}"
        is_pile = not slot.kind.startswith("button")
        return SlotFace(slot.box, is_pile, classes, slot.caption)


def _marks(table: Table, hand: Hand, hint: Move | None) -> dict[str, str]:
    if not (hand.cards or hint):
        return {}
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
