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
        return ""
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
        return _("It uncovers the {card}, which you need next.", card=named(used_next[0]))
    gone = {place for place, card in enumerate(position.cards) if card != after.cards[place]}
    under = [card for card, over in zip(after.cards, COVERS, strict=True) if gone & set(over)]
    if under and under[-1]:
        return _("It takes one of the two cards off the {card}.", card=named(under[-1]))
    spare = _wins(after, line[1:])
    return _("That shortens the stock, and takes nothing that the win needs.") if spare else ""


def _wins(position: Pyramid, line: Sequence[Move]) -> bool:
    return reduce(Pyramid.after, line, position).won
