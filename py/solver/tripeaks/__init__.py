"""Solving TriPeaks."""
