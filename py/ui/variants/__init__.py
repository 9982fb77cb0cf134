"""How each game looks, handles and reads."""
