"""The rulebook that the app shows. Its texts hold no numbers that a table can change: each entry lists those."""
