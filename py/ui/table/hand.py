"""The cards that the player holds, picked up or dragged. Pointer and keyboard share it."""

from typing import NamedTuple

from engine.cards import Card, Cards
from engine.position import Move
from ui.table.drops import Aim
from ui.table.gestures import Point
from ui.table.layout import Layout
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

    @property
    def marks(self) -> object:
        """Changes whenever what the table marks for this hand does."""
        return self.cards, self.touched, self.offset is None, self.over

    def carried(self, layout: Layout) -> dict[Card, Point]:
        """Where each dragged card is."""
        if self.offset is None:
            return {}
        (across, down), spots = self.offset, layout.spots
        return {card: (spots[card].x + across, spots[card].y + down) for card in self.cards}

    def let_go(self) -> None:
        self.cards, self.places, self.offset, self.over, self._aim = (), {}, None, None, None
        self.landings, self.touched = {}, None

    def pick_up(self, table: Table, card: Card, dragging: bool = False) -> None:
        presenter, position, layout = table
        self.cards = presenter.handling.lift(position, card)
        self.places = presenter.handling.places(position, card, dragging) if self.cards else {}
        # Several places may make one move.
        self.landings = {
            move: layout.top(presenter.handling.pointed_at(position, move)[1] or place)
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

        free = target not in layout.slots and presenter.handling.lift(position, target)
        if free and (move := presenter.handling.tap(position, target, picking or bool(held))):
            return Reaction(move)
        if held and not (may_swap and free and _is_worth_picking(table, target)):
            return _misfit(table, held[0], target)
        if target in layout.slots:
            return Reaction()
        if free and (picking or held):
            self.pick_up(table, target)
            return Reaction(words=_("Picked up the {card}.", card=named(target)))
        return _unmoved(table, target)

    def send(self, table: Table, target: str, key: str) -> Reaction:
        """To the slot that has this key, or with "f" to wherever the game sends a card."""
        presenter, position, layout = table
        keyed = [name for name, slot in layout.slots.items() if slot.key == key]
        card = self.cards[0] if self.cards else target
        if not (keyed or key == "f"):
            return Reaction()
        if card not in layout.spots:
            return Reaction(objection=_("Go to a card first."))
        if not presenter.handling.lift(position, card):
            return _unmoved(table, card)
        if keyed:
            places = presenter.handling.places(position, card, dragging=False)
            place, moves = keyed[0], [places[name] for name in keyed if name in places][:1]
        else:
            place, moves = presenter.handling.send(position, card)
        if len(moves) > 1:
            self.pick_up(table, card)
            choose = _("The {card} has more than one partner. Choose one.", card=named(card))
            return Reaction(objection=choose)
        return Reaction(moves[0]) if moves else _misfit(table, card, place)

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
            return Reaction(places[target]) if target in places else _misfit(table, card, target)
        if not places:
            return _unmoved(table, card)
        return Reaction(objection=_("Let go of the {card} on a marked place.", card=named(card)))


def turn_stock(table: Table) -> Reaction:
    if turn := table.position.turn():
        return Reaction(turn)
    return _unmoved(table, None) if table.layout.slot_of("stock") else Reaction()


def _is_worth_picking(table: Table, card: Card) -> bool:
    """A tap on a foundation whose card cannot come down was meant to put a card there."""
    presenter, position, layout = table
    at_home = layout.role_of(layout.pile_of(card)) == "foundation"
    return not at_home or bool(presenter.handling.places(position, card, dragging=False))


def _misfit(table: Table, card: Card, target: str) -> Reaction:
    presenter, position, layout = table
    reason = presenter.handling.misfit(position, card, layout.pile_of(target), target)
    return Reaction(objection=reason, refused=card)


def _unmoved(table: Table, card: Card | None) -> Reaction:
    text, shaken = table.presenter.handling.refusal(table.position, card)
    return Reaction(objection=text, refused=shaken)
