"""Why a FreeCell move was a mistake, in two sentences: what it cost, and what was to be had."""

from collections.abc import Collection

from engine.cards import Card
from engine.freecell.causes import LossKind, cause_of
from engine.freecell.position import FreeCell
from engine.position import Move
from ui.table.presenter import Why
from ui.text.cards import named
from ui.text.language import N_, _
from ui.text.words import sentences

# {other} is the card that was moved.
_LOSSES: dict[LossKind, str] = {
    "covers": N_("The {other} blocks the {card}."),
    "place": N_("The {other} takes the place that the {card} needs."),
    "cell": N_("The {other} takes the cell that the {card} needs."),
    "column": N_("The {other} takes the column that the {card} needs."),
    "room": N_("The {other} leaves too little room to move the {card}."),
    "home": N_("With the {other} home, the {card} loses its place."),
    "out of use": N_("In a cell, the {other} cannot hold the {card}."),
}


def why_not(
    position: FreeCell, move: Move, better: tuple[Move, ...], seen: Collection[Card]
) -> Why | None:
    cause = cause_of(position, move, better)
    if cause is None:
        return None
    lost = _(_LOSSES[cause.kind], card=named(cause.card), other=named(move[:2]))
    home = next((step[:2] for step in better if step[2] == "f"), None)
    gained = _("A win would first get the {card} home.", card=named(home)) if home else ""
    return Why(sentences(lost, gained), cause.habit, cause.card)
