"""Many points at once, as complex numbers: `abs` is a length, and multiplying by a unit number is a turn."""

from collections.abc import Iterable
from typing import NamedTuple, cast

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.arrays import shapes_of
from refrega.geometry.plane import EPSILON, Box, Point

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]


def to_complex(points: Iterable[Point]) -> Points:
    return np.array([complex(*point) for point in points], dtype=np.complex128)


def to_pairs(points: Points) -> Numbers:
    """One row of x and y for each point."""
    return np.ascontiguousarray(points).view(np.float64).reshape(-1, 2)


def unit(vectors: Points) -> Points:
    """Each vector's direction. One of no length points along x."""
    lengths = np.abs(vectors)
    return np.where(lengths > EPSILON, vectors * (1 / np.maximum(lengths, EPSILON)), 1)


def expand(counts: Indices) -> tuple[Indices, Indices]:
    """For runs of these lengths laid end to end: the run that each place is in, and its rank in that run."""
    runs = np.repeat(np.arange(len(counts)), counts)
    return runs, np.arange(len(runs)) - (np.cumsum(counts) - counts)[runs]


def marked(count: int, indices: Indices) -> Mask:
    mask = np.zeros(count, dtype=np.bool_)
    mask[indices] = True
    return mask


class Lines(NamedTuple):
    """Segments, each from its place in `a` to its place in `b`."""

    a: Points
    b: Points

    @classmethod
    def from_rows(cls, rows: Numbers) -> "Lines":
        """From rows of x0, y0, x1, y1."""
        return cls(rows[:, 0] + 1j * rows[:, 1], rows[:, 2] + 1j * rows[:, 3])

    @classmethod
    def joined(cls, parts: Iterable["Lines"]) -> "Lines":
        starts, ends = zip(NO_LINES, *parts, strict=True)
        return cls(np.concatenate(starts), np.concatenate(ends))

    @classmethod
    def around(cls, areas: Iterable[shapely.Geometry]) -> "Lines":
        """The outlines of polygons, their holes included."""
        rings = shapely.get_rings(shapely.get_parts(np.array(list(areas), dtype=object)))
        pairs, ring = shapely.get_coordinates(rings, return_index=True)
        points = pairs[:, 0] + 1j * pairs[:, 1]
        return cls(points[:-1], points[1:]).take(ring[:-1] == ring[1:])

    def take(self, which: Indices | Mask) -> "Lines":
        return Lines(self.a[which], self.b[which])

    def nearest(self, points: Points | complex) -> Points:
        """The point of each segment that is nearest to its partner in `points`."""
        run = self.b - self.a
        shares = ((points - self.a) * run.conj()).real / np.maximum(run.real**2 + run.imag**2, EPSILON**2)
        return cast(Points, self.a + run * shares.clip(0, 1))

    def crosses(self, other: "Lines") -> Mask:
        """Whether each segment meets its partner. Parallel ones never do."""
        mine, theirs, between = (self.b - self.a).conj(), other.b - other.a, other.a - self.a
        turn = (mine * theirs).imag
        sign, size = np.sign(turn), np.abs(turn)
        along_mine, along_theirs = (between.conj() * theirs).imag * sign, -(mine * between).imag * sign
        within = (along_mine >= 0) & (along_mine <= size) & (along_theirs >= 0) & (along_theirs <= size)
        return within & (size > 0)

    def pieces_in(self, box: Box, longest: float) -> tuple["Lines", Indices]:
        """As `pieces`, of only what lies in a box, so that a very long segment makes few."""
        run, low, high = self.b - self.a, np.zeros(len(self.a)), np.ones(len(self.a))
        for starts, steps, sides in ((self.a.real, run.real, box[::2]), (self.a.imag, run.imag, box[1::2])):
            first, second = ((side - starts) / np.where(steps == 0, EPSILON**2, steps) for side in sides)
            low, high = np.maximum(low, np.minimum(first, second)), np.minimum(high, np.maximum(first, second))
        inside = np.flatnonzero(low <= high)
        pieces, source = Lines(self.a + run * low, self.a + run * high).take(inside).pieces(longest)
        return pieces, inside[source]

    def pieces(self, longest: Numbers | float) -> tuple["Lines", Indices]:
        """The segments cut into equal pieces of at most this length, and the segment that each piece came from."""
        counts = np.maximum(np.ceil(np.abs(self.b - self.a) / longest), 1).astype(np.intp)
        source, rank = expand(counts)
        step = ((self.b - self.a) / counts)[source]
        starts = self.a[source] + step * rank
        return Lines(starts, starts + step), source

    def middles(self) -> Points:
        return (self.a + self.b) / 2

    def shapes(self) -> NDArray[np.object_]:
        return shapes_of(to_pairs(np.column_stack(self)).reshape(-1, 4))


NO_POINTS: Points = np.empty(0, dtype=np.complex128)
NO_LINES = Lines(NO_POINTS, NO_POINTS)
