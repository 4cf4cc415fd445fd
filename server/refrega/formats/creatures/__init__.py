"""5e creatures. Each format's reader makes a `StatBlock`, and `sheet` turns that into a model's fields."""
