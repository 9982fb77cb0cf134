"""Puzzles: the numbered ones, the player's own mistakes, and how they have done at them."""
