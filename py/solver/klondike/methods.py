"""Klondike's side of solver/catalogue.py."""

from solver.catalogue import GameMethods
from solver.fair.player import SamplingPlayer
from solver.klondike.fair.player import KlondikeView
from solver.klondike.flip import find_flip
from solver.klondike.players import sensible_player
from solver.klondike.search import search
from solver.vegas.search import search as vegas_search

_STANDARD = GameMethods(search, sensible_player, SamplingPlayer(KlondikeView))
# Many of its deals are lost, and slow to prove so.
_VEGAS = GameMethods(vegas_search, sensible_player, proof_budget=500)

METHODS = {"k3": _STANDARD._replace(puzzle=find_flip), "k1": _STANDARD, "v3": _VEGAS, "v1": _VEGAS}
