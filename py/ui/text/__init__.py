"""Everything that is said, in the player's language."""
