"""The corners that lanes and shadows cut into discs."""

import numpy as np

from refrega.geometry.routing.corners import BULGE, Corners, widest_half_turn
from refrega.geometry.routing.discs import Discs
from refrega.geometry.routing.vectors import Indices, Numbers, Points, unit

# Straight sides of openings: the direction into each, and the side's offset that way.
_Sides = tuple[Points, Numbers]

# How far a corner stands inside a lane or a shadow, so that rounding leaves it there.
_INSET = 0.002
_WELL_INSIDE = 4 * BULGE
# Where more lanes than this cross one disc, little of it is left, and their crossings are too many to try.
_MOST_LANES = 12


def at_openings(discs: Discs) -> Corners:
    of_lanes = (_lane_mouths, _lane_crossings, _lanes_by_shadows) if len(discs.lane_axes) else ()
    return Corners.joined([find(discs) for find in (*of_lanes, _shadow_tips)])


def _lane_sides(discs: Discs) -> tuple[Indices, Points, Numbers]:
    """The low sides, then the high ones: the disc, the direction into the lane, and the side's offset that way."""
    inset = np.minimum(_INSET, (discs.lane_highs - discs.lane_lows) / 2)
    offsets = np.concatenate([discs.lane_lows + inset, inset - discs.lane_highs])
    return np.tile(discs.lanes.owners, 2), np.concatenate([discs.lane_axes, -discs.lane_axes]), offsets


def _lane_crossings(discs: Discs) -> Corners:
    """Where the sides of two lanes cross within a disc, so that a route may turn from one into the other."""
    owners, inwards, offsets = _lane_sides(discs)
    sides = np.flatnonzero(discs.lanes.counts[owners] <= _MOST_LANES)
    places, lanes = discs.lanes.pairs(owners[sides])
    first, second = np.tile(sides[places], 2), np.append(lanes, lanes + len(discs.lane_axes))
    # Each pair comes up in both orders.
    once = (inwards[first].conj() * inwards[second]).imag > 0
    first, second = first[once], second[once]
    return _crossings(discs, owners[first], (inwards[first], offsets[first]), (inwards[second], offsets[second]))


def _lanes_by_shadows(discs: Discs) -> Corners:
    """Where the side of a lane crosses the edge of a shadow, so that a route may turn from one into the other."""
    owners, inwards, offsets = _lane_sides(discs)
    sides, edges = discs.edge_groups.pairs(owners)
    normals = discs.edge_normals[edges]
    ends = np.stack(discs.edges.take(edges))
    depths = (ends * inwards[sides].conj()).real - offsets[sides]
    met = depths[0] * depths[1] < 0
    shadows = normals[met], (ends[0] * normals.conj()).real[met] + _INSET
    return _crossings(discs, owners[sides[met]], (inwards[sides[met]], offsets[sides[met]]), shadows)


def _crossings(discs: Discs, owners: Indices, first: _Sides, second: _Sides) -> Corners:
    """The corners between two openings each, as far as they lie within their discs."""
    turns = (first[0].conj() * second[0]).imag
    meet = np.abs(turns) > 1e-6
    points = 1j * (second[1] * first[0] - first[1] * second[0]) / np.where(meet, turns, 1)
    middles = unit(first[0] + second[0])
    crossings = Corners(points, middles, np.abs((first[0] * middles.conj()).imag), np.ones(len(points), np.bool_))
    inside = meet & (np.abs(points - discs.centres[owners]) < discs.radii[owners])
    return _outside_lanes(discs, crossings.take(inside), owners[inside])


def _lane_mouths(discs: Discs) -> Corners:
    """Where the two sides of each lane meet the circle."""
    owners, inwards, offsets = _lane_sides(discs)
    along = offsets - (discs.centres[owners] * inwards.conj()).real
    meets = np.abs(along) < discs.radii[owners]
    owners, inwards, along = owners[meets], inwards[meets], along[meets]
    across = np.sqrt((discs.radii[owners] + BULGE) ** 2 - along**2)
    spokes = np.concatenate([inwards * (along + 1j * across), inwards * (along - 1j * across)])
    return _on_rims(discs, np.tile(owners, 2), spokes, np.tile(inwards, 2))


def _shadow_tips(discs: Discs) -> Corners:
    """Where the edge of each shadow meets the circle."""
    owners = discs.edge_groups.owners
    spokes = discs.edges.b - discs.centres[owners]
    meets = np.abs(spokes) > discs.radii[owners] - _INSET
    spokes, normals = spokes[meets], discs.edge_normals[meets]
    return _on_rims(discs, owners[meets], spokes + unit(spokes) * BULGE + normals * _INSET, normals)


def _on_rims(discs: Discs, owners: Indices, spokes: Points, normals: Points) -> Corners:
    """Corners between a disc's circle and a straight edge with the given outward normal."""
    middle = unit(unit(spokes) + normals)
    half_turns = np.abs(np.angle(normals * middle.conj())) + 2 * widest_half_turn(discs.radii[owners])
    leeways = np.sin(np.minimum(half_turns, np.pi / 2))
    corners = Corners(discs.centres[owners] + spokes, middle, leeways, np.ones(len(owners), dtype=np.bool_))
    return _outside_lanes(discs, corners, owners)


def _outside_lanes(discs: Discs, corners: Corners, owners: Indices) -> Corners:
    """Well inside another of its lanes, a disc leaves nothing to bend round. In a crowd, that goes for most corners."""
    return corners.take(
        ~discs.in_lane(corners.points, owners, -_WELL_INSIDE) | (discs.lanes.counts[owners] > _MOST_LANES)
    )
