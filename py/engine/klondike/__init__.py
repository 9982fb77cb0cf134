"""Klondike: Turn 3 and Turn 1, with standard or Vegas scoring."""
