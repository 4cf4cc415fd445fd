"""Areas as shapes, and where straight stretches cross their borders."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import polygons_in
from refrega.geometry.arrays import Floats, cross
from refrega.geometry.box_index import BoxIndex
from refrega.geometry.plane import EPSILON
from refrega.geometry.surface import Surface
from refrega.model.terrain import Area


def outline(area: Area, surface: Surface) -> BaseGeometry:
    """What an area covers. An outline that crosses itself keeps every loop."""
    parts: list[BaseGeometry] = []
    parts += polygons_in(shapely.make_valid(Polygon(area.points))) if len(set(area.points)) > 2 else []
    parts += surface.shapes_of(area.squares)
    return parts[0] if len(parts) == 1 else shapely.union_all(parts)


class Borders:
    """Segments, one a row: x0, y0, x1, y1."""

    def __init__(self, segments: Floats) -> None:
        self.segments = segments
        self._boxes = BoxIndex(segments[:, :2], segments[:, 2:])

    def crossings(self, starts: Floats, ends: Floats) -> tuple[NDArray[np.intp], Floats]:
        """Each meeting of a stretch and a segment: which stretch, and the share of it that comes before."""
        rows, _, shares = self.meetings(starts, ends)
        return rows, shares

    def meetings(self, starts: Floats, ends: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
        """The same, with the segment between the two."""
        if not len(self.segments):
            return np.zeros(0, dtype=np.intp), np.zeros(0, dtype=np.intp), np.zeros(0)
        rows, near = self._boxes.meeting(starts, ends)
        starts, segments = starts.take(rows, axis=0), self.segments.take(near, axis=0)
        along, edge, offset = (
            ends.take(rows, axis=0) - starts,
            segments[:, 2:] - segments[:, :2],
            segments[:, :2] - starts,
        )
        with np.errstate(divide="ignore", invalid="ignore"):
            turn = cross(along, edge)
            share, on_edge = cross(offset, edge) / turn, cross(offset, along) / turn
        met = (share > EPSILON) & (share <= 1 + EPSILON) & (on_edge >= -EPSILON) & (on_edge <= 1 + EPSILON)
        return rows[met], near[met], np.minimum(share[met], 1.0)


def cut_up(count: int, *crossings: tuple[NDArray[np.intp], Floats]) -> tuple[NDArray[np.intp], Floats, Floats]:
    """Stretches cut at their crossings. Each piece has its stretch, and the shares at which it starts and ends.

    A stretch's first and last pieces are its very ends, with no length, so that a border there is not missed.
    """
    each = np.arange(count)
    inner = [(rows[shares < 1 - EPSILON], shares[shares < 1 - EPSILON]) for rows, shares in crossings]
    rows = np.concatenate([each, each, each, each, *(rows for rows, _ in inner)])
    shares = np.concatenate([np.zeros(2 * count), np.ones(2 * count), *(shares for _, shares in inner)])
    order = np.lexsort((shares, rows))
    rows, low, high = rows[order], shares[order][:-1], shares[order][1:]
    keep = (rows[:-1] == rows[1:]) & ((high - low > EPSILON) | (high == 0) | (low == 1))
    return rows[:-1][keep], low[keep], high[keep]


def inner_points(starts: Floats, ends: Floats, low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """Two points of each piece, off centre: one alone might graze a corner and speak for a long piece."""
    first, second = (starts + (ends - starts) * (low + (high - low) * share)[:, None] for share in (0.382, 0.707))
    return first, second
