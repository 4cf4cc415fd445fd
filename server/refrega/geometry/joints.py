"""Closes the hairline gaps between lines that were meant to meet, through which sight would leak."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np
import shapely

from refrega.geometry.arrays import shapes_of
from refrega.geometry.plane import Point, Segment, nearest_on_segment, without_repeats

Line = list[Point]
# A line's index, and the index in it of a segment's first point.
Place = tuple[int, int]

# The widest gap that is closed, in squares. Real exports miss by 0.04, and nobody draws an arrow slit this narrow.
SNAP = 0.1
# An end that lands on the side of a line goes this far through it, so that rounding cannot reopen the gap.
OVERSHOOT = 0.0005
_BATCH = 32
# Real maps need a few pairs for each end. Lines heaped on one spot would need billions, and are left as they are.
_MOST_PAIRS = 500_000


def tidy_line(points: Iterable[Point]) -> Line:
    """Rounded, so that points which were meant to be the same are, and without segments of no length."""
    line = [(round(x, 4) + 0.0, round(y, 4) + 0.0) for x, y in points]
    return list(without_repeats(line)) if line else []


def neighbours(lines: Sequence[Line], probes: Sequence[Line], reach: float) -> Iterator[tuple[int, list[Place]]]:
    """For each probe's index, the segments of `lines` whose boxes come within `reach` of its own."""
    segments = [(index, at) for index, line in enumerate(lines) for at in range(len(line) - 1)]
    if not (segments and probes):
        return
    tree = shapely.STRtree(shapes_of([lines[index][at : at + 2] for index, at in segments]))
    pairs = 0
    for first in range(0, len(probes), _BATCH):
        ends = np.array([(probe[0], probe[-1]) for probe in probes[first : first + _BATCH]])
        probed, found = tree.query(shapely.box(*(ends.min(axis=1) - reach).T, *(ends.max(axis=1) + reach).T))
        pairs += len(found)
        if pairs > _MOST_PAIRS:
            return
        for offset in range(len(ends)):
            yield first + offset, [segments[hit] for hit in sorted(found[probed == offset].tolist())]


def join_ends(lines: Sequence[Sequence[Point]], reach: float, fixed: Sequence[Sequence[Point]] = ()) -> list[Line]:
    """`lines` with each loose end moved onto a corner, or else a side, within `reach`.

    Where two loose ends could meet, the earlier line's moves. The `fixed` lines are joined to and never move.
    """
    every = [list(line) for line in (*lines, *fixed)]
    # Corners first: a side must have settled before anything is joined to it.
    for onto_sides in (False, True):
        uses = Counter(point for line in every for point in line)
        loose = [(index, end) for index in range(len(lines)) for end in (0, -1) if uses[every[index][end]] == 1]
        for probe, segments in neighbours(every, [[every[index][end]] for index, end in loose], reach):
            index, end = loose[probe]
            if uses[every[index][end]] > 1:
                continue
            sides = [(every[i][at], every[i][at + 1]) for i, at in _beyond_own_tail(every, index, end, segments, reach)]
            target = _joint(every[index], end, sides, reach, onto_sides)
            if target is not None:
                every[index][end] = target
                uses[target] += 1
    return every[: len(lines)]


def _beyond_own_tail(lines: list[Line], index: int, end: int, found: list[Place], reach: float) -> list[Place]:
    """An end is always near its own last stretch; only a line that comes round again may close on itself."""
    line = lines[index]
    lengths = accumulate(math.dist(a, b) for a, b in pairwise(reversed(line) if end else line))
    tail = next((count for count, length in enumerate(lengths, 1) if length > 3 * reach), len(line))
    own = range(len(line) - 1 - tail, len(line)) if end else range(tail)
    return [(other, at) for other, at in found if other != index or at not in own]


def _joint(line: Line, end: int, sides: list[Segment], reach: float, onto_sides: bool) -> Point | None:
    tip, before = line[end], line[-2 if end else 1]
    feet = [nearest_on_segment(tip, side) for side in sides]
    if tip in feet:
        return None
    targets = feet if onto_sides else [corner for side in sides for corner in side]
    # A stub must not be folded back onto the joint at its other end.
    targets = [point for point in targets if math.dist(tip, point) <= min(reach, math.dist(before, point))]
    if not targets:
        return None
    target = min(targets, key=lambda point: math.dist(tip, point))
    if not onto_sides:
        return target
    if _crosses(before, tip, *sides[feet.index(target)]):
        return None
    share = 1 + OVERSHOOT / math.dist(tip, target)
    return round(tip[0] + (target[0] - tip[0]) * share, 4), round(tip[1] + (target[1] - tip[1]) * share, 4)


def _crosses(a: Point, b: Point, c: Point, d: Point) -> bool:
    return bool(shapely.intersects(shapely.LineString([a, b]), shapely.LineString([c, d])))
