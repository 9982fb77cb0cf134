"""The page's cards. It comes with one deck, and each game takes the cards that it needs."""

from collections.abc import Set

from pyscript import document
from pyscript.ffi import is_none

from engine.cards import Card, face_of
from ui.browser.card import CardNode
from ui.browser.dom import Element, by_id

_OF_A_CARD_IN_PLAY = "data-card data-pile data-face aria-label aria-pressed tabindex"


def standing_cards() -> list[Card]:
    """Those on the table, in the page's order."""
    return [each.id.removeprefix("card-") for each in document.querySelectorAll("#table > .card")]


def change_deck(nodes: dict[Card, CardNode], wanted: Set[Card]) -> None:
    for card in nodes.keys() - wanted:
        by_id("spare-cards").append(_cleared(nodes.pop(card).element))
    for card in wanted - nodes.keys():
        element = by_id(f"card-{card}")
        if is_none(element):
            element = _cleared(by_id(f"card-{face_of(card)}").cloneNode(True))
            element.id = f"card-{card}"
        element.setAttribute("data-card", face_of(card))
        by_id("ghost").before(element)
        nodes[card] = CardNode(card)


def _cleared(element: Element) -> Element:
    for name in _OF_A_CARD_IN_PLAY.split():
        element.removeAttribute(name)
    element.setAttribute("aria-hidden", "true")
    return element
