"""Finds the texts to be translated, and keeps the translations in step with them."""
