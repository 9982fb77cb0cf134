"""The cards that the player holds, picked up or dragged. Pointer and keyboard share it."""

from typing import NamedTuple

from engine.cards import Card, Cards
from engine.position import Move
from ui.table.gestures import Point
from ui.table.layout import Box
from ui.table.presenter import Table
from ui.text.cards import named
from ui.text.language import _

_PUT_BACK = 0.6  # a card dropped with this share of it over its own place has not moved


class Reaction(NamedTuple):
    move: Move | None = None
    words: str = ""  # for a screen reader
    objection: str = ""  # for everyone: why no move was made
    refused: str | None = None  # the target that shakes its head


class Hand:
    def __init__(self) -> None:
        self.cards: Cards = ()
        self.places: dict[str, Move] = {}
        self.offset: Point | None = None  # while dragging
        self.over: str | None = None
        self._zones: dict[str, Box] = {}

    def let_go(self) -> None:
        self.cards, self.places, self.offset, self.over = (), {}, None, None

    def tap(self, table: Table, target: str | None, picking: bool) -> Reaction:
        presenter, position, layout = table
        held, places = self.cards, self.places
        self.let_go()
        if target is None or target in held[:1]:
            return Reaction(words=_("Put back.") if held else "")
        if move := places.get(target) or places.get(layout.pile_of(target)):
            return Reaction(move)
        if target in layout.slots and layout.slots[target].turns:
            return turn_stock(table)

        miss = presenter.misfit(held[0]) if held else ""
        if target in layout.slots:
            return Reaction(objection=miss, refused=held[0] if held else None)
        if not presenter.lift(position, target):
            return _covered(target)
        if move := presenter.tap(position, target, picking):
            return Reaction(move)
        if not picking:
            return Reaction(
                objection=_("The {card} has nowhere to go.", card=named(target)), refused=target
            )
        self.pick_up(table, target)
        return Reaction(words=_("Picked up the {card}.", card=named(target)), objection=miss)

    def send(self, table: Table, target: str, key: str) -> Reaction:
        card = self.cards[0] if self.cards else target
        if card not in table.layout.spots:
            return Reaction(objection=_("Go to a card first."))
        if not table.presenter.lift(table.position, card):
            return _covered(card)
        if move := table.presenter.send(table.position, card, key):
            return Reaction(move)
        return Reaction(objection=table.presenter.misfit(card), refused=card)

    def grab(self, table: Table, target: str | None) -> bool:
        self.let_go()
        if target in table.layout.spots:
            self.pick_up(table, target)
        self._zones = {place: table.layout.zone(place) for place in self.places}
        return bool(self.cards)

    def carry(self, table: Table, offset: Point) -> None:
        if offset == self.offset:  # as it mostly is on letting go
            return
        self.offset = offset
        home = table.layout.box(self.cards[0])
        box = home._replace(x=home.x + offset[0], y=home.y + offset[1])
        overlap, place = max(((box.overlap(z), p) for p, z in self._zones.items()), default=(0, ""))
        at_home = box.overlap(home) > _PUT_BACK * home.width * home.height
        self.over = place if overlap and not at_home else None

    def drop(self) -> Reaction:
        move = self.places[self.over] if self.over else None
        self.let_go()
        return Reaction(move)

    def pick_up(self, table: Table, card: Card) -> None:
        self.cards = table.presenter.lift(table.position, card)
        self.places = table.presenter.places(table.position, card) if self.cards else {}


def _covered(card: Card) -> Reaction:
    return Reaction(objection=_("The {card} is covered.", card=named(card)), refused=card)


def turn_stock(table: Table) -> Reaction:
    if turn := table.position.turn():
        return Reaction(turn)
    return Reaction(objection=_("The stock cannot be turned any more."), refused="stock")
