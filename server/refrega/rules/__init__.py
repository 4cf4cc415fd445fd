"""The referee: pure functions from an encounter and a command to a ruling and a new encounter."""
