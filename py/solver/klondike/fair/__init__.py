"""Klondike's side of solver/fair."""
