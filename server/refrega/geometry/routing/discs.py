"""Round obstacles with two kinds of opening: lanes, which may be passed through, and the shadows of walls."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from refrega.geometry.plane import EPSILON
from refrega.geometry.routing.scene import Disc, TooMuchWorkError
from refrega.geometry.routing.vectors import (
    NO_LINES,
    NO_POINTS,
    Indices,
    Lines,
    Mask,
    Numbers,
    Points,
    expand,
    marked,
    to_complex,
    unit,
)

# Radians to either side of a wall's end, at which two rays tell whether a shadow starts there.
_GLANCE = 1e-7
# A shorter shadow edge lies too near its wall for any mover to meet it.
_SHORTEST_EDGE = 0.2
_FAN = 360
# The cap on pairs of a disc and a wall inside it.
MOST_SHADOWS = 6_000


class Groups:
    """Which rows of a table belong to each disc, the rows being in the discs' order."""

    def __init__(self, counts: Sequence[int]) -> None:
        self.counts = np.array(counts, dtype=np.intp)
        self.owners = expand(self.counts)[0]
        self._firsts = np.cumsum(self.counts) - self.counts

    def pairs(self, discs: Indices) -> tuple[Indices, Indices]:
        """Each place in `discs`, with each row of that disc."""
        places, ranks = expand(self.counts[discs])
        return places, self._firsts[discs][places] + ranks


class Discs:
    """Every method takes arrays of equal length: a point or a stretch, and the disc to try it against."""

    def __init__(self, discs: Sequence[Disc], shading_walls: Lines, tolerance: float) -> None:
        self.centres = to_complex(disc.centre for disc in discs)
        self.radii = np.array([disc.radius for disc in discs], dtype=np.float64)
        self._tolerance = tolerance

        lanes = [lane for disc in discs for lane in disc.lanes]
        self.lanes = Groups([len(disc.lanes) for disc in discs])
        self.lane_axes = to_complex(lane.axis for lane in lanes)
        offsets = (to_complex(lane.origin for lane in lanes) * self.lane_axes.conj()).real
        self.lane_lows: Numbers = offsets + [lane.low for lane in lanes]
        self.lane_highs: Numbers = offsets + [lane.high for lane in lanes]

        middles, halves = shading_walls.middles(), np.abs(shading_walls.b - shading_walls.a) / 2
        near = (np.flatnonzero(np.abs(middles - complex(*disc.centre)) - halves < disc.radius) for disc in discs)
        walls = [_walls_in(disc, shading_walls.take(rows)) for disc, rows in zip(discs, near, strict=True)]
        if sum(len(found.a) for found in walls) > MOST_SHADOWS:
            raise TooMuchWorkError
        self._walls, self._wall_groups = Lines.joined(walls), Groups([len(found.a) for found in walls])
        # Nothing is in shadow this near to each centre.
        self.lit_radii = self.radii.copy()
        eyes = self.centres[self._wall_groups.owners]
        np.minimum.at(self.lit_radii, self._wall_groups.owners, np.abs(self._walls.nearest(eyes) - eyes))

        edges = [_shadow_edges(disc, found) for disc, found in zip(discs, walls, strict=True)]
        # Where light meets shadow, running away from the centre, and the direction of the shadow from there.
        self.edges = Lines.joined(lines for lines, _ in edges)
        self.edge_normals = np.concatenate([NO_POINTS, *(normals for _, normals in edges)])
        self.edge_groups = Groups([len(normals) for _, normals in edges])

    def cover(self, points: Points, discs: Indices, *, passing: bool) -> Mask:
        """Whether the mover's centre may not be there. Lanes are open only to one that is `passing`."""
        covered = np.abs(points - self.centres[discs]) < self.radii[discs] - self._tolerance
        inside = np.flatnonzero(covered)
        if len(inside):
            points, discs = points[inside], discs[inside]
            covered[inside] = ~self.in_shadow(points, discs)
            if passing:
                covered[inside[self.in_lane(points, discs)]] = False
        return covered

    def in_lane(self, points: Points, discs: Indices, margin: float = 0) -> Mask:
        places, rows = self.lanes.pairs(discs)
        along = (points[places] * self.lane_axes[rows].conj()).real
        within = (along >= self.lane_lows[rows] - margin) & (along <= self.lane_highs[rows] + margin)
        return marked(len(points), places[within])

    def in_lanes_of(self, disc: int, points: Points, margin: float) -> Mask:
        """`in_lane`, for very many points and one disc."""
        rows = np.flatnonzero(self.lanes.owners == disc)[:, None]
        along = (points * self.lane_axes[rows].conj()).real
        within = (along >= self.lane_lows[rows] - margin) & (along <= self.lane_highs[rows] + margin)
        return np.asarray(within.any(axis=0))

    def in_shadow(self, points: Points, discs: Indices) -> Mask:
        rays = Lines(self.centres[discs], points)
        far = np.flatnonzero(np.abs(rays.b - rays.a) >= self.lit_radii[discs] - EPSILON)
        return marked(len(points), far[_meets(rays.take(far), discs[far], self._walls, self._wall_groups)])

    def roughly_in_shadow(self, points: Points, disc: int) -> Mask:
        """For very many points round one disc, to the nearest of a fan of rays."""
        centre, walls = self.centres[disc], self._walls.take(self._wall_groups.owners == disc)
        fan = np.exp(2j * np.pi * np.arange(_FAN) / _FAN)
        depths = _depths(fan, Lines(walls.a - centre, walls.b - centre), np.inf)
        rays = np.rint(np.angle(points - centre) * (_FAN / (2 * np.pi))).astype(np.intp) % _FAN
        return cast(Mask, np.abs(points - centre) > depths[rays])

    def block(self, stretches: Lines, discs: Indices) -> Mask:
        """Whether the disc bars the stretch, which must cross no wall."""
        heading = unit(stretches.b - stretches.a)
        centres = (self.centres[discs] - stretches.a) * heading.conj()
        half_chords = np.sqrt(np.maximum((self.radii[discs] - self._tolerance) ** 2 - centres.imag**2, 0))
        enters = np.maximum(centres.real - half_chords, 0)
        leaves = np.minimum(centres.real + half_chords, np.abs(stretches.b - stretches.a))
        hits = np.flatnonzero(leaves > enters)
        if len(hits) and len(self.lane_axes):
            lanes = self._lane_spans(stretches.a[hits], heading[hits], discs[hits])
            enters[hits], leaves[hits] = _trim(enters[hits], leaves[hits], *lanes)
            hits = hits[leaves[hits] > enters[hits]]
        if len(hits) and len(self._walls.a):
            starts, heading, discs = stretches.a[hits], heading[hits], discs[hits]
            chords = Lines(starts + heading * enters[hits], starts + heading * leaves[hits])
            # A chord that crosses no wall and no shadow's edge is wholly lit or wholly dark.
            lit = ~self.in_shadow(chords.middles(), discs) | _meets(chords, discs, self.edges, self.edge_groups)
            hits = hits[lit]
        return marked(len(enters), hits)

    def _lane_spans(self, starts: Points, headings: Points, discs: Indices) -> tuple[Indices, Numbers, Numbers]:
        """For each ray and each lane of its disc: the ray, and how far along it the lane begins and ends."""
        places, rows = self.lanes.pairs(discs)
        turn = self.lane_axes[rows].conj()
        along, slope = (starts[places] * turn).real, (headings[places] * turn).real
        slope[np.abs(slope) < EPSILON**2] = EPSILON**2
        first = (self.lane_lows[rows] - EPSILON - along) / slope
        second = (self.lane_highs[rows] + EPSILON - along) / slope
        return places, np.minimum(first, second), np.maximum(first, second)


