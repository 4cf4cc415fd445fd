"""Prices many stretches at once, on ground whose rate changes only at the outlines of some areas.

Far back along a stretch's own line the ground is bare. Each outline that the line crosses from there raises or lowers
the rate for all that follows, so no point ever has to be looked up in a polygon.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.arrays import rows_and_columns
from refrega.geometry.plane import Box
from refrega.geometry.routing.vectors import Indices, Numbers

_BATCH = 150_000


class Tariff:
    """The rate rises by each of `extras` on the left of its ring. It never changes, so threads may share it."""

    def __init__(self, base_rate: float, rings: NDArray[np.object_], extras: Numbers) -> None:
        self._base_rate, self._rings, self._extras = float(base_rate), rings, extras
        corners, ring = shapely.get_coordinates(rings, return_index=True)
        firsts = np.flatnonzero(np.diff(ring, prepend=-1))
        # A ring's last corner repeats its first. It is left out, or rounding might put the two on different sides.
        kept = np.flatnonzero(ring[:-1] == ring[1:])
        following = np.where(np.isin(kept + 1, kept), kept + 1, firsts[ring[kept]])
        self._next = np.searchsorted(kept, following)
        x, y = corners[kept].T
        self._corners = x + 1j * y
        self._edges = self._corners[self._next] - self._corners
        self._terms = np.column_stack([y, -x, np.ones(len(kept))])
        self._jumps = extras[ring[kept]]

    @classmethod
    def of(
        cls, areas: Sequence[shapely.Polygon], box: Box, base_rate: float, rates: Callable[[Numbers], Numbers]
    ) -> "Tariff":
        """One that holds within `box`."""
        outlines = shapely.boundary(shapely.get_parts(shapely.intersection(np.array(areas, object), shapely.box(*box))))
        faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.union_all(outlines))))
        extras = rates(shapely.get_coordinates(shapely.point_on_surface(faces))) - base_rate
        rings, face = shapely.get_rings(shapely.orient_polygons(faces[extras != 0]), return_index=True)
        return cls(base_rate, rings, extras[extras != 0][face])

    def within(self, box: Box) -> "Tariff":
        """A quicker one, which holds only in that box."""
        near = shapely.intersects(shapely.envelope(self._rings), shapely.box(*box))
        return Tariff(self._base_rate, self._rings[near], self._extras[near])

    @property
    def size(self) -> int:
        """How many vertices every stretch is tried against."""
        return len(self._corners)

    def stretch_costs(self, starts: Numbers, ends: Numbers) -> Numbers:
        rates = np.full(len(starts), self._base_rate)
        for stretches, shares, jumps in self._crossings(starts, ends - starts):
            rates += np.bincount(stretches, jumps * (1 - shares.clip(0, 1)), len(rates))
        return np.asarray(np.hypot(*(ends - starts).T) * np.maximum(rates, self._base_rate))

    def rates(self, points: Numbers) -> Numbers:
        """Points with the same y, as in a lattice, share one line."""
        ys, lines = np.unique(points[:, 1], return_inverse=True)
        along_x = self._crossings(np.column_stack([np.zeros(len(ys)), ys]), np.tile([1.0, 0.0], (len(ys), 1)))
        crossed, xs, jumps = map(np.concatenate, zip((lines[:0], ys[:0], ys[:0]), *along_x, strict=True))
        # Complex numbers sort by line and then by x. The jumps on each line add up to nothing.
        order = np.argsort(places := crossed + 1j * xs)
        totals = np.append(0, jumps[order].cumsum().round(9))
        return np.asarray(self._base_rate + totals[places[order].searchsorted(lines + 1j * points[:, 0])].clip(0))

    def _crossings(self, starts: Numbers, runs: Numbers) -> Iterator[tuple[Indices, Numbers, Numbers]]:
        """For each crossing: the stretch, the share of it at which its line crosses, and what that adds to the rate."""
        batch = max(_BATCH // max(self.size, 1), 1)
        for first in range(0, len(starts) if self.size else 0, batch):
            (x, y), (dx, dy) = starts[first : first + batch].T, runs[first : first + batch].T
            # How far each vertex, a row, lies to the left of each line, a column.
            sides = self._terms @ np.stack([dx, dy, dy * x - dx * y])
            on_left = sides > 0
            found = np.flatnonzero(on_left != on_left.take(self._next, axis=0))
            edge, row = rows_and_columns(found, len(x))
            before, after = sides.take(found), sides.take(self._next.take(edge) * len(x) + row)
            at = self._corners.take(edge) + self._edges.take(edge) * (before / (before - after))
            shares = ((at - (x + 1j * y).take(row)) * (dx - 1j * dy).take(row)).real / (dx * dx + dy * dy).take(row)
            jumps = self._jumps.take(edge)
            yield row + first, shares, np.where(before > 0, jumps, -jumps)
