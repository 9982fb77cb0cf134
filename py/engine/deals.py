"""Deals and their ids: "k3-12345", or a variant code and all its cards."""

from importlib import import_module
from typing import NamedTuple

from engine.cards import DECK, RANK, RANKS, SUITS, Card, Cards
from engine.catalogue import VARIANTS
from engine.errors import BadDealError, quoted
from engine.position import Position

LAST_NUMBER = 999_999_999_999


class Deal(NamedTuple):
    id: str
    variant: str  # its code
    deck: Cards  # faces, in dealing order

    def start(self) -> Position:
        game = import_module(f"engine.{VARIANTS[self.variant].game}.position")
        position: Position = game.start(self.variant, self.deck)
        return position


def numbered_deal(variant: str, number: int) -> Deal:
    _check_variant(variant)
    if not 0 <= number <= LAST_NUMBER:
        raise BadDealError("number-too-large", last=LAST_NUMBER)
    rules = VARIANTS[variant]
    return Deal(f"{variant}-{number}", variant, rules.shuffle(number, rules.deck))


def read_deal(text: str) -> Deal:
    """The deal with this id, in any letter case, with spaces anywhere and "10H" for "TH"."""
    variant, hyphen, rest = "".join(text.split()).partition("-")
    if not hyphen:
        raise BadDealError("not-a-deal", text=quoted(text))
    variant = variant.lower()
    _check_variant(variant)
    if not rest:
        raise BadDealError("no-number", text=quoted(variant + hyphen))
    is_number = rest.isascii() and rest.isdigit()
    if is_number and len(rest) == 3 * len(DECK) and not rest.startswith("00"):
        rest = "".join(_card_of(rest[i : i + 3]) for i in range(0, len(rest), 3))
    elif is_number:
        # Python refuses to convert very long numbers, and thirteen digits are already too many.
        return numbered_deal(variant, int(rest.lstrip("0")[:13] or "0"))
    deck = _read_deck(rest, VARIANTS[variant].deck)
    return Deal(f"{variant}-{''.join(deck)}", variant, deck)


def _check_variant(code: str) -> None:
    if code not in VARIANTS:
        games = {known: variant.name for known, variant in VARIANTS.items()}
        raise BadDealError("unknown-game", text=quoted(code), games=games)


def _card_of(digits: str) -> Card:
    """As other Klondike solvers write it: two digits of rank, and 1 to 4 for the suit."""
    rank, suit = int(digits[:2]), int(digits[2])
    if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
        raise BadDealError("not-a-card", text=quoted(digits))
    return RANKS[rank - 1] + SUITS[suit - 1]


def _read_deck(text: str, whole: Cards) -> Cards:
    letters = text.upper().replace("10", "T")
    deck = tuple(letters[i : i + 2] for i in range(0, len(letters), 2))
    if deck[0] not in RANK:
        raise BadDealError("not-a-deck", text=quoted(text))
    left = list(whole)
    for card in deck:
        if card not in RANK:
            raise BadDealError("not-a-card", text=quoted(card))
        if card not in left:
            codes = {0: "card-not-in-deck", 1: "card-twice"}
            raise BadDealError(codes.get(whole.count(card), "card-too-often"), card=card)
        left.remove(card)
    if left:
        raise BadDealError("too-few-cards", needed=len(whole), count=len(deck))
    return deck
