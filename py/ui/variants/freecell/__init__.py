"""FreeCell on the table."""
