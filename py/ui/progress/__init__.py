"""What finished games add up to: statistics, the daily deal and sharing."""
