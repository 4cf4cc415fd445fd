"""What can be seen from a point among walls.

Points are complex numbers here, with the eye at 0 and the cone's first edge along +x.
"""

import cmath
import math
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.arrays import Floats
from refrega.geometry.plane import Point

_Points = NDArray[np.complex128]
_Indices = NDArray[np.intp]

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
    origin, turn = complex(*eye), cmath.rect(1, math.radians(facing) - opening / 2)
    ends = (np.ascontiguousarray(walls, np.float64).view(np.complex128) - origin) * turn.conjugate()
    low, high, poles = _spans(*_within(ends, reach, opening), reach, opening)

    chords = math.ceil(opening / _RIM_STEP)
    rim = np.arange(chords + 1) / chords * opening
    cuts = np.concatenate([rim, low, high])
    cuts.sort()
    cuts = np.concatenate([cuts[:1], cuts[1:][cuts[1:] > cuts[:-1]]])
    rays = np.exp(1j * cuts)
    # For both edges of each slice, 1 over its length.
    nearness = np.full((2, len(cuts) - 1), 1 / reach)
    at_once = max(_SLICES_AT_ONCE // len(cuts), 1)
    for at in range(0, len(low), at_once):
        some = slice(at, at + at_once)
        _shade(nearness, rays, cuts.searchsorted(low[some]), cuts.searchsorted(high[some]), poles[some])

    outline = _corners(rays, nearness, cuts.searchsorted(rim[1:-1]), 1 / reach) * turn + origin
    first = np.array([origin]) if degrees < 360 else outline[:0]
    return cast(shapely.Polygon, shapely.polygons(np.concatenate([first, outline]).view(np.float64).reshape(-1, 2)))


def _within(ends: _Points, reach: float, opening: float) -> tuple[_Points, _Points]:
    """The two ends of each wall, less most of those that are behind the eye or out of range."""
    starts, stops = ends.T
    keep = abs(starts + stops) - abs(stops - starts) < 2 * (reach + OVERLAP)
    if opening <= math.pi:
        keep &= np.maximum(starts.imag, stops.imag) > -2 * OVERLAP
    return starts[keep], stops[keep]


def _spans(starts: _Points, stops: _Points, reach: float, opening: float) -> tuple[Floats, Floats, _Points]:
    """The angles between which each wall is in range and in the cone, and its line's pole.

    A unit ray times the pole has 1 over the ray's length to the line as its real part. A wall across the cone's first
    edge counts twice, and one that is seen edge-on not at all.
    """
    run = stops - starts
    # Turned so that each wall runs along +x, `offsets` above the eye.
    turns = run.conj() / np.maximum(abs(run), 1e-12)
    starts, stops = starts * turns, stops * turns
    offsets = starts.imag
    in_range = np.sqrt(np.maximum(reach * reach - offsets * offsets, 0))
    left, right = np.maximum(starts.real - OVERLAP, -in_range), np.minimum(stops.real + OVERLAP, in_range)
    keep = ((left < right) & (abs(offsets) > 1e-9)).nonzero()[0]
    left, right, offsets, turns = left[keep], right[keep], offsets[keep], turns[keep]
    first, second = (np.angle((along + 1j * offsets) * turns.conj()) for along in (left, right))
    low, high = np.where(offsets < 0, (first, second), (second, first))
    low += math.tau * (low < 0)
    high += math.tau * (high < 0)
    poles = turns * (-1j / offsets)
    if len(wraps := (high < low - 1).nonzero()[0]):
        low, poles = np.concatenate([low, np.zeros(len(wraps))]), np.concatenate([poles, poles[wraps]])
        high = np.concatenate([high, high[wraps]])
        high[wraps] = math.tau
    # Rounding may have swapped the ends of a wall that spans next to nothing.
    return np.minimum(low, opening), np.minimum(np.maximum(low, high), opening), poles


def _shade(nearness: Floats, rays: _Points, begin: _Indices, end: _Indices, poles: _Points) -> None:
    """Shortens both edges of every slice to the nearest wall that spans it. A wall spans from `begin` to `end`."""
    counts = end - begin
    poles = poles.repeat(counts)
    slices = np.arange(len(poles)) + (end - counts.cumsum()).repeat(counts)
    for edges, along in zip(nearness, (rays, rays[1:]), strict=True):
        np.maximum.at(edges, slices, (along[slices] * poles).real)


def _corners(rays: _Points, nearness: Floats, bends: _Indices, at_rim: float) -> _Points:
    """The ends of the slices' edges. Slices that fall on one wall, or on one chord of the rim, need none between them.

    `bends` are the cuts at which the rim bends.
    """
    at_low, at_high = 1 / nearness
    tips = np.empty((len(at_low), 2), np.complex128)
    tips[:, 0], tips[:, 1] = rays[:-1] * at_low, rays[1:] * at_high
    chords = tips[:, 1] - tips[:, 0]
    turns = chords[:-1].conj() * chords[1:]
    on_rim = np.maximum(*nearness) <= at_rim * (1 + 1e-12)
    along_rim = on_rim[:-1] & on_rim[1:]
    along_rim[bends - 1] = False
    is_needed = np.ones(tips.shape, np.bool_)
    is_needed[1:, 0] = apart = abs(at_high[:-1] - at_low[1:]) >= 1e-9
    is_needed[:-1, 1] = apart | ~(along_rim | (abs(turns.imag) <= 1e-7 * abs(turns.real)))
    return tips[is_needed]
