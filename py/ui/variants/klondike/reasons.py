"""Why a Klondike move is worth making. No reason names a card that has not been seen."""

from collections.abc import Collection

from engine.cards import Card, Cards
from engine.klondike.position import Klondike
from engine.position import DRAW, TURNS, Move
from ui.text.cards import named
from ui.text.language import N_, _
from ui.variants import wording
from ui.variants.klondike.purposes import purpose_of

_PLAIN = {
    "wins": N_("It wins the game."),
    "turns up": N_("It turns up a card."),
    "unneeded": N_("The plan has no other use for it."),
    "waits": N_("It waits there until it can go home."),
    "rests": N_("It stays there until it is needed."),
    "completes": N_("It completes a suit."),
    "spare": N_("No card needs it in the columns."),
    "regroups": N_("Taking it brings up other cards next pass."),
    "shortens": N_("That shortens the stock."),
    "looks": N_("It has cards you have not seen."),
}
_NAMING = {
    "place": N_("It will hold the {card}."),
    "frees": N_("It frees the {card} for home."),
    "opens": N_("It makes room for the {card}."),
    "king": N_("It makes way for the {card}."),
    "uncovers": N_("It uncovers the {card}, needed now."),
    "next pass": N_("Next pass brings the {card}."),
    "shifts": N_("That shift brings up the {card}."),
    "follows": N_("Then the {card} can follow it."),
    "buries": N_("The {other} would bury the {card}."),
    "builds": N_("Then the {card} can follow it."),
    "reveals": N_("It uncovers the {card}."),
    "to home": N_("That card can go home."),
    "to card": N_("That card fits on the {other}."),
    "to space": N_("That card can fill an empty column."),
    "to wait": N_("The next moves make a place for it."),
}
_NOT_NAMING = {
    "place": N_("It will hold a card to come."),
    "opens": N_("It makes room for a card to come."),
    "king": N_("It empties a column for a King."),
    "next pass": N_("Next pass brings a card you need."),
    "shifts": N_("That shift brings up a card you need."),
    "follows": N_("The plan builds on it there."),
    "buries": N_("The {other} would bury a card you need."),
    "builds": N_("Then the next of its suit can follow."),
    "to home": N_("A card comes that can go home."),
    "to card": N_("A card comes for the {other}."),
    "to space": N_("A card comes for an empty column."),
    "to wait": N_("That brings up a card that you need."),
}


def deed(position: Klondike, move: Move) -> str:
    if move in TURNS:
        return _("turning the stock") if move == DRAW else _("turning the waste over")
    return wording.deed(*_parts(position, move))


def instruction(position: Klondike, move: Move) -> str:
    return wording.instruction(*_parts(position, move))


def _parts(position: Klondike, move: Move) -> tuple[Card, str, Cards]:
    card, key = move[:2], move[2]
    if key == "f":
        return card, f"f{card[1]}", ()
    return card, f"t{key}", position.columns[int(key) - 1]


def reason(position: Klondike, line: tuple[Move, ...], seen: Collection[Card]) -> str:
    purpose = purpose_of(position, line, seen)
    if purpose is None:
        return ""
    if purpose.card is None:
        return _(_PLAIN[purpose.kind])
    other = named(purpose.other) if purpose.other else ""
    if purpose.card in seen:
        return _(_NAMING[purpose.kind], card=named(purpose.card), other=other)
    return _(_NOT_NAMING[purpose.kind], other=other)
