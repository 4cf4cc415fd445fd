"""Moving: the commands, and the walk that carries out a judged path."""
