"""The combat order: who acts when."""