def _trim(
    enters: Numbers, leaves: Numbers, places: Indices, opens: Numbers, closes: Numbers
) -> tuple[Numbers, Numbers]:
    """Takes from both ends of each chord what lanes cover. Twice over, since lanes may overlap."""
    for _ in range(2):
        front = (opens <= enters[places]) & (closes > enters[places])
        np.maximum.at(enters, places[front], closes[front])
        back = (closes >= leaves[places]) & (opens < leaves[places])
        np.minimum.at(leaves, places[back], opens[back])
    return enters, leaves


def _meets(lines: Lines, discs: Indices, table: Lines, groups: Groups) -> Mask:
    places, rows = groups.pairs(discs)
    return marked(len(discs), places[lines.take(places).crosses(table.take(rows))] if len(rows) else places)


def _walls_in(disc: Disc, walls: Lines) -> Lines:
    if not (disc.stops_at_walls and len(walls.a)):
        return NO_LINES
    centre = complex(*disc.centre)
    return walls.take(np.abs(walls.nearest(centre) - centre) < disc.radius)


def _shadow_edges(disc: Disc, walls: Lines) -> tuple[Lines, Points]:
    if not len(walls.a):
        return NO_LINES, NO_POINTS
    centre = complex(*disc.centre)
    ends = np.unique(np.concatenate(walls)) - centre
    rays = unit(ends[np.abs(ends) < disc.radius])
    glances = np.append(rays * np.exp(1j * _GLANCE), rays * np.exp(-1j * _GLANCE))
    left, right = _depths(glances, Lines(walls.a - centre, walls.b - centre), disc.radius).reshape(2, -1)
    steps = np.abs(left - right) > _SHORTEST_EDGE
    rays, left, right = rays[steps], left[steps], right[steps]
    edges = Lines(centre + rays * np.minimum(left, right), centre + rays * np.maximum(left, right))
    return edges, rays * np.where(left < right, 1j, -1j)


def _depths(rays: Points, walls: Lines, limit: float) -> Numbers:
    """How far each ray from the origin gets before it meets a wall."""
    a, b = walls.a * rays.conj()[:, None], walls.b * rays.conj()[:, None]
    spans = (a.imag > 0) != (b.imag > 0)
    depths = a.real + (b.real - a.real) * a.imag / np.where(spans, a.imag - b.imag, 1)
    return cast(Numbers, np.where(spans & (depths >= 0), depths, limit).min(axis=1, initial=limit))
