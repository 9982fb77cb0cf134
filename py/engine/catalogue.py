"""The variants, by the code that stands in deal ids. Other rules or scores get another code.

This is the only list of them. A variant's `game` names a package in each layer, which is imported
when the variant is first played: `engine.<game>.position`, `solver.<game>.methods` and
`ui.variants.<game>.presenter`.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.cards import DECK, RANKS, Cards, with_ids
from engine.errors import N_
from engine.shuffle import microsoft_deck, shuffled_deck


class Variant(NamedTuple):
    name: str
    game: str
    deck: Cards = DECK  # faces, before any shuffle
    shuffle: Callable[[int, Cards], Cards] = shuffled_deck
    fair: bool = False  # whether the solver can also play it without peeking
    banked: bool = False  # whether its scores add up to a bankroll
    graded: bool = True  # false if one of the grades hardly exists; deals are then picked as "any"
    puzzles: bool = False  # whether it has numbered ones
    known_by_number: bool = False  # players know its deals, and work through them
    slow: bool = False  # a proof takes seconds, so it is kept, and hints do not wait for it
    taught: bool = True  # whether its game has a tour and lessons

    @property
    def cards(self) -> frozenset[str]:
        """Their ids."""
        return frozenset(with_ids(self.deck))


def _spider(name: str, suits: str) -> Variant:
    deck = tuple(rank + suit for suit in suits for rank in RANKS)
    return Variant(name, "spider", deck, fair=True, slow=True)


VARIANTS = {
    "k3": Variant(N_("Turn 3"), "klondike", fair=True, puzzles=True),
    "k1": Variant(N_("Turn 1"), "klondike", fair=True),
    "py": Variant(N_("Pyramid"), "pyramid", puzzles=True, taught=False),
    "v3": Variant(N_("Vegas Turn 3"), "klondike", banked=True),
    # With one pass, a sensible player mostly wins a deal always or never.
    "v1": Variant(N_("Vegas Turn 1"), "klondike", banked=True, graded=False),
    "fc": Variant(
        N_("FreeCell"), "freecell", shuffle=microsoft_deck, puzzles=True, known_by_number=True
    ),
    "s1": _spider(N_("Spider, 1 suit"), "SSSSSSSS"),
    "s2": _spider(N_("Spider, 2 suits"), "HSHSHSHS"),
    "s4": _spider(N_("Spider, 4 suits"), "CDHSCDHS"),
    "tp": Variant(N_("TriPeaks"), "tripeaks", fair=True),
}
DEFAULT_VARIANT = "k3"
FAIR_VARIANTS = tuple(code for code, variant in VARIANTS.items() if variant.fair)
PUZZLE_GAMES = tuple(code for code, variant in VARIANTS.items() if variant.puzzles)
