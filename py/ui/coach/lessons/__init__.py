"""The tour and the lessons. Nothing here is imported until one is opened."""
