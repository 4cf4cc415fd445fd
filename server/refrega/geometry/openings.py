"""Takes stretches out of lines: those beyond a box, and those that run along a door."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from refrega.geometry.joints import Line, Place, neighbours, tidy_line
from refrega.geometry.plane import Point, Segment, between, distance_to_segment
from refrega.geometry.spans import WHOLE, Span, span_of, subtract

# The kinds of wall that take the place of a plain one.
OPENINGS = ("door", "window")
# The cosine of the widest angle at which a wall still runs along a door, and not into it.
_PARALLEL = 0.9


def clip(line: Line, low: Point, high: Point) -> list[Line]:
    """The pieces of a line within a box, its edges included."""
    if all(low[0] <= x <= high[0] and low[1] <= y <= high[1] for x, y in line):
        return [line]
    return _chained((segment, span) for segment in pairwise(line) if (span := _within(segment, low, high)))


def cut_openings(walls: Sequence[Line], openings: Sequence[Line], reach: float) -> tuple[dict[int, list[Line]], int]:
    """What is left, by index, of each wall that ran within `reach` along an opening; and how many were blocked."""
    gaps: dict[Place, list[Span]] = defaultdict(list)
    doorways = [list(segment) for opening in openings for segment in pairwise(opening)]
    blocked = 0
    for probe, places in neighbours(walls, doorways, reach):
        removed = 0.0
        for index, at in places:
            a, b = walls[index][at : at + 2]
            if span := _overlap((a, b), doorways[probe], reach):
                gaps[index, at].append(span)
                removed += (span[1] - span[0]) * math.dist(a, b)
        blocked += removed > 2 * reach
    remains = {
        index: _chained(
            (segment, span)
            for at, segment in enumerate(pairwise(walls[index]))
            for span in subtract([WHOLE], gaps.get((index, at), ()))
        )
        for index in {index for index, _ in gaps}
    }
    return remains, blocked


def walls_set_in(walls: Sequence[Line], openings: Sequence[Line], reach: float) -> dict[int, int]:
    """For each opening that has one, by index, the first wall that goes on in its line from one of its ends."""
    doorways = [[opening[0], opening[-1]] for opening in openings]
    found: dict[int, int] = {}
    for probe, places in neighbours(walls, doorways, reach):
        for index, at in places:
            if _continues((walls[index][at], walls[index][at + 1]), doorways[probe], reach):
                found[probe] = index
                break
    return found


def _continues(segment: Segment, doorway: Line, reach: float) -> bool:
    (wx, wy), (dx, dy) = ((b[0] - a[0], b[1] - a[1]) for a, b in (segment, doorway))
    is_parallel = abs(wx * dx + wy * dy) > _PARALLEL * math.dist(*segment) * math.dist(*doorway)
    return is_parallel and any(distance_to_segment(jamb, segment) <= reach for jamb in doorway)


def _within(segment: Segment, low: Point, high: Point) -> Span | None:
    """The part of a segment that is in a box, by Liang and Barsky's method."""
    enter, leave = WHOLE
    for start, stop, least, most in zip(*segment, low, high, strict=True):
        if start != stop:
            shares = (least - start) / (stop - start), (most - start) / (stop - start)
            enter, leave = max(enter, min(shares)), min(leave, max(shares))
        elif not least <= start <= most:
            return None
    return span_of(enter, leave)


def _overlap(segment: Segment, doorway: Line, reach: float) -> Span | None:
    (x, y), length = doorway[0], math.dist(*doorway)
    if not length:
        return None
    ux, uy = (doorway[1][0] - x) / length, (doorway[1][1] - y) / length
    start, stop = (((px - x) * ux + (py - y) * uy, (py - y) * ux - (px - x) * uy) for px, py in segment)
    if abs(stop[0] - start[0]) < _PARALLEL * math.dist(*segment):
        return None
    # Narrower than the reach, so that the cut ends are sure to be joined to the opening afterwards.
    span = _within((start, stop), (0, -reach * 0.9), (length, reach * 0.9))
    return span if span and (span[1] - span[0]) * math.dist(*segment) > reach / 100 else None


def _chained(parts: Iterable[tuple[Segment, Span]]) -> list[Line]:
    """One line for each unbroken run of parts."""
    lines: list[Line] = []
    for segment, span in parts:
        ends = tidy_line(between(*segment, share) for share in span)
        if lines and lines[-1][-1] == ends[0]:
            lines[-1] += ends[1:]
        else:
            lines.append(ends)
    return [line for line in lines if len(line) > 1]
