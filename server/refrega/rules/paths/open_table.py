"""Sweeps a round base along a path on the open table."""

from collections.abc import Sequence

import shapely
from shapely import Polygon

from refrega.geometry.plane import EPSILON, Path, Segment, between, distance, measured, path_length, stretches
from refrega.geometry.spans import Span, overlap, subtract
from refrega.geometry.sweeps import box_sides, in_capsule, in_convex, in_disc
from refrega.model.model import Model
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.costs.on_table import on_the_table
from refrega.rules.paths.barriers import Barrier, Barriers
from refrega.rules.paths.facts import Breach, Obstacle
from refrega.rules.paths.findings import Findings
from refrega.rules.paths.touching import touch_on_table
from refrega.rules.paths.zones import sheltered


class TableSweep:
    def __init__(self, barriers: Barriers) -> None:
        self._barriers = barriers

    def along(self, path: Path, *, airborne: bool = False) -> Findings:
        costs = on_the_table(ground_costs_for(self._barriers.encounter, self._barriers.model))
        return sweep_table(self._barriers, path, () if airborne else costs.impassable)

    def is_passable(self, path: Path) -> bool:
        return all(breach.only_stopping for breach in self.along(path).breaches)

    def first_touch(self, path: Path, other: Model) -> float | None:
        return touch_on_table(self._barriers.encounter, self._barriers.model, path, other)


def sweep_table(barriers: Barriers, path: Path, impassable: Sequence[Polygon]) -> Findings:
    found = Findings()
    around = barriers.around(path)
    for walked, stretch in measured(path):
        if not found.has("wall"):
            _report(found, "wall", walked, stretch, wall_entry(barriers, stretch))
            _report(found, "ground", walked, stretch, ground_entry(barriers, stretch, impassable))
        if not found.has("edge"):
            _report(found, "edge", walked, stretch, _exit_from_map(barriers, stretch))
        for barrier in around:
            span = in_disc(stretch, barrier.base.centre, barrier.radius - barriers.slack)
            if span and not found.has(barrier.kind, barrier.model.id):
                _judge_crossing(found, barriers, barrier, walked, stretch, span)
    for barrier in around:
        if barriers.binds(barrier, path[-1]):
            length = path_length(path)
            found.add(Breach(barrier.kind, path[-1], length, length, barrier.model.id, only_stopping=True))
    return found


def wall_entry(barriers: Barriers, stretch: Segment) -> float | None:
    """The share of a stretch at which the base touches the first wall that it would go through."""
    return _entry(barriers, stretch, barriers.walls.near(stretch, barriers.base.radius - barriers.slack))


def ground_entry(barriers: Barriers, stretch: Segment, areas: Sequence[Polygon]) -> float | None:
    """The same for impassable areas. A model that was put inside one may walk out, but no deeper."""
    if not areas:
        return None
    line, starts = shapely.linestrings(stretch), [shapely.Point(start) for start in barriers.starts]
    outline: list[Segment] = []
    for area, is_near in zip(areas, shapely.dwithin(areas, line, barriers.base.radius), strict=True):
        if is_near and (depths := [area.boundary.distance(start) for start in starts if area.intersects(start)]):
            if area.buffer(-max(depths) - barriers.slack).intersects(line):
                return 0.0
        elif is_near:
            outline += outline_of(area)
    return _entry(barriers, stretch, outline)


def outline_of(area: Polygon) -> list[Segment]:
    return [
        edge for ring in (area.exterior, *area.interiors) for edge in stretches([(p[0], p[1]) for p in ring.coords])
    ]


def _entry(barriers: Barriers, stretch: Segment, walls: Sequence[Segment]) -> float | None:
    """The tolerance decides whether a wall is hit; the spot that is reported is that of the bare touch."""
    if not walls:
        return None
    (x, y), (to_x, to_y), length = *stretch, distance(*stretch)

    def earliest(wall: Segment) -> float:
        """No part of the wall can be touched before this share."""
        ahead = min((end[0] - x) * (to_x - x) + (end[1] - y) * (to_y - y) for end in wall)
        return (ahead / length - barriers.base.radius) / length if length > EPSILON else 0.0

    first = None
    for bound, wall in sorted((earliest(wall), wall) for wall in walls):
        if first is not None and bound >= first:
            break
        clearance = barriers.wall_clearance(wall)
        span = in_capsule(stretch, wall, clearance)
        if span and (first is None or span[0] < first) and in_capsule(stretch, wall, clearance - barriers.slack):
            first = span[0]
    return first


def _exit_from_map(barriers: Barriers, stretch: Segment) -> float | None:
    if barriers.is_on_map(stretch[1]):
        return None
    inside = in_convex(stretch, box_sides(barriers.bounds()))
    return inside[1] if inside else 0.0


def _judge_crossing(
    found: Findings, barriers: Barriers, barrier: Barrier, walked: float, stretch: Segment, span: Span
) -> None:
    """Walls may shelter a part of the crossing from a zone, and lanes may excuse the rest."""
    shelter = sheltered(barriers.encounter, barrier.model, stretch, span) if barrier.kind == "zone" else []
    bound = subtract([span], shelter)
    length = distance(*stretch)
    for lane in barriers.lanes_of(barrier.model) if bound else ():
        in_lane = lane.span(stretch)
        if used := next((part for piece in bound if (part := overlap(piece, in_lane))), None):
            found.add_squeeze(lane, between(*stretch, used[0]), walked + used[0] * length)
            bound = subtract(bound, [in_lane])
    if bound:
        share = bound[0][0]
        if share == span[0]:
            share = (in_disc(stretch, barrier.base.centre, barrier.radius) or span)[0]
        _report(found, barrier.kind, walked, stretch, share, barrier.model.id)


def _report(
    found: Findings, obstacle: Obstacle, walked: float, stretch: Segment, share: float | None, by: str | None = None
) -> None:
    if share is not None:
        after = walked + share * distance(*stretch)
        found.add(Breach(obstacle, between(*stretch, share), after, after, by))
