"""Joins lines so that nothing shows where they were split, as a wall is at a secret door."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, groupby
from operator import itemgetter

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.plane import Path, Point, Segment, distance, nearest_on_segment

# Far below a wall's thickness in any unit, and above the error of the point at which a wall was split.
STRAIGHT_WITHIN = 1e-3
# Joints of more segments than this are left as they are, since every pair has to be tried.
_BUSIEST_JOINT = 8


def seamless(lines: BaseGeometry) -> list[Path]:
    """The same lines, joined end to end and straightened, in an order and direction that follow from their shape."""
    joined = shapely.normalize(shapely.line_merge(lines))
    straight = shapely.normalize(shapely.simplify(joined, STRAIGHT_WITHIN, preserve_topology=False))
    points, owners = shapely.get_coordinates(shapely.get_parts(straight), return_index=True)
    by_line = groupby(zip(owners.tolist(), points.tolist(), strict=True), itemgetter(0))
    return [tuple((x, y) for _, (x, y) in line) for _, line in by_line]


def fused(segments: Iterable[Segment]) -> list[Segment]:
    """Two segments that go straight on from each other become one, also where a third branches off."""
    ends: dict[Point, set[Point]] = defaultdict(set)
    for a, b in segments:
        ends[a].add(b)
        ends[b].add(a)
    for joint in sorted(ends):
        others = ends[joint]
        for a, b in combinations(sorted(others), 2) if len(others) <= _BUSIEST_JOINT else ():
            if {a, b} <= others and distance(joint, nearest_on_segment(joint, (a, b))) < STRAIGHT_WITHIN:
                others -= {a, b}
                ends[a] = ends[a] - {joint} | {b}
                ends[b] = ends[b] - {joint} | {a}
    return sorted((a, b) for a, others in ends.items() for b in others if a < b)
