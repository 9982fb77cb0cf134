"""Why a Pyramid move is worth making."""

from collections.abc import Sequence

from engine.position import DRAW, TURNS, Move
from engine.pyramid.position import Pyramid, cards_of
from ui.text.cards import named
from ui.text.language import _, ngettext
from ui.text.words import sentences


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


def advice(position: Pyramid, line: Sequence[Move]) -> str:
    after, events = position.play(line[0])
    before = position.free_cards()
    freed = [card for card in after.free_cards() if card not in before and card in after.cards]
    if after.won:
        reason = _("It wins the game.")
    elif len(events) > 1:
        reason = _("It clears a row.")
    elif freed:
        reason = _("It frees the {card}.", card=named(freed[0]))
    elif after.cards != position.cards:
        reason = _("It opens up the pyramid.")
    else:
        reason = _("It clears the way in the stock and waste.")
    return sentences(instruction(position, line[0]), reason)


def turning(position: Pyramid, move: Move, turns: int) -> str:
    turned = [card for card in cards_of(move) if card not in position.cards]
    return ngettext(
        "Turn the stock once to reach the {card}.",
        "Turn the stock {n} times to reach the {card}.",
        turns,
        card=named((turned or position.stock[-1:] or position.waste[-1:])[0]),
    )
