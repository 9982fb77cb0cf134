"""What the table is being used for: one's own game, a replay, a review, practice or a lesson."""
