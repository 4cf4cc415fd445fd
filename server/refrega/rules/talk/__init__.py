"""Table talk: marks, labels and area templates on the board."""
