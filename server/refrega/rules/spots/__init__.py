"""Where a model can stand, and the search for such a spot. Every rule that puts a model somewhere asks here."""
