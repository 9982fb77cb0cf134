"""The solver for Klondike with a limit on passes. It builds on solver.klondike."""
