"""A second simulated player for each game, to check the grades that the first one gives."""

from importlib import import_module

from engine.catalogue import VARIANTS
from solver.catalogue import Player


def second_player(variant: str) -> Player:
    player: Player = import_module(f"{__name__}.{VARIANTS[variant].game}").player
    return player
