"""The games as the picker has them, each with the options that choose among its variants."""

from typing import NamedTuple

from engine.catalogue import VARIANTS
from ui.text.language import N_


class GameOption(NamedTuple):
    title: str
    choices: tuple[str, ...]


class GameEntry(NamedTuple):
    """Words are marked with N_."""

    title: str
    variants: dict[str, tuple[int, ...]]  # the usual one first, each with its choice of each option
    options: tuple[GameOption, ...] = ()

    def changed(self, variant: str, option: int, choice: int) -> str:
        """The variant that differs from this one by this choice alone."""
        wanted = [*self.variants[variant]]
        wanted[option] = choice
        return next(code for code, choices in self.variants.items() if [*choices] == wanted)


GAMES = {
    "klondike": GameEntry(
        N_("Klondike"),
        {"k3": (0, 0), "k1": (1, 0), "v3": (0, 1), "v1": (1, 1)},
        (
            GameOption(N_("Stock"), (N_("Turn 3"), N_("Turn 1"))),
            GameOption(N_("Scoring"), (N_("Standard"), N_("Vegas"))),
        ),
    ),
    "spider": GameEntry(
        N_("Spider"),
        {"s1": (0,), "s2": (1,), "s4": (2,)},
        (GameOption(N_("Suits"), (N_("1 suit"), N_("2 suits"), N_("4 suits"))),),
    ),
    "freecell": GameEntry(N_("FreeCell"), {"fc": ()}),
    "pyramid": GameEntry(N_("Pyramid"), {"py": ()}),
    "tripeaks": GameEntry(N_("TriPeaks"), {"tp": ()}),
}


def entry_of(variant: str) -> GameEntry:
    return GAMES[VARIANTS[variant].game]
