"""Cards that were seen in moves since undone, and from which move on the player knew them."""

from collections.abc import Iterable

from engine.cards import Card, is_card
from engine.history import History
from ui.variants.catalogue import presenter_of


def read_glimpsed(text: str) -> dict[Card, int]:
    """From the fact GLIMPSED. Whatever is damaged in it is passed over."""
    words = (word.partition(":") for word in text.split())
    return {
        card: int(index)
        for index, _colon, card in words
        if is_card(card) and index.isdecimal() and len(index) < 9
    }


def with_glimpses(text: str, index: int, cards: Iterable[Card] = ()) -> str:
    """For a game that goes another way after so many moves, with these cards known as well."""
    known = dict.fromkeys(cards, index) | read_glimpsed(text)
    return " ".join(f"{min(since, index)}:{card}" for card, since in sorted(known.items()))


def glimpsed_by(text: str, index: int) -> frozenset[Card]:
    return frozenset(card for card, since in read_glimpsed(text).items() if since <= index)


def seen_by(history: History, glimpsed: str, index: int) -> frozenset[Card]:
    """All the cards that the player knew after so many moves."""
    shown = presenter_of(history.deal.variant).coaching.shown(history.positions[: index + 1])
    return shown | glimpsed_by(glimpsed, index)
