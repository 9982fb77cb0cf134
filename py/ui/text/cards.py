"""The names of cards, in whichever case a sentence needs.

A translation may follow a name with other forms of it, under labels of its own choosing:
"{suit}-Bube | nom: der {suit}-Bube | acc: den {suit}-Buben". Its sentences then ask for one as
{card:acc}, or as {card:Nom} to begin with a capital.
"""

from collections.abc import Iterable
from functools import cache

from engine.cards import Card, rank_label, rank_of
from ui.text.language import N_, _, pgettext
from ui.text.words import listed

_PIPS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}
_CARDS = (
    # Translators: the plain name, then any forms that your sentences need: "… | acc: …".
    N_("Ace of {suit}"),
    *(N_("2 of {suit}"), N_("3 of {suit}"), N_("4 of {suit}"), N_("5 of {suit}")),
    *(N_("6 of {suit}"), N_("7 of {suit}"), N_("8 of {suit}"), N_("9 of {suit}")),
    *(N_("10 of {suit}"), N_("Jack of {suit}"), N_("Queen of {suit}"), N_("King of {suit}")),
)


class CardName:
    """For a blank in a message."""

    def __init__(self, card: Card) -> None:
        self._card = card

    def __str__(self) -> str:
        return format(self)

    def __format__(self, form: str) -> str:
        message = _CARDS[rank_of(self._card) - 1]
        plain, *others = _(message, suit=suit_name(self._card[1])).split("|")
        forms = {label.strip(): name for label, _colon, name in (o.partition(":") for o in others)}
        name = forms.get(form.lower(), plain).strip()
        return name[:1].upper() + name[1:] if form[:1].isupper() else name


@cache  # one object for each card, so that a message that names it is known again
def named(card: Card) -> CardName:
    return CardName(card)


def printed(card: Card) -> str:
    """As in its corner."""
    return rank_label(card) + _PIPS[card[1]]


def all_named(cards: Iterable[Card]) -> str:
    """Plain names in a list."""
    return listed(str(named(card)) for card in cards)


def suit_name(suit: str) -> str:
    if suit in "CS":
        return pgettext("suit", "clubs") if suit == "C" else pgettext("suit", "spades")
    return pgettext("suit", "diamonds") if suit == "D" else pgettext("suit", "hearts")


def rank_name(rank: int) -> str:
    names = {1: _("Ace"), 11: _("Jack"), 12: _("Queen"), 13: _("King")}
    return names.get(rank, str(rank))
