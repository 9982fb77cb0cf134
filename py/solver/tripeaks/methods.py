"""TriPeaks' side of solver/catalogue.py."""

from solver.catalogue import GameMethods
from solver.fair.player import SamplingPlayer
from solver.tripeaks.fair.player import TriPeaksView
from solver.tripeaks.players import sensible_player
from solver.tripeaks.search import search

METHODS = {"tp": GameMethods(search, sensible_player, SamplingPlayer(TriPeaksView))}
