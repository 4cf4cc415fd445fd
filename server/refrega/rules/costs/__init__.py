"""How the ground treats one mover: what it costs, where it is barred, and which checks it asks for."""
