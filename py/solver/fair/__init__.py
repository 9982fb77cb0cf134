"""The fair player: Klondike played, and reviewed, on what has been seen and nothing else."""
