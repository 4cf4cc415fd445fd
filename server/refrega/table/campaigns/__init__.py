"""Campaigns: scenes that share their players, characters and house rules, and the journeys between them."""
