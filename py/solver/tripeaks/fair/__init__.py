"""TriPeaks' side of solver/fair."""
