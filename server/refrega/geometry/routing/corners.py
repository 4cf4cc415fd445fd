"""The points at which a cheapest route may bend.

Each arc of an obstacle is replaced by the polygon that touches it from outside, so no route undercuts a circle.
At a pinch the polygon touches the arc exactly there, which keeps a gap of just the mover's width open.
"""

from typing import NamedTuple, cast

import numpy as np
import shapely

from refrega.geometry.routing.discs import Discs
from refrega.geometry.routing.obstacles import PINCH, Obstacles
from refrega.geometry.routing.scene import Ground, Scope
from refrega.geometry.routing.vectors import Box, Indices, Lines, Mask, Numbers, Points, expand, unit

# How far a corner may stand off its arc, and how long a side of the polygon may be.
_BULGE = 0.025
LONGEST_SIDE = 1.2
# How far a corner stands inside a lane or a shadow, so that rounding leaves it there.
_INSET = 0.002
# An angle, in radians, that is no more than rounding.
_HAIR = 1e-6
# How far a bend stands outside costly ground: clear of any tolerance in where that ground ends.
_OFFSET = 0.02
# Points on the outline of costly ground lie this share of their distance from the start apart, within limits.
_SPACING_SHARE, _SPACING_LIMITS = 0.08, (0.6, 4.0)
# An outline with more vertices than this is smoothed, outwards, by this much.
_MOST_VERTICES, _SMOOTHING = 48, 0.08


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

    def take(self, which: Indices | Mask) -> "Corners":
        return Corners(self.points[which], self.normals[which], self.leeways[which], self.sharp[which])


class _Arcs(NamedTuple):
    centres: Points
    radii: Numbers
    # Radians, anticlockwise.
    starts: Numbers
    sweeps: Numbers


def find_corners(obstacles: Obstacles, ground: Ground, scope: Scope) -> Corners:
    """The start, then every corner that is free and within the scope."""
    start = complex(*scope.start)
    parts = [
        _around(_cut_at_pinches(_arcs(obstacles), obstacles, start)),
        _lane_mouths(obstacles.discs),
        _shadow_tips(obstacles.discs),
        *_on_outlines(ground, start, obstacles.box),
    ]
    corners = _joined(parts)
    corners = corners.take(scope.length_through(corners.points) <= scope.length)
    corners = corners.take(obstacles.free(corners.points, passing=True))
    return _joined([Corners.any_way(np.array([start]), sharp=True), corners])


def _joined(parts: list[Corners]) -> Corners:
    return Corners(*(np.concatenate(column) for column in zip(*parts, strict=True)))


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
    diagonals = arcs.radii * (1 + 1j)
    places, capsules = obstacles.near(Lines(arcs.centres - diagonals, arcs.centres + diagonals))
    others = obstacles.capsules.take(capsules).nearest(arcs.centres[places])
    everyone = np.arange(len(arcs.radii))
    places = np.append(places, everyone)
    towards = np.append(others, np.full(len(everyone), start)) - arcs.centres[places]
    gaps = np.abs(towards) - arcs.radii[places] - np.append(obstacles.capsule_radii[capsules], np.zeros(len(everyone)))
    cuts = (np.angle(towards) - arcs.starts[places]) % (2 * np.pi)
    near = (gaps > -2 * obstacles.tolerance) & (gaps < PINCH)
    pinched = near & (cuts < arcs.sweeps[places])
    # Obstacles that overlap within the tolerance each give way by half.
    overlaps = np.zeros(len(everyone))
    facing = near & ((cuts + _HAIR) % (2 * np.pi) < arcs.sweeps[places] + 2 * _HAIR)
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


def _widest_half_turn(radii: Numbers) -> Numbers:
    by_bulge, by_side = np.arccos(radii / (radii + _BULGE)), np.arctan2(LONGEST_SIDE / 2, radii)
    return cast(Numbers, np.minimum(np.minimum(by_bulge, by_side), np.pi / 6))


def _around(arcs: _Arcs) -> Corners:
    counts = np.ceil(arcs.sweeps / (2 * _widest_half_turn(arcs.radii)) - _HAIR).astype(np.intp)
    arc, rank = expand(counts)
    half_turns = arcs.sweeps[arc] / counts[arc] / 2
    normals = np.exp(1j * (arcs.starts[arc] + half_turns * (2 * rank + 1)))
    points = arcs.centres[arc] + normals * arcs.radii[arc] / np.cos(half_turns)
    return Corners(points, normals, np.sin(half_turns), np.zeros(len(points), dtype=np.bool_))


def _lane_mouths(discs: Discs) -> Corners:
    """Where the two sides of each lane meet the circle."""
    owners, axes = np.tile(discs.lanes.owners, 2), np.tile(discs.lane_axes, 2)
    inset = np.minimum(_INSET, (discs.lane_highs - discs.lane_lows) / 2)
    sides = np.concatenate([discs.lane_lows + inset, discs.lane_highs - inset])
    inwards = np.concatenate([discs.lane_axes, -discs.lane_axes])
    along = sides - (discs.centres[owners] * axes.conj()).real
    meets = np.abs(along) < discs.radii[owners]
    owners, axes, inwards, along = owners[meets], axes[meets], inwards[meets], along[meets]
    across = np.sqrt((discs.radii[owners] + _BULGE) ** 2 - along**2)
    spokes = np.concatenate([axes * (along + 1j * across), axes * (along - 1j * across)])
    return _on_rims(discs, np.tile(owners, 2), spokes, np.tile(inwards, 2))


def _shadow_tips(discs: Discs) -> Corners:
    """Where the edge of each shadow meets the circle."""
    owners = discs.edge_groups.owners
    spokes = discs.edges.b - discs.centres[owners]
    meets = np.abs(spokes) > discs.radii[owners] - _INSET
    spokes, normals = spokes[meets], discs.edge_normals[meets]
    return _on_rims(discs, owners[meets], spokes + unit(spokes) * _BULGE + normals * _INSET, normals)


def _on_rims(discs: Discs, owners: Indices, spokes: Points, normals: Points) -> Corners:
    """Corners between a disc's circle and a straight edge with the given outward normal."""
    middle = unit(unit(spokes) + normals)
    half_turns = np.abs(np.angle(normals * middle.conj())) + 2 * _widest_half_turn(discs.radii[owners])
    leeways = np.sin(np.minimum(half_turns, np.pi / 2))
    return Corners(discs.centres[owners] + spokes, middle, leeways, np.ones(len(spokes), dtype=np.bool_))


def outlines_of(ground: Ground) -> Lines:
    """Lines just outside the costly areas."""
    areas = shapely.simplify(np.array(ground.patches, dtype=object), 0)
    fine = shapely.get_num_coordinates(areas) > _MOST_VERTICES
    grown = shapely.buffer(areas, np.where(fine, _SMOOTHING, 0) + _OFFSET, join_style="mitre")
    return Lines.around(shapely.simplify(grown, np.where(fine, _SMOOTHING, 0)))


def _on_outlines(ground: Ground, start: complex, box: Box) -> list[Corners]:
    """A route bends where the ground's rate changes, as light does at a surface."""
    outlines = outlines_of(ground)
    runs, _ = outlines.pieces_in(box, 3 * _SPACING_LIMITS[1])
    pieces, _ = runs.pieces(np.clip(np.abs(runs.nearest(start) - start) * _SPACING_SHARE, *_SPACING_LIMITS))
    between = pieces.a[~np.isin(pieces.a, outlines.a)]
    return [Corners.any_way(outlines.a, sharp=True), Corners.any_way(between, sharp=False)]
