"""The game on the table: how it got there, and what the solver knows of it."""
