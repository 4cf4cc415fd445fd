"""The points at which a cheapest route may bend.

Each arc of an obstacle is replaced by the polygon that touches it from outside, so no route undercuts a circle.
At a pinch the polygon touches the arc exactly there, which keeps a gap of just the mover's width open.
"""

from typing import NamedTuple, cast

import numpy as np

from refrega.geometry.routing.obstacles import PINCH, Obstacles
from refrega.geometry.routing.vectors import Indices, Lines, Mask, Numbers, Points, expand

# How far a corner may stand off its arc, and how long a side of the polygon may be.
BULGE = 0.025
LONGEST_SIDE = 1.2
# An angle, in radians, that is no more than rounding.
_HAIR = 1e-6


class Corners(NamedTuple):
    points: Points
    # A route is tangent at a corner: the cosine of its angle to the normal is at most `leeway` in size.
    normals: Points
    leeways: Numbers
    # Whether a route may turn by more than a right angle here.
    sharp: Mask

    @classmethod
    def any_way(cls, points: Points, *, sharp: bool) -> "Corners":
        return cls(points, np.ones_like(points), np.ones(len(points)), np.full(len(points), sharp))

    @classmethod
    def joined(cls, parts: list["Corners"]) -> "Corners":
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    def take(self, which: Indices | Mask) -> "Corners":
        return Corners(self.points[which], self.normals[which], self.leeways[which], self.sharp[which])


class _Arcs(NamedTuple):
    centres: Points
    radii: Numbers
    # Radians, anticlockwise.
    starts: Numbers
    sweeps: Numbers


def round_obstacles(obstacles: Obstacles, start: complex) -> Corners:
    return _around(_cut_at_pinches(_arcs(obstacles), obstacles, start))


def _arcs(obstacles: Obstacles) -> _Arcs:
    """Every disc's circle, and at each end or joint of walls the arc that those walls leave bare."""
    walls, discs = obstacles.walls, obstacles.discs
    ends, radii = np.concatenate(walls), np.tile(obstacles.radii, 2)
    angles = np.angle(np.concatenate([walls.b - walls.a, walls.a - walls.b]))
    order = np.lexsort((angles, radii, ends.imag, ends.real))
    ends, radii, angles = ends[order], radii[order], angles[order]
    first = np.ones(len(ends), dtype=np.bool_)
    first[1:] = (ends[1:] != ends[:-1]) | (radii[1:] != radii[:-1])
    following = np.roll(angles, -1)
    following[np.roll(first, -1)] = angles[first] + 2 * np.pi
    sweeps = following - angles - np.pi
    # A wall of no length is a post, bare all round.
    posts = walls.a == walls.b
    centres, rings = np.append(discs.centres, walls.a[posts]), np.append(discs.radii, obstacles.radii[posts])
    bare = sweeps > _HAIR
    return _Arcs(
        np.append(ends[bare], centres),
        np.append(radii[bare], rings),
        np.append(angles[bare] + np.pi / 2, np.zeros(len(centres))),
        np.append(sweeps[bare], np.full(len(centres), 2 * np.pi)),
    )


def _cut_at_pinches(arcs: _Arcs, obstacles: Obstacles, start: complex) -> _Arcs:
    """Cuts each arc where it all but touches another obstacle, or the start."""
    places, capsules = obstacles.near(_rims(arcs))
    others = obstacles.capsules.take(capsules).nearest(arcs.centres[places])
    everyone = np.arange(len(arcs.radii))
    places = np.append(places, everyone)
    towards = np.append(others, np.full(len(everyone), start)) - arcs.centres[places]
    gaps = np.abs(towards) - arcs.radii[places] - np.append(obstacles.capsule_radii[capsules], np.zeros(len(everyone)))
    near = np.flatnonzero((gaps > -2 * obstacles.tolerance) & (gaps < PINCH))
    places, gaps = places[near], gaps[near]
    cuts = (np.angle(towards[near]) - arcs.starts[places]) % (2 * np.pi)
    pinched = cuts < arcs.sweeps[places]
    # Obstacles that overlap within the tolerance each give way by half.
    overlaps = np.zeros(len(everyone))
    facing = (cuts + _HAIR) % (2 * np.pi) < arcs.sweeps[places] + 2 * _HAIR
    np.maximum.at(overlaps, places[facing], -gaps[facing])
    radii = np.maximum(arcs.radii - overlaps / 2, 0)
    places = np.concatenate([everyone, everyone, places[pinched]])
    cuts = np.concatenate([np.zeros(len(everyone)), arcs.sweeps, cuts[pinched]])
    order = np.lexsort((cuts, places))
    places, cuts = places[order], cuts[order]
    sweeps = np.diff(cuts)
    kept = (places[1:] == places[:-1]) & (sweeps > _HAIR)
    places = places[:-1][kept]
    return _Arcs(arcs.centres[places], radii[places], arcs.starts[places] + cuts[:-1][kept], sweeps[kept])


def _rims(arcs: _Arcs) -> Lines:
    """The diagonal of a box round each arc."""
    is_short = arcs.sweeps < 1
    middles = arcs.centres + is_short * arcs.radii * np.exp(1j * (arcs.starts + arcs.sweeps / 2))
    diagonals = arcs.radii * np.where(is_short, arcs.sweeps / 2 + _HAIR, 1) * (1 + 1j)
    return Lines(middles - diagonals, middles + diagonals)


def widest_half_turn(radii: Numbers) -> Numbers:
    by_bulge, by_side = np.arccos(radii / (radii + BULGE)), np.arctan2(LONGEST_SIDE / 2, radii)
    return cast(Numbers, np.minimum(np.minimum(by_bulge, by_side), np.pi / 6))


def _around(arcs: _Arcs) -> Corners:
    counts = np.ceil(arcs.sweeps / (2 * widest_half_turn(arcs.radii)) - _HAIR).astype(np.intp)
    arc, rank = expand(counts)
    half_turns = arcs.sweeps[arc] / counts[arc] / 2
    normals = np.exp(1j * (arcs.starts[arc] + half_turns * (2 * rank + 1)))
    points = arcs.centres[arc] + normals * arcs.radii[arc] / np.cos(half_turns)
    return Corners(points, normals, np.sin(half_turns), np.zeros(len(points), dtype=np.bool_))
