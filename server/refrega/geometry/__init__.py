"""Distances, sweeps, sight and routes. Knows no game."""
