"""How Pyramid looks, handles and reads."""
