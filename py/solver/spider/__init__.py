"""Spider: a search that knows every card, and a player that knows only those seen."""
