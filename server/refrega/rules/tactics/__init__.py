"""What a model could do, and what could be done to it: queries that the board draws."""
