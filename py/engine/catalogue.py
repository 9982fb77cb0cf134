"""The variants, by the code that stands in deal ids. Other rules or scores get another code."""

from collections.abc import Callable
from typing import NamedTuple

from engine.cards import Cards
from engine.errors import N_
from engine.klondike.position import Klondike
from engine.klondike.rules import TURN_1, TURN_3, VEGAS_1, VEGAS_3, Rules
from engine.position import Position
from engine.pyramid.position import Pyramid


class Variant(NamedTuple):
    name: str
    deal: Callable[[Cards], Position]
    game: str  # the code that it is offered under: its own, unless it is a way of scoring another
    banked: bool = False  # whether its scores add up to a bankroll
    graded: bool = True  # false if one of the grades hardly exists; deals are then picked as "any"


def _klondike(name: str, rules: Rules, game: str, graded: bool = True) -> Variant:
    banked = rules.scoring.banked
    return Variant(name, lambda deck: Klondike.deal(deck, rules), game, banked, graded)


VARIANTS = {
    "k3": _klondike(N_("Turn 3"), TURN_3, "k3"),
    "k1": _klondike(N_("Turn 1"), TURN_1, "k1"),
    "py": Variant(N_("Pyramid"), Pyramid.deal, "py"),
    "v3": _klondike(N_("Vegas Turn 3"), VEGAS_3, "k3"),
    # With one pass, a sensible player mostly wins a deal always or never.
    "v1": _klondike(N_("Vegas Turn 1"), VEGAS_1, "k1", graded=False),
}
DEFAULT_VARIANT = "k3"
PUZZLE_GAMES = ("k3", "py")  # those that have numbered puzzles

# The games to choose between, each with its variants: one for each way of scoring, its own first.
SCORINGS = {
    variant.game: tuple(code for code, other in VARIANTS.items() if other.game == variant.game)
    for variant in VARIANTS.values()
}
