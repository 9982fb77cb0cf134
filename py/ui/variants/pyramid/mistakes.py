"""Why a Pyramid move was a mistake, in two sentences: what it cost, and what was to be had."""

from collections.abc import Collection

from engine.cards import Card
from engine.position import Move
from engine.pyramid.causes import LossKind, cause_of
from engine.pyramid.position import Pyramid
from ui.table.presenter import Why
from ui.text.cards import named
from ui.text.language import N_, _
from ui.text.words import sentences

_LOSSES: dict[LossKind, str] = {
    "last": N_("The {other} was the last partner that the {card} could reach."),
    "needed": N_("A win would pair the {other} with the {card}."),
    "clears": N_("The {other} was needed to clear away the {card}."),
    "passes": N_("Turning buries the {other}, which a win would pair with the {card}."),
    "passes king": N_("Turning leaves the {other} in the way."),
}


def why_not(
    position: Pyramid, move: Move, better: tuple[Move, ...], seen: Collection[Card]
) -> Why | None:
    cause = cause_of(position, move, better, seen)
    if cause is None:
        return None
    lost = _(_LOSSES[cause.loss], card=cause.card and named(cause.card), other=named(cause.used))
    if cause.frees:
        gained = _("That pair frees the {card}.", card=named(cause.frees))
    elif cause.card:
        gained = _("With that pair, you could win.")
    else:
        gained = _("Remove it first, and you could win.")
    return Why(sentences(lost, gained), cause.habit, cause.used)
