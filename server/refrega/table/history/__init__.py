"""A table's past: undo, checkpoints, replay and the log."""
