"""Points, segments and paths on the plane. The origin is bottom left, y goes up, and angles run anticlockwise."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

Point = tuple[float, float]
Segment = tuple[Point, Point]
Path = tuple[Point, ...]
# Left, bottom, right and top.
Box = tuple[float, float, float, float]

# Far above the noise of floats at a map's size, and far below anything that a rule measures.
EPSILON = 1e-9


def distance(a: Point, b: Point) -> float:
    return math.hypot(b[0] - a[0], b[1] - a[1])


def between(a: Point, b: Point, share: float) -> Point:
    """The point that lies `share` of the way from `a` to `b`. At 0 and 1 it is exactly that end."""
    if share == 1:
        return b
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def shifted(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def heading(a: Point, b: Point) -> float:
    """The direction from `a` to `b`, in degrees from 0 up to 360."""
    return round(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])), 9) % 360


def turn_between(first: float, second: float) -> float:
    """The smaller angle between two directions, from 0 to 180 degrees."""
    return abs((second - first + 180) % 360 - 180)


def towards(point: Point, degrees: float, length: float) -> Point:
    angle = math.radians(degrees)
    return point[0] + length * math.cos(angle), point[1] + length * math.sin(angle)


def nearest_on_segment(point: Point, segment: Segment) -> Point:
    (ax, ay), (bx, by) = segment
    dx, dy = bx - ax, by - ay
    squared = dx * dx + dy * dy
    share = ((point[0] - ax) * dx + (point[1] - ay) * dy) / squared if squared else 0
    return between(*segment, min(max(share, 0), 1))


def distance_to_segment(point: Point, segment: Segment) -> float:
    return distance(point, nearest_on_segment(point, segment))


def box_around(points: Sequence[Point], margin: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def stretches(path: Sequence[Point]) -> list[Segment]:
    """A path's straight pieces. A path of one point has one, of no length, so that the point is still judged."""
    return list(pairwise(path)) or [(path[0], path[0])]


def measured(path: Sequence[Point]) -> Iterator[tuple[float, Segment]]:
    """Each stretch, with the length of the path before it."""
    walked = 0.0
    for stretch in stretches(path):
        yield walked, stretch
        walked += distance(*stretch)


def without_repeats(path: Sequence[Point]) -> Path:
    return (path[0], *(b for a, b in pairwise(path) if a != b))


def path_length(path: Sequence[Point]) -> float:
    return sum(distance(a, b) for a, b in pairwise(path))


def split_path(path: Sequence[Point], length: float) -> tuple[Path, Path]:
    """A path up to `length` along it, and from there on. Both parts hold the point of the cut."""
    for index, (a, b) in enumerate(pairwise(path)):
        if length <= EPSILON:
            return tuple(path[: index + 1]), tuple(path[index:])
        stretch = distance(a, b)
        if length < stretch - EPSILON:
            cut = between(a, b, length / stretch)
            return (*path[: index + 1], cut), (cut, *path[index + 1 :])
        length -= stretch
    return tuple(path), (path[-1],)


def parts_where(path: Path, samples: Path, is_kept: Iterable[bool]) -> tuple[Path, ...]:
    """Each run of kept samples along a path, as its two ends and the path's corners between them."""
    corners, pairs = set(path), zip(samples, is_kept, strict=True)
    runs = ([at for at, _ in run] for kept, run in groupby(pairs, lambda pair: pair[1]) if kept)
    return tuple(tuple(at for at in run if at in corners or at in (run[0], run[-1])) for run in runs)


def point_along(path: Sequence[Point], length: float) -> Point:
    return split_path(path, length)[0][-1]
