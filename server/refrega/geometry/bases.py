"""The ground that a piece covers: a disc, or a square whose sides run along the axes."""

import math
from typing import NamedTuple

from refrega.geometry.plane import Point, between


class Base(NamedTuple):
    centre: Point
    # Half the width, for a square too.
    radius: float
    square: bool = False

    def separation(self, point: Point) -> float:
        """How far a point is from the centre. From a square, a diagonal counts no more than its longer side."""
        dx, dy = abs(point[0] - self.centre[0]), abs(point[1] - self.centre[1])
        return max(dx, dy) if self.square else math.hypot(dx, dy)

    def gap(self, other: "Base") -> float:
        """From edge to edge; negative where they overlap."""
        return self.separation(other.centre) - self.radius - other.radius

    def edge_towards(self, point: Point, ring: float = 0) -> Point:
        """Where the line to a point leaves the base, or a ring of that depth round it."""
        away = self.separation(point)
        return between(self.centre, point, (self.radius + ring) / away) if away else self.centre
