"""What a model has left, and how it pays for moving and acting. `budget` is the way in; `parts` lists the choices."""
