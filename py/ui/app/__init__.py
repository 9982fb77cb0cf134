"""Turns an intent into a change, and the result into a view."""
