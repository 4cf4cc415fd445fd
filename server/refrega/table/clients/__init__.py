"""The clients that are connected to a table, and what each of them is sent."""
