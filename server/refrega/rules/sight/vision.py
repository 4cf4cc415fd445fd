"""Whether a model's cone holds a point of a path. The cone's own edges lie outside it."""

from collections.abc import Sequence

from refrega.geometry.plane import Point, Segment, between, stretches
from refrega.geometry.spans import overlap, subtract
from refrega.geometry.sweeps import in_disc, in_shadow, in_wedge
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import centre_of
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import SIGHT, walls_of
from refrega.rules.sight.cones import vision_range


def first_sighting(encounter: Encounter, viewer: Model, centres: Sequence[Point]) -> Point | None:
    """The first point of a path that the viewer sees."""
    return next((seen for stretch in stretches(centres) if (seen := _sighting(encounter, viewer, stretch))), None)


def sees_point(encounter: Encounter, viewer: Model, point: Point) -> bool:
    return first_sighting(encounter, viewer, [point]) is not None


def sees_walk(encounter: Encounter, viewer: Model, walker: Model, path: Sequence[Point]) -> bool:
    """Whether the viewer sees the walker's centre anywhere along a path of the walker's positions."""
    return first_sighting(encounter, viewer, [centre_of(encounter, walker, at) for at in path]) is not None


def _sighting(encounter: Encounter, viewer: Model, stretch: Segment) -> Point | None:
    eye, slack = centre_of(encounter, viewer), tolerance(encounter)
    in_range = in_disc(stretch, eye, vision_range(encounter) + slack)
    wedge = in_wedge(stretch, eye, viewer.facing, encounter.rules.vision_deg, slack) if in_range else []
    in_cone = [span for part in wedge if (span := overlap(part, in_range))]
    if not in_cone:
        return None
    shadows = (in_shadow(stretch, eye, wall) for wall in walls_of(encounter, SIGHT).seen_from(eye, stretch))
    visible = subtract(in_cone, shadows)
    return between(*stretch, min(visible)[0]) if visible else None
