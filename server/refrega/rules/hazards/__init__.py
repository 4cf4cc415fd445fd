"""What the ground does to a model that walks on it: checks, traps and tripping."""
