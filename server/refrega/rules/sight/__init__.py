"""Who knows what: secrets, fog and light."""
