"""What one mover must keep clear of, as data. The judge and the route search both work from it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from refrega.geometry.bases import Base
from refrega.geometry.plane import Box, Point, Segment, box_around, distance_to_segment
from refrega.geometry.sweeps import left_of
from refrega.lazy import cached_property
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import per_record
from refrega.rules.board.bases import base_of, centre_of, models_near
from refrega.rules.board.heights import passes_over
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import walls_of
from refrega.rules.conditions.binding import moving_bonds, source_of
from refrega.rules.paths.screens import may_cross
from refrega.rules.paths.squeeze import Lane, lane_between
from refrega.rules.paths.zones import outer_ring, ring_against, zone_reaches, zones_apply


class Barrier(NamedTuple):
    """The mover's centre must stay `radius` from the centre of that model's `base`, as `Base.separation` measures."""

    model: Model
    kind: Literal["base", "zone", "fear"]
    base: Base
    radius: float


@per_record
def _known_lanes(_: Encounter) -> dict[tuple[str, str, float], dict[str, list[Lane]]]:
    """By the mover's id, side and radius, and then by the model that the lanes run past."""
    return {}


class Barriers:
    """The limits for one model, moving or charging `targets`. All points here are centres.

    A limit that the model breaks at one of its `starts` gives way just so far: it may move, but no deeper. Those are
    where it stands and, for a move that goes on after an interruption, the `origin` where that began. A `forced`
    move heeds no zone, and passes no base.
    """

    def __init__(
        self,
        encounter: Encounter,
        model: Model,
        targets: Sequence[Model] = (),
        origin: Point | None = None,
        *,
        forced: bool = False,
    ) -> None:
        self.encounter = encounter
        self.model = model
        self.targets = targets
        self.forced = forced
        self.base = base_of(encounter, model)
        self._skew = self.base.skew
        self.slack = tolerance(encounter)
        self.walls = walls_of(encounter)
        self.starts = [self.base.centre, *([centre_of(encounter, model, origin)] if origin else [])]
        self._ring = outer_ring(encounter) if zones_apply(encounter) and not forced else 0.0
        self._bounds = self.bounds()
        self._made: dict[str, list[Barrier]] = {}
        self._lanes = _known_lanes(encounter).setdefault((model.id, model.side, self.base.radius), {})

    def bounds(self) -> Box:
        """The box that keeps the whole base on the map."""
        (left, bottom, right, top), margins, board = box_around(self.starts), self.base.margins, self.encounter.map
        return (
            self._eased(margins[0], left),
            self._eased(margins[1], bottom),
            -self._eased(margins[2] - board.width, -right),
            -self._eased(margins[3] - board.height, -top),
        )

    def is_on_map(self, centre: Point) -> bool:
        (x, y), (left, bottom, right, top) = centre, self._bounds
        return left - self.slack <= x <= right + self.slack and bottom - self.slack <= y <= top + self.slack

    def wall_clearance(self, segment: Segment) -> float:
        """How far the centre must stay from a piece of wall, or of impassable ground's outline, on the table.

        A straight wall that the model was put on gives way alike along all the pieces that it was drawn in.
        """
        in_line = (
            wall for wall in self._walls_under if all(abs(left_of(*wall).depth(end)) <= self.slack for end in segment)
        )
        present = min(distance_to_segment(start, wall) for wall in (segment, *in_line) for start in self.starts)
        return self._eased(self.base.radius, present)

    @cached_property
    def _walls_under(self) -> list[Segment]:
        return [wall for start in self.starts for wall in self.walls.near([start], self.base.radius - self.slack)]

    def around(self, centres: Sequence[Point], margin: float = 0) -> list[Barrier]:
        """The barriers that reach into the box round those points, widened by `margin`."""
        reach = self.base.radius + self._ring + margin
        left, bottom, right, top = box_around(centres, reach)
        found = []
        for other in models_near(self.encounter, centres, reach):
            (x, y), radius, _ = base = base_of(self.encounter, other)
            in_box = left - radius < x < right + radius and bottom - radius < y < top + radius
            if in_box and other.id != self.model.id:
                if other.id not in self._made:
                    self._made[other.id] = self._barriers_of(other, base)
                found.extend(self._made[other.id])
        return [*found, *self._fears]

    @cached_property
    def _fears(self) -> list[Barrier]:
        """A ring round each model that it may go no nearer to, as wide as it now stands from it."""
        bonds = () if self.forced else moving_bonds(self.encounter, self.model)
        feared = filter(None, (source_of(self.encounter, bond) for bond in bonds if bond.kind.keeps_away))
        return [
            Barrier(source, "fear", base, min(base.separation(start, self._skew) for start in self.starts))
            for source in feared
            for base in [base_of(self.encounter, source)]
        ]

    def lanes_of(self, other: Model) -> list[Lane]:
        """The lanes in which that model does not block this mover. A charge has none."""
        if self.targets or self.forced or not (zones_apply(self.encounter) and self.encounter.rules.squeeze):
            return []
        if any(fear.model is other for fear in self._fears):
            return []
        if other.id not in self._lanes:
            base = base_of(self.encounter, other)
            widest = 2 * (self.base.radius + self._ring)
            partners = models_near(self.encounter, [base.centre], base.radius + widest)
            self._lanes[other.id] = [
                lane
                for partner in partners
                if partner.id not in (other.id, self.model.id)
                and base.gap(base_of(self.encounter, partner)) < widest
                and (lane := lane_between(self.encounter, self.model, other, partner))
            ]
        return self._lanes[other.id]

    def binds(self, barrier: Barrier, centre: Point) -> bool:
        """Whether the mover is too near there, lanes aside."""
        if barrier.base.separation(centre, self._skew) >= barrier.radius - self.slack:
            return False
        return barrier.kind != "zone" or zone_reaches(self.encounter, barrier.model, centre)

    def _barriers_of(self, other: Model, base: Base) -> list[Barrier]:
        touching = base.radius + self.base.radius
        nearest = min(base.separation(start, self._skew) for start in self.starts)
        is_level = not passes_over(self.encounter, self.model, other)
        found = [Barrier(other, "base", base, self._eased(touching, nearest))] if is_level else []
        ring = ring_against(self.encounter, other, self.model)
        if ring and not self.forced and not may_cross(self.encounter, self.model, self.targets, other):
            zone = Barrier(other, "zone", base, touching + ring)
            inside = [base.separation(start, self._skew) for start in self.starts if self.binds(zone, start)]
            found.append(zone._replace(radius=min(inside)) if inside else zone)
        return found

    def _eased(self, least: float, present: float) -> float:
        """Within the tolerance a limit does not give way, or many small moves would creep through it."""
        return present if present < least - self.slack else least
