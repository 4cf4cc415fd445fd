"""Moving: one judge of paths for the table and the grid, and the walk that carries them out."""
