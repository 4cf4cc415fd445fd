"""Finds the few segments, among very many, that lie near something."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.arrays import shapes_of
from refrega.geometry.occupancy import Occupancy
from refrega.geometry.plane import EPSILON, Point, Segment, box_around, without_repeats
from refrega.lazy import cached_property


class SegmentIndex:
    """Answers with positions in `segments`, in rising order. It never changes, so threads may share it."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        # One row a segment: x0, y0, x1, y1.
        self.array = np.fromiter(chain.from_iterable(chain.from_iterable(segments)), np.float64).reshape(-1, 4)
        starts, ends = np.ascontiguousarray(self.array.T).reshape(2, 2, -1)
        self._occupancy = Occupancy(np.concatenate([np.minimum(starts, ends), np.maximum(starts, ends)]).T)

    @cached_property
    def _tree(self) -> shapely.STRtree:
        """Made only for a question near a segment. Under fog, many an index is replaced before it is asked one."""
        return shapely.STRtree(shapes_of(self.array))

    def near(self, path: Sequence[Point], distance: float) -> list[int]:
        """Those that come within `distance` of a path, which may be a single point."""
        if not self._occupancy.may_meet(box_around(path, distance)):
            return []
        points = without_repeats(path)
        shape = shapely.linestrings(points) if len(points) > 1 else shapely.points(points[0])
        return sorted(self._tree.query(shape, predicate="dwithin", distance=distance).tolist())

    def nearest(self, point: Point, distance: float) -> int | None:
        """The nearest of those within `distance` of a point. It takes no longer where there are thousands."""
        if not self._occupancy.may_meet(box_around([point], distance)):
            return None
        rows, away = self._tree.query_nearest(shapely.points(point), return_distance=True, all_matches=False)
        return int(rows[0]) if len(rows) and away[0] <= distance else None

    def in_hull(self, points: Sequence[Point]) -> list[int]:
        """Those that touch the convex hull of two or more points."""
        if not self._occupancy.may_meet(box_around(points, EPSILON)):
            return []
        hull = shapely.convex_hull(shapely.linestrings(points))
        return sorted(self._tree.query(hull, predicate="dwithin", distance=EPSILON).tolist())

    def meetings(self, lines: Sequence[Segment]) -> list[tuple[int, int]]:
        """Every line that crosses or touches a segment, with that segment: the position of each."""
        if not self._occupancy.may_meet(box_around(list(chain.from_iterable(lines)), EPSILON)):
            return []
        found = self._tree.query(np.asarray(shapely.linestrings(lines)), predicate="dwithin", distance=EPSILON)
        return list(zip(*found.tolist(), strict=True))

    def in_box(self, left: float, bottom: float, right: float, top: float) -> NDArray[np.intp]:
        """Those whose own bounding box meets this one."""
        return self._occupancy.meeting(left, bottom, right, top)
