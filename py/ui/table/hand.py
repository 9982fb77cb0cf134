"""The cards that the player holds, picked up or dragged. Pointer and keyboard share it."""

from typing import NamedTuple

from engine.cards import Card, Cards
from engine.position import Move
from ui.table.drops import Aim
from ui.table.gestures import Point
from ui.table.presenter import Table
from ui.text.cards import named
from ui.text.language import _


class Reaction(NamedTuple):
    move: Move | None = None
    words: str = ""  # for a screen reader
    objection: str = ""  # for everyone: why no move was made
    refused: str | None = None  # the card or slot to shake


class Hand:
    def __init__(self) -> None:
        self.cards: Cards = ()
        self.places: dict[str, Move] = {}
        self.landings: dict[Move, str] = {}  # where the cards would end up
        self.offset: Point | None = None  # while dragging
        self.over: str | None = None  # the legal place that a drop now would choose
        self.touched: Card | None = None  # pressed and not dragged, for the stock planner's preview
        self._aim: Aim | None = None

    @property
    def card(self) -> Card | None:
        """The one that the player has hold of."""
        return self.cards[0] if self.cards else self.touched

    def let_go(self) -> None:
        self.cards, self.places, self.offset, self.over, self._aim = (), {}, None, None, None
        self.landings, self.touched = {}, None

    def pick_up(self, table: Table, card: Card, dragging: bool = False) -> None:
        presenter, position, layout = table
        self.cards = presenter.lift(position, card)
        self.places = presenter.places(position, card) if self.cards else {}
        if self.cards and dragging:
            self.places = presenter.more_places(position, card) | self.places
        # Several places may make one move.
        self.landings = {
            move: layout.top(presenter.pointed_at(position, move)[1] or place)
            for move, place in {move: place for place, move in self.places.items()}.items()
        }

    def tap(
        self, table: Table, target: str | None, picking: bool, may_swap: bool = False
    ) -> Reaction:
        """With `may_swap`, a card that does not take those in hand is picked up in their place."""
        presenter, position, layout = table
        held, places = self.cards, self.places
        self.let_go()
        if target is None or target in (held[:1] if may_swap else held):
            return Reaction(words=_("Put back.") if held else "")
        if move := places.get(target) or places.get(layout.pile_of(target)):
            return Reaction(move)
        if layout.turns(target):
            return turn_stock(table)

        free = target not in layout.slots and presenter.lift(position, target)
        if free and (move := presenter.tap(position, target, picking or bool(held))):
            return Reaction(move)
        if held and not (may_swap and free and _is_worth_picking(table, target)):
            return _refusal(table, held[0], target)
        if target in layout.slots:
            return Reaction()
        if not free:
            return _covered(target)
        if picking or held:
            self.pick_up(table, target)
            return Reaction(words=_("Picked up the {card}.", card=named(target)))
        if presenter.places(position, target):
            return Reaction(objection=_("Drag the {card} to bring it back.", card=named(target)))
        return _nowhere(target)

    def send(self, table: Table, target: str, key: str) -> Reaction:
        presenter, position, layout = table
        card = self.cards[0] if self.cards else target
        if card not in layout.spots:
            return Reaction(objection=_("Go to a card first."))
        if not presenter.lift(position, card):
            return _covered(card)
        place, moves = presenter.send(position, card, key)
        if len(moves) > 1:
            self.pick_up(table, card)
            choose = _("The {card} has more than one partner. Choose one.", card=named(card))
            return Reaction(objection=choose)
        return Reaction(moves[0]) if moves else _refusal(table, card, place)

    def grab(self, table: Table, target: str | None, grip: Point) -> bool:
        self.let_go()
        if target in table.layout.spots:
            self.pick_up(table, target, dragging=True)
        if self.cards:
            self._aim = Aim(table, self.cards[0], grip, self.places)
        return bool(self.cards)

    def carry(self, offset: Point) -> None:
        assert self._aim
        target = self._aim.at(offset)
        self.offset, self.over = offset, target if target in self.places else None

    def drop(self, table: Table, flicked: bool) -> Reaction:
        aim, offset, card, places = self._aim, self.offset, self.cards[0], self.places
        assert aim and offset
        self.let_go()
        target = (flicked and aim.flicked(offset)) or aim.at(offset)
        if target == aim.origin:
            return Reaction()
        if target is not None:
            return Reaction(places[target]) if target in places else _refusal(table, card, target)
        if not places:
            return _nowhere(card)
        return Reaction(objection=_("Let go of the {card} on a marked place.", card=named(card)))


def turn_stock(table: Table) -> Reaction:
    if turn := table.position.turn():
        return Reaction(turn)
    return Reaction(objection=_("The stock cannot be turned any more."), refused="stock")


def _is_worth_picking(table: Table, card: Card) -> bool:
    """A tap on a foundation whose card cannot come down was meant to put a card there."""
    presenter, position, layout = table
    slot = layout.slots.get(layout.pile_of(card))
    return not (slot and slot.kind == "foundation") or bool(presenter.places(position, card))


def _refusal(table: Table, card: Card, target: str) -> Reaction:
    presenter, position, layout = table
    reason = presenter.misfit(position, card, layout.pile_of(target), target)
    return Reaction(objection=reason, refused=card)


def _covered(card: Card) -> Reaction:
    return Reaction(objection=_("The {card} is covered.", card=named(card)), refused=card)


def _nowhere(card: Card) -> Reaction:
    return Reaction(objection=_("The {card} has nowhere to go.", card=named(card)), refused=card)
