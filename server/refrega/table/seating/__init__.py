"""Who may come to a table: keys, seats, and parties that move between tables."""
