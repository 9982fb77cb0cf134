"""How Klondike looks, handles and reads."""
