"""The ground: what terrain costs, which checks it asks for, and the cover that it gives."""
