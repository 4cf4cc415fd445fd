"""The clock: the time for a turn, turns declared ahead, and players who are away."""
