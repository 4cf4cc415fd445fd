"""Using abilities: their costs, their aim, and what they hand to `consequences` and `fight`."""
