"""What lies on the map, the same for every model: kinds of terrain, their index, and cover."""
