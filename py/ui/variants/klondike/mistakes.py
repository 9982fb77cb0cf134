"""Why a Klondike move was a mistake, in two sentences: what it cost, and what was to be had."""

from collections.abc import Collection

from engine.cards import Card
from engine.klondike.causes import cause_of
from engine.klondike.gains import GainKind
from engine.klondike.losses import LossKind
from engine.klondike.position import Klondike
from engine.position import TURNS, Move
from ui.table.presenter import Why
from ui.text.cards import named
from ui.text.language import N_, _
from ui.text.words import sentences

# {other} is the card that was moved.
_LOSSES: dict[LossKind, str] = {
    "buries": N_("Taking the {other} buries the {card}."),
    "passes": N_("After this turn, the {card} no longer comes up."),
    "delays": N_("Turning past the {card} costs a pass through the stock."),
    "place": N_("The {other} takes the place that the {card} needs."),
    "column": N_("The {other} takes the column that the {card} needs."),
    "covers": N_("The {other} keeps the {card} from going home."),
    "strands": N_("With the {other} home, the {card} loses its place."),
    "locks": N_("The {other} keeps the {card} from coming back down."),
    "spends": N_("The {other} can wait: taking it uses up a shift of the stock."),
    "blind shift": N_("Taking the {other} shifts cards that you have not seen yet."),
    "blind place": N_("The {other} covers the {card}, which an unseen card may need."),
    "blind column": N_("The {other} takes a column that an unseen King may need."),
    "blind home": N_("The {other} goes home, but an unseen card may need it."),
}
_GAINS: dict[GainKind, str] = {
    # Translators: "that card" is the {card} of the sentence before, which the mistake shut out.
    "flips": N_("Moving that card would turn one up."),
    "digs": N_("Moving that card digs into a deeper pile."),
    "holds": N_("That card would hold the {card}."),
    "holds to flip": N_("That card would hold the {card}, turning one up."),
    "leads": N_("With that card, you could dig under the {card}."),
    "wins": N_("With that card, you could win."),
    "fills": N_("That card could fill an empty column."),
    "lands": N_("That card could go onto the {card}."),
    "home": N_("That card could go home."),
    "down": N_("Bring the {card} back down to hold the {other}."),
    "other flip": N_("First turn up the card under the {card}."),
    "looks": N_("See more of the stock first, and then choose."),
}


def why_not(
    position: Klondike, move: Move, better: tuple[Move, ...], seen: Collection[Card]
) -> Why | None:
    cause = cause_of(position, move, better, seen)
    if cause is None:
        return None
    loss, gain = cause.loss, cause.gain
    moved = "" if move in TURNS else named(move[:2])
    lost = _(_LOSSES[loss.kind], card=loss.card and named(loss.card), other=moved)
    gained = _(
        _GAINS[gain.kind],
        card=gain.card and named(gain.card),
        other=gain.other and named(gain.other),
    )
    return Why(
        sentences(lost, gained),
        cause.habit,
        cause.loss.card,
        cause.about_stock and position.draw > 1,
    )
