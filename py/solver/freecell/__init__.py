"""The FreeCell solver."""
