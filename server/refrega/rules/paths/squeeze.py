"""Lanes: the way between two models that stand too close to walk between, but whose inner rings do not touch."""

from typing import NamedTuple

from refrega.geometry.plane import Point, Segment
from refrega.geometry.spans import Span
from refrega.geometry.sweeps import HalfPlane, direction, in_convex
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, width_of
from refrega.rules.board.scale import tolerance
from refrega.rules.paths.zones import inner_ring, ring_against


class Lane(NamedTuple):
    """An endless strip, at right angles to the line that joins two models.

    `mouth` runs across it on that line, from the first's inner ring to the second's. `strip` allows the tolerance.
    """

    first: str
    second: str
    mouth: Segment
    strip: tuple[HalfPlane, HalfPlane]

    def holds(self, centre: Point) -> bool:
        return all(side.depth(centre) >= 0 for side in self.strip)

    def span(self, stretch: Segment) -> Span | None:
        return in_convex(stretch, self.strip)


def lane_between(encounter: Encounter, mover: Model, first: Model, second: Model) -> Lane | None:
    a, b = base_of(encounter, first), base_of(encounter, second)
    inner, slack = inner_ring(encounter), tolerance(encounter)
    needed = width_of(encounter, mover) + ring_against(encounter, first, mover) + ring_against(encounter, second, mover)
    if not 2 * inner + slack < a.gap(b) < needed - slack:
        return None
    mouth = a.edge_towards(b.centre, inner), b.edge_towards(a.centre, inner)
    strip = (
        HalfPlane(mouth[0], direction(a.centre, b.centre), -slack),
        HalfPlane(mouth[1], direction(b.centre, a.centre), -slack),
    )
    return Lane(first.id, second.id, mouth, strip)
