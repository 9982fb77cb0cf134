"""Why a Pyramid move is worth making."""

from collections.abc import Collection, Sequence
from functools import reduce

from engine.cards import Card
from engine.position import DRAW, TURNS, Move
from engine.pyramid.position import COVERS, Pyramid, cards_of
from ui.text.cards import named
from ui.text.language import _


def deed(position: Pyramid, move: Move) -> str:
    if move in TURNS:
        return _("turning the stock") if move == DRAW else _("turning the waste over")
    card, *other = map(named, cards_of(move))
    if other:
        return _("removing the {card} and the {other}", card=card, other=other[0])
    return _("removing the {card}", card=card)


def instruction(position: Pyramid, move: Move) -> str:
    card, *other = map(named, cards_of(move))
    if other:
        return _("Remove the {card} and the {other}.", card=card, other=other[0])
    return _("Remove the {card}.", card=card)


def reason(position: Pyramid, line: tuple[Move, ...], seen: Collection[Card]) -> str:
    if line[0] in TURNS:
        return _of_turning(position, line, seen)
    after, events = position.play(line[0])
    if after.won:
        return _("It wins the game.")
    if len(events) > 1:
        return _("It clears a row.")
    freed = [card for card in after.free_cards() if card not in position.free_cards()]
    used_next = [card for card in freed if card in seen and card in cards_of("".join(line[1:2]))]
    if in_pyramid := [card for card in (*used_next, *freed) if card in after.cards]:
        return _("It frees the {card}.", card=named(in_pyramid[0]))
    if used_next:
        return _("It uncovers the {card}, needed next.", card=named(used_next[0]))
    gone = {place for place, card in enumerate(position.cards) if card != after.cards[place]}
    under = [card for card, over in zip(after.cards, COVERS, strict=True) if gone & set(over)]
    if under and under[-1]:
        return _("It half uncovers the {card}.", card=named(under[-1]))
    if _wins(after, line[1:]):
        return _("That shortens the stock, and still wins.")
    return _("That shortens the stock.")


def _of_turning(position: Pyramid, line: Sequence[Move], seen: Collection[Card]) -> str:
    """The removal that the turns lead to."""
    cards = cards_of(next((move for move in line if move not in TURNS), ""))
    turned_up = [card for card in cards if card not in position.cards]
    if not turned_up:
        return ""
    if len(cards) == 1:
        return _("That brings up a King, which goes alone.")
    partner = cards[1] if cards[0] == turned_up[0] else cards[0]
    if turned_up[0] in seen and partner in seen:
        return _("That card pairs with the {card}.", card=named(partner))
    if partner in position.cards:
        return _("A partner comes for the {card}.", card=named(partner))
    return _("Then stock and waste make a pair.")


def _wins(position: Pyramid, line: Sequence[Move]) -> bool:
    return reduce(Pyramid.after, line, position).won
