"""FreeCell's side of solver/catalogue.py."""

from solver.catalogue import GameMethods
from solver.freecell.players import sensible_player
from solver.freecell.search import search

METHODS = {"fc": GameMethods(search, sensible_player, puzzle=search)}
