"""Why a Klondike move is worth making. No reason names a card that is still face down."""

from collections.abc import Sequence

from engine.events import Event
from engine.klondike.position import COLUMNS, FOUNDATIONS, Klondike, builds_on
from engine.position import DRAW, TURNS, Move
from ui.text.cards import named
from ui.text.language import _, ngettext
from ui.text.words import sentences


def deed(position: Klondike, move: Move) -> str:
    if move in TURNS:
        return _("turning the stock") if move == DRAW else _("turning the waste over")
    card = named(move[:2])
    if move[2] == "f":
        return _("the {card} to its foundation", card=card)
    if beneath := position.columns[int(move[2]) - 1]:
        return _("the {card} onto the {other}", card=card, other=named(beneath[-1]))
    return _("the {card} to column {column}", card=card, column=move[2])


def instruction(position: Klondike, move: Move) -> str:
    card = named(move[:2])
    if move[2] == "f":
        return _("Move the {card} to its foundation.", card=card)
    if beneath := position.columns[int(move[2]) - 1]:
        return _("Move the {card} onto the {other}.", card=card, other=named(beneath[-1]))
    return _("Move the {card} to column {column}.", card=card, column=move[2])


def advice(position: Klondike, line: Sequence[Move]) -> str:
    after, events = position.play(line[0])
    reason = _("It turns up a card.") if len(events) > 1 else _reason(after, events[0], line[1:])
    return sentences(instruction(position, line[0]), reason)


def turning(position: Klondike, move: Move, turns: int) -> str:
    card = move[:2] if move[:2] in position.waste else position.waste[-1]
    return ngettext(
        "Turn the stock once to reach the {card}.",
        "Turn the stock {n} times to reach the {card}.",
        turns,
        card=named(card),
    )


def _reason(after: Klondike, moved: Event, rest: Sequence[Move]) -> str:
    next_card = rest[0][:2] if rest and rest[0] not in TURNS else None
    if next_card and moved.target in COLUMNS and builds_on(next_card, moved.cards[-1]):
        return _("It makes a place for the {card}.", card=named(next_card))
    if moved.source in FOUNDATIONS:
        return _("Another card needs to lie on it.")
    if moved.source in COLUMNS:
        left = after.columns[COLUMNS.index(moved.source)]
        return (
            _("It frees the {card}.", card=named(left[-1])) if left else _("It empties a column.")
        )
    if after.waste and next_card == after.waste[-1]:
        return _("It frees the {card}.", card=named(next_card))
    return _("It gets a card out of the waste.")
