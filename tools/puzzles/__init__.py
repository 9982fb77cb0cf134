"""Makes the tables of puzzles: `python build.py puzzles`."""
