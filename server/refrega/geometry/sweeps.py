"""Which part of a straight stretch lies inside a shape. Each answer is solved exactly: nothing is sampled."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from refrega.geometry.plane import EPSILON, Box, Point, Segment, distance, distance_to_segment, towards
from refrega.geometry.spans import WHOLE, Span, hull, span_of


class HalfPlane(NamedTuple):
    """The points that lie at least `offset` from `origin` in the direction of the unit vector `normal`."""

    origin: Point
    normal: Point
    offset: float = 0

    def depth(self, point: Point) -> float:
        """How far inside a point is; negative outside."""
        (x, y), (nx, ny) = self.origin, self.normal
        return (point[0] - x) * nx + (point[1] - y) * ny - self.offset


def direction(a: Point, b: Point) -> Point:
    """The unit vector from `a` to another point `b`."""
    length = distance(a, b)
    return (b[0] - a[0]) / length, (b[1] - a[1]) / length


def left_of(a: Point, b: Point, offset: float = 0) -> HalfPlane:
    dx, dy = direction(a, b)
    return HalfPlane(a, (-dy, dx), offset)


def box_sides(box: Box) -> list[HalfPlane]:
    low, high = box[:2], box[2:]
    corners = (low, (1, 0)), (low, (0, 1)), (high, (-1, 0)), (high, (0, -1))
    return [HalfPlane(corner, normal) for corner, normal in corners]


def in_convex(stretch: Segment, sides: Iterable[HalfPlane]) -> Span | None:
    """Inside every one of the half planes, their edges included."""
    low, high = WHOLE
    for side in sides:
        first, last = side.depth(stretch[0]), side.depth(stretch[1])
        if first < 0 and last < 0:
            return None
        if first < 0:
            low = max(low, first / (first - last))
        elif last < 0:
            high = min(high, first / (first - last))
    return span_of(low, high)


def in_disc(stretch: Segment, centre: Point, radius: float) -> Span | None:
    """Nearer to `centre` than `radius`."""
    if radius <= 0:
        return None
    (ax, ay), (bx, by) = stretch
    dx, dy, cx, cy = bx - ax, by - ay, centre[0] - ax, centre[1] - ay
    length = math.hypot(dx, dy)
    if length < EPSILON:
        return WHOLE if math.hypot(cx, cy) < radius else None
    along, aside = (cx * dx + cy * dy) / length, (cx * dy - cy * dx) / length
    if abs(aside) >= radius:
        return None
    half_chord = math.sqrt(radius * radius - aside * aside)
    return span_of((along - half_chord) / length, (along + half_chord) / length)


def in_capsule(stretch: Segment, segment: Segment, radius: float) -> Span | None:
    """Nearer to any point of `segment` than `radius`."""
    if radius <= 0:
        return None
    a, b = segment
    parts = [in_disc(stretch, a, radius), in_disc(stretch, b, radius)]
    if distance(a, b) > EPSILON:
        ends = HalfPlane(a, direction(a, b)), HalfPlane(b, direction(b, a))
        parts.append(in_convex(stretch, (left_of(a, b, -radius), left_of(b, a, -radius), *ends)))
    return hull(parts)


def in_shadow(stretch: Segment, eye: Point, wall: Segment) -> Span | None:
    """Where the line from `eye` would meet `wall`. A shadow holds its edges, so nothing leaks at a joint."""
    if distance_to_segment(eye, wall) <= EPSILON:
        return WHOLE
    near, far = sorted(wall, key=lambda end: distance(eye, end))
    side = left_of(eye, near).depth(far)
    if abs(side) <= EPSILON:
        # Seen end on, a wall hides only the ray behind its nearer end.
        ray = left_of(eye, near, -EPSILON), left_of(near, eye, -EPSILON), HalfPlane(near, direction(eye, near))
        return in_convex(stretch, ray)
    right, left = (near, far) if side > 0 else (far, near)
    edges = (eye, right), (left, eye), (left, right)
    return in_convex(stretch, (left_of(a, b, -EPSILON) for a, b in edges))


def in_wedge(stretch: Segment, apex: Point, facing: float, degrees: float, inset: float) -> list[Span]:
    """Within an angle of `degrees` centred on `facing`, and more than `inset` from its two edges."""
    if degrees >= 360:
        return [WHOLE]
    half = degrees / 2
    edges = [HalfPlane(apex, towards((0, 0), facing + turn, 1), inset) for turn in (half - 90, 90 - half)]
    # A wedge of over 180 degrees is the union of its two half planes; a narrower one, their overlap.
    parts = [in_convex(stretch, [edge]) for edge in edges] if degrees > 180 else [in_convex(stretch, edges)]
    return [part for part in parts if part]
