"""What a model has left, and how it pays for moving and acting. Other rules call `budget`."""
