"""The ground that a piece covers. This is the disc; a grid's bases, which measure in steps, are with their grids."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.plane import Box, Point, between


class Base(NamedTuple):
    centre: Point
    # Half the width, whatever the shape.
    radius: float
    shape: str = "disc"

    @property
    def skew(self) -> float:
        """How much further it reaches one way than the opposite way. Only some bases of hexes are lopsided."""
        return 0.0

    @property
    def margins(self) -> Box:
        """How far the centre must stay from the map's left, bottom, right and top edge."""
        return self.radius, self.radius, self.radius, self.radius

    def separation(self, point: Point, skew: float = 0.0) -> float:
        """How far a point is from the centre. If the point is another base's centre, `skew` is that base's."""
        return math.hypot(point[0] - self.centre[0], point[1] - self.centre[1])

    def separations(self, points: NDArray[np.float64], skew: float = 0.0) -> NDArray[np.float64]:
        """`separation` for many points, one a row."""
        x, y = (points - self.centre).T
        return np.asarray(np.sqrt(x * x + y * y))

    def gap(self, other: "Base") -> float:
        """From edge to edge; negative where they overlap."""
        return self.separation(other.centre) - self.radius - other.radius

    def edge_towards(self, point: Point, ring: float = 0) -> Point:
        """Where the line to a point leaves the base, or a ring of that depth round it."""
        away = self.separation(point)
        return between(self.centre, point, (self.radius + ring) / away) if away else self.centre

    def rims(self, directions: NDArray[np.float64]) -> NDArray[np.float64]:
        """How far along each unit vector a ray from the centre is clear of the base."""
        return np.full(len(directions), self.radius)

    def comes_within(self, area: shapely.Geometry, reach: float) -> bool:
        """Whether it comes nearer to the area than `reach`. Less than 0, it must go that far in."""
        return bool(shapely.distance(area, shapely.Point(self.centre)) < self.radius + reach)
