"""How each card and slot is to be drawn, given what is held, hinted at and just moved."""

from collections import defaultdict
from typing import NamedTuple

from engine.cards import Card
from engine.position import TURNS, Move
from ui.table.hand import Hand
from ui.table.layout import Box, Layout, Slot, Spot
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
    figure: str


class Faces(NamedTuple):
    layout: Layout
    cards: dict[Card, CardFace]
    slots: dict[str, SlotFace]
    flown: set[Card]  # those that came to their piles last


def resting(layout: Layout, before: Faces | None) -> Faces:
    """With nothing held or hinted at. `before` is of the same game; most piles are as they were."""
    if before is None:
        cards = {card: _card(spot) for card, spot in layout.spots.items()}
        return Faces(layout, cards, {name: _slot(s) for name, s in layout.slots.items()}, set())
    old = before.layout
    cards = before.cards | {card: _card(layout.spots[card]) for card in before.flown}
    flown, waste = set(), old.slot_of("waste")
    for name, pile in layout.piles.items():
        if pile is old.piles[name]:
            continue
        lowest = _IN_FLIGHT
        face_down = not any(spot.face_up for spot in pile.spots.values())
        for card, spot in pile.spots.items():
            was = old.spots[card]
            if face_down and was.pile == waste and was.look != "buried":
                # It keeps its height until it has turned over, or the fan would be seen to restack.
                flown.add(card)
                cards[card] = _card(spot._replace(z=was.z), _IN_FLIGHT, " flown")
                continue
            # A card flies into the pile if it is in sight, and any that lie on it must stay above.
            if spot.z > lowest or (spot.pile != was.pile and spot.look != "buried"):
                lowest = min(spot.z, lowest)
                flown.add(card)
                way = " flown leftwards" if spot.x < was.x else " flown rightwards"
                cards[card] = _card(spot, _IN_FLIGHT, way)
            elif spot != was:
                cards[card] = _card(spot)
    same = layout.slots == old.slots
    slots = before.slots if same else {name: _slot(s) for name, s in layout.slots.items()}
    return Faces(layout, cards, slots, flown)


def marked(
    faces: Faces, table: Table, hand: Hand, hint: Move | None
) -> tuple[dict[Card, CardFace], dict[str, SlotFace]]:
    """The faces with what is held and hinted at."""
    if not (hand.cards or hint):
        return faces.cards, faces.slots
    cards, slots = faces.cards.copy(), faces.slots
    carried = hand.carried(table.layout)
    for target, marks in _marks(table, hand, hint).items():
        if slot := slots.get(target):
            slots = slots | {target: slot._replace(classes=slot.classes + marks)}
            continue
        x, y, z, pile, face_up, classes = cards[target]
        if target in carried:
            x, y, z, pile, face_up, classes = _card(table.layout.spots[target], _IN_HAND)
            x, y = carried[target]
        cards[target] = CardFace(x, y, z, pile, face_up, classes + marks)
    return cards, slots


def _card(spot: Spot, lift: int = 0, classes: str = "") -> CardFace:
    x, y, z, pile, face_up, look, dimmed = spot
    blocked = " blocked" if dimmed else ""
    return CardFace(x, y, z + lift, pile, face_up, f"card {look}{blocked}{classes}")


def _slot(slot: Slot) -> SlotFace:
    is_pile = slot.role not in ("button", "label")
    return SlotFace(slot.box, is_pile, f"slot {slot.role} {slot.sign}", slot.caption, slot.figure)


def _marks(table: Table, hand: Hand, hint: Move | None) -> dict[str, str]:
    layout = table.layout
    marks: dict[str, str] = defaultdict(str)
    for card in hand.cards:
        marks[card] += " dragged" if hand.offset else " picked"
    for move, landing in hand.landings.items():
        marks[landing] += " over" if move == hand.places.get(hand.over or "") else " place"
    if hint in TURNS:
        turners = [name for name, slot in layout.slots.items() if slot.turns]
        marks[layout.top(turners[-1])] += " hinted"
    elif hint and not hand.cards:
        cards, target = table.presenter.handling.pointed_at(table.position, hint)
        for card in cards:
            marks[card] += " hinted"
        if target:
            marks[layout.top(target)] += " place"
    return marks
