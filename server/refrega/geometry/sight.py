"""What can be seen from a point among walls."""

import math
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.arrays import Floats, cross
from refrega.geometry.plane import Point

# The cosine and the sine of each cut.
Rays = tuple[Floats, Floats]

# Each wall is lengthened by this at both ends, so that joints which miss by a rounding error are closed.
OVERLAP = 2e-3
# The rim is drawn in chords of this angle; they fall short of the true range by under 0.04%.
_RIM_STEP = math.radians(3)
# Bounds the memory that a thicket of long walls takes.
_SLICES_AT_ONCE = 2_000_000


def field_of_view(walls: Floats, eye: Point, reach: float, facing: float = 0, degrees: float = 360) -> shapely.Polygon:
    """The part of a cone that no wall shades. `walls` has a row x0, y0, x1, y1 for each segment.

    The cone is cut into slices at every wall's ends, so a wall spans a slice wholly or not at all. Each slice ends in
    a chord on the near side of all the walls that span it, which is why nothing leaks.
    """
    opening = math.radians(min(degrees, 360))
    if opening <= 0 or reach <= 0:
        return shapely.Polygon()
    first = math.radians(facing) - opening / 2
    if degrees <= 180:
        walls = _not_behind(walls, eye, math.radians(facing))
    starts, ends = _seen_anticlockwise(walls, eye, first, reach)
    low, high, starts, ends = _spans(starts, ends, opening)

    rim = np.linspace(0, opening, math.ceil(opening / _RIM_STEP) + 1)
    cuts = np.sort(np.concatenate([rim, low, high, _rim_crossings(starts, ends, reach, opening)]))
    cuts = cuts[np.append(True, cuts[1:] > cuts[:-1])]
    rays = np.cos(cuts), np.sin(cuts)
    at_low, at_high = np.full((2, len(cuts) - 1), reach, dtype=np.float64)
    at_once = max(_SLICES_AT_ONCE // len(cuts), 1)
    for at in range(0, len(low), at_once):
        some = slice(at, at + at_once)
        _shade(cuts, rays, low[some], high[some], starts[some], ends[some], at_low, at_high)

    angles = np.column_stack([cuts[:-1], cuts[1:]]).ravel() + first
    lengths = np.column_stack([at_low, at_high]).ravel()
    # Slices that fall on one wall, or on one chord of the rim, need no corner between them.
    is_corner = _corners(rays, np.searchsorted(cuts, rim), at_low, at_high, reach)
    angles, lengths = angles[is_corner], lengths[is_corner]
    outline = np.column_stack([np.cos(angles) * lengths + eye[0], np.sin(angles) * lengths + eye[1]])
    if degrees < 360:
        outline = np.vstack([eye, outline])
    return cast(shapely.Polygon, shapely.polygons(outline))


def _not_behind(walls: Floats, eye: Point, facing: float) -> Floats:
    cos, sin = math.cos(facing), math.sin(facing)
    ahead = walls.reshape(-1, 2) @ (cos, sin) > eye[0] * cos + eye[1] * sin - 2 * OVERLAP
    return walls.compress(ahead[::2] | ahead[1::2], axis=0)


def _seen_anticlockwise(walls: Floats, eye: Point, first: float, reach: float) -> tuple[Floats, Floats]:
    """The walls in range, with the eye at the origin and the cone starting along +x. Edge-on ones are left out."""
    turn = np.array([[math.cos(first), -math.sin(first)], [math.sin(first), math.cos(first)]])
    starts, ends = (walls[:, :2] - eye) @ turn, (walls[:, 2:] - eye) @ turn
    along = ends - starts
    length = np.maximum(np.hypot(*along.T), 1e-12)
    offset = cross(starts, along) / length
    keep = (np.abs(offset) > 1e-9) & (np.abs(offset) < reach)
    extra = (along / length[:, None] * OVERLAP)[keep]
    starts, ends, clockwise = starts[keep] - extra, ends[keep] + extra, (offset[keep] < 0)[:, None]
    return np.where(clockwise, ends, starts), np.where(clockwise, starts, ends)


def _spans(starts: Floats, ends: Floats, opening: float) -> tuple[Floats, Floats, Floats, Floats]:
    """The angles that each wall spans within the cone. A wall across the cone's first edge counts twice."""
    low = np.arctan2(starts[:, 1], starts[:, 0]) % math.tau
    high = np.arctan2(ends[:, 1], ends[:, 0]) % math.tau
    wraps = high < low
    which = np.concatenate([np.arange(len(low)), np.flatnonzero(wraps)])
    low = np.concatenate([low, np.zeros(wraps.sum())])
    high = np.minimum(np.concatenate([np.where(wraps, math.tau, high), high[wraps]]), opening)
    inside = low < high
    return low[inside], high[inside], starts[which[inside]], ends[which[inside]]


def _rim_crossings(starts: Floats, ends: Floats, reach: float, opening: float) -> Floats:
    """The angles at which walls leave the range."""
    leaves = np.maximum(np.hypot(*starts.T), np.hypot(*ends.T)) > reach
    starts, along = starts[leaves], (ends - starts)[leaves]
    offset = cross(starts, along) / np.hypot(*along.T)
    foot, spread = np.arctan2(-along[:, 0], along[:, 1]), np.arccos(np.minimum(offset / reach, 1))
    angles: Floats = np.concatenate([foot - spread, foot + spread]) % math.tau
    return angles[angles < opening]


def _shade(
    cuts: Floats, rays: Rays, low: Floats, high: Floats, starts: Floats, ends: Floats, at_low: Floats, at_high: Floats
) -> None:
    """Shortens both edges of every slice to the nearest wall that spans it."""
    begin = np.searchsorted(cuts, low)
    counts = np.searchsorted(cuts, high) - begin
    slices = np.arange(counts.sum()) + np.repeat(begin - (np.cumsum(counts) - counts), counts)
    along = ends - starts
    height = np.repeat(cross(starts, along), counts)
    run, rise = np.repeat(along[:, 0], counts), np.repeat(along[:, 1], counts)
    cos, sin = rays
    for lengths, edge in ((at_low, slices), (at_high, slices + 1)):
        np.minimum.at(lengths, slices, height / np.maximum(cos[edge] * rise - sin[edge] * run, 1e-300))


def _corners(rays: Rays, rim: NDArray[np.intp], at_low: Floats, at_high: Floats, reach: float) -> NDArray[np.bool_]:
    """Which of the slices' edges, two a slice, the outline needs. `rim` has the cuts at which the rim bends."""
    run, rise = (part[1:] * at_high - part[:-1] * at_low for part in rays)
    sizes = np.sqrt(run * run + rise * rise)
    joined = np.abs(at_high[:-1] - at_low[1:]) < 1e-9
    straight = np.abs(run[:-1] * rise[1:] - rise[:-1] * run[1:]) <= 1e-7 * sizes[:-1] * sizes[1:]
    on_rim = (at_low == reach) & (at_high == reach)
    along_rim = on_rim[:-1] & on_rim[1:]
    along_rim[rim[1:-1] - 1] = False
    needless = joined & (straight | along_rim)
    return np.column_stack([np.append(True, ~joined), np.append(~needless, True)]).ravel()
