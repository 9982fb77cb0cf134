"""Why a tap moves nothing, in the words that games share."""

from typing import NamedTuple

from engine.cards import Card
from engine.piles import STOCK
from ui.text.cards import named
from ui.text.language import _


class Refusal(NamedTuple):
    text: str
    shaken: str | None = None  # the card or slot that is at fault


def covered(card: Card) -> Refusal:
    return Refusal(_("The {card} is covered.", card=named(card)), card)


def nowhere(card: Card) -> Refusal:
    return Refusal(_("The {card} has nowhere to go.", card=named(card)), card)


def spent_stock() -> Refusal:
    return Refusal(_("The stock cannot be turned any more."), STOCK)
