"""The corners that lanes and shadows cut into discs."""

import numpy as np

from refrega.geometry.routing.corners import BULGE, Corners, widest_half_turn
from refrega.geometry.routing.discs import Discs
from refrega.geometry.routing.vectors import Indices, Numbers, Points, unit

# How far a corner stands inside a lane or a shadow, so that rounding leaves it there.
_INSET = 0.002
# Where more lanes than this cross one disc, little of it is left, and their crossings are too many to try.
_MOST_LANES = 12


def at_openings(discs: Discs) -> Corners:
    return Corners.joined([_lane_mouths(discs), _lane_crossings(discs), _shadow_tips(discs)])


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
    turns = (inwards[first].conj() * inwards[second]).imag
    # Each pair comes up in both orders, and parallel sides never cross.
    once = turns > 1e-6
    first, second, turns = first[once], second[once], turns[once]
    points = 1j * (offsets[second] * inwards[first] - offsets[first] * inwards[second]) / turns
    middles = unit(inwards[first] + inwards[second])
    leeways = np.abs((inwards[first] * middles.conj()).imag)
    crossings = Corners(points, middles, leeways, np.ones(len(points), dtype=np.bool_))
    return crossings.take(np.abs(points - discs.centres[owners[first]]) < discs.radii[owners[first]])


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
    return Corners(discs.centres[owners] + spokes, middle, leeways, np.ones(len(spokes), dtype=np.bool_))
