"""The variants, by the code that stands in deal ids. Other rules or scores get another code."""

from collections.abc import Callable
from typing import NamedTuple

from engine.cards import Cards
from engine.errors import N_
from engine.klondike.position import Klondike
from engine.klondike.rules import TURN_1, TURN_3
from engine.position import Position
from engine.pyramid.position import Pyramid


class Variant(NamedTuple):
    name: str
    deal: Callable[[Cards], Position]


VARIANTS = {
    "k3": Variant(N_("Turn 3"), lambda deck: Klondike.deal(deck, TURN_3)),
    "k1": Variant(N_("Turn 1"), lambda deck: Klondike.deal(deck, TURN_1)),
    "py": Variant(N_("Pyramid"), Pyramid.deal),
}
DEFAULT_VARIANT = "k3"
