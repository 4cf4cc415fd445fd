"""Points on the plane. The origin is bottom left, and y goes up."""

Point = tuple[float, float]
