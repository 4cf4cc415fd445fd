"""What a search on the open plane is told: the obstacles, the price of the ground, and how far to look."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
import shapely

from refrega.geometry.plane import Box, Point, box_around, distance
from refrega.geometry.routing.vectors import NO_LINES, Lines, Numbers, Points


class TooMuchWorkError(Exception):
    """The search would pass its cap."""


class Strip(NamedTuple):
    """The points that lie from `low` to `high` beyond `origin`, in the direction of the unit vector `axis`."""

    origin: Point
    axis: Point
    low: float
    high: float


class Disc(NamedTuple):
    """Keeps the mover's centre `radius` away, except in its lanes and, if it `stops_at_walls`, in their shadow."""

    centre: Point
    radius: float
    lanes: tuple[Strip, ...] = ()
    stops_at_walls: bool = False


class Ground(Protocol):
    """The price of walking. Points are rows of x and y."""

    @property
    def base_rate(self) -> float:
        """The least that a unit of length costs anywhere."""

    @property
    def is_reversible(self) -> bool:
        """Whether every stretch costs the same both ways."""

    @property
    def borders(self) -> Lines:
        """Lines just outside the areas at whose outlines the price changes."""

    @property
    def tolls(self) -> Lines:
        """The lines that cost something to cross."""

    def least_costs(self, starts: Numbers, ends: Numbers) -> Numbers:
        """What the stretches cost at least. It may leave out the tolls, which take longer to work out."""

    def with_tolls(self, starts: Numbers, ends: Numbers, least_costs: Numbers) -> Numbers:
        """What they cost in all."""

    def rates(self, points: Numbers) -> Numbers: ...


@dataclass(frozen=True)
class EvenGround:
    base_rate: float = 1.0
    is_reversible: bool = True
    borders: Lines = NO_LINES
    tolls: Lines = NO_LINES

    def least_costs(self, starts: Numbers, ends: Numbers) -> Numbers:
        return np.asarray(np.hypot(*(ends - starts).T) * self.base_rate)

    def with_tolls(self, starts: Numbers, ends: Numbers, least_costs: Numbers) -> Numbers:
        return least_costs

    def rates(self, points: Numbers) -> Numbers:
        return np.full(len(points), self.base_rate)


def _no_walls() -> Numbers:
    return np.empty((0, 4))


@dataclass(frozen=True, eq=False)
class Scene:
    """A round mover among obstacles. Walls are rows of x0, y0, x1, y1."""

    # Where the mover stands. It may stay as deep in a wall, a solid or the border as it is here, but no deeper.
    origin: Point
    radius: float
    bounds: Box
    # How deep a route may cut into anything, so that an exact fit passes.
    tolerance: float
    walls: Numbers = field(default_factory=_no_walls)
    # Those of the walls that discs stop at.
    shading_walls: Numbers = field(default_factory=_no_walls)
    discs: Sequence[Disc] = ()
    # The whole mover keeps off these; only its centre keeps out of the `forbidden`.
    solids: Sequence[shapely.Polygon] = ()
    forbidden: Sequence[shapely.Polygon] = ()
    ground: Ground = field(default_factory=EvenGround)
    # Below 1, routes have fewer places to bend at on costly ground: quicker, and a little dearer than the best.
    fineness: float = 1.0


class Scope(NamedTuple):
    """The ground that routes from `start` of at most `length` can cover, ending within `aim_radius` of any `aim`."""

    start: Point
    length: float = math.inf
    aim: Point | None = None
    aim_radius: float = 0

    def length_left(self, points: Points) -> Numbers:
        """The least that a route must still walk from each point."""
        if self.aim is None:
            return np.zeros(len(points))
        return np.maximum(np.abs(points - complex(*self.aim)) - self.aim_radius, 0)

    def length_through(self, points: Points) -> Numbers:
        return np.abs(points - complex(*self.start)) + self.length_left(points)

    def meets(self, centre: Point, radius: float) -> bool:
        """Whether a disc may reach into the scope."""
        if self.aim is None:
            return distance(self.start, centre) <= self.length + radius
        return distance(self.start, centre) + distance(centre, self.aim) <= self.length + self.aim_radius + 2 * radius

    def box(self, bounds: Box, margin: float = 0) -> Box:
        """A box round the part of the scope that lies within `bounds`, grown by `margin`."""
        if self.aim is None or math.isinf(self.length):
            box = box_around([self.start], self.length)
        else:
            width = math.sqrt(max((self.length + self.aim_radius) ** 2 - distance(self.start, self.aim) ** 2, 0))
            box = box_around([self.start, self.aim], width / 2)
        (x, y), (left, bottom, right, top) = self.start, bounds
        return (
            min(max(box[0], left), x) - margin,
            min(max(box[1], bottom), y) - margin,
            max(min(box[2], right), x) + margin,
            max(min(box[3], top), y) + margin,
        )
