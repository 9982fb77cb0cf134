"""Pyramid's side of solver/catalogue.py."""

from solver.catalogue import GameMethods
from solver.pyramid.players import sensible_player
from solver.pyramid.search import search

METHODS = {"py": GameMethods(search, sensible_player, puzzle=search)}
