"""Spider on the table."""
