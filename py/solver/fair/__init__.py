"""A game played, and reviewed, on what has been seen and nothing else."""
