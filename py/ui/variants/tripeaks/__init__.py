"""TriPeaks on the table."""
