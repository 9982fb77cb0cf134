"""FreeCell's side of solver/catalogue.py."""

from solver.catalogue import GameMethods
from solver.freecell.players import sensible_player
from solver.freecell.search import search

# The usual budgets for a game in play stand: the largest losses take over 100,000 positions.
METHODS = {"fc": GameMethods(search, sensible_player, puzzle=search, proof_budget=5_000)}
