"""Looking back over a game: what each move cost, and practice from any point."""
