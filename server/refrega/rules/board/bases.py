"""How much room a model takes, and how it stands towards the others.

Lengths are in the surface's unit. Where a function takes `at`, it answers as if the (first) model stood there.
"""

import math
from collections.abc import Iterable, Sequence

from refrega.geometry.bases import Base
from refrega.geometry.plane import Box, Point, box_around, heading, turn_between
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import per_record
from refrega.rules.board.heights import headroom, passes_over
from refrega.rules.board.scale import TOLERANCE_CM, tolerance
from refrega.rules.board.sides import are_enemies
from refrega.rules.board.walls import walls_of

# In squares.
DISTRICT_MARGIN = 8


def width_of(encounter: Encounter, model: Model) -> float:
    """The base's diameter. On a grid it is the nearest whole number of squares, and at least one."""
    diameter: float = model.base or getattr(encounter.rules.sizes, model.size)
    return encounter.map.geometry.width(diameter, TOLERANCE_CM)


def base_of(encounter: Encounter, model: Model, at: Point | None = None) -> Base:
    return encounter.map.geometry.base(at or model.at, width_of(encounter, model))


def centre_of(encounter: Encounter, model: Model, at: Point | None = None) -> Point:
    return base_of(encounter, model, at).centre


def gap(encounter: Encounter, model: Model, other: Model, at: Point | None = None) -> float:
    """From base edge to base edge; on a grid, the squares between them. It is negative where they overlap.

    A difference in altitude counts too.
    """
    across = base_of(encounter, model, at).gap(base_of(encounter, other))
    if not passes_over(encounter, model, other):
        return across
    return encounter.map.geometry.with_height(max(across, 0.0), max(headroom(encounter, model, other), 0.0))


def in_contact(encounter: Encounter, model: Model, other: Model, at: Point | None = None) -> bool:
    """Whether the bases touch, with no wall between them."""
    first, second = base_of(encounter, model, at), base_of(encounter, other)
    is_near = first.gap(second) <= tolerance(encounter) and headroom(encounter, model, other) <= tolerance(encounter)
    return is_near and encounter.map.geometry.can_touch(first, second, walls_of(encounter))


def bearing(encounter: Encounter, viewer: Model, point: Point) -> float:
    """How far a point lies from straight ahead of a model, from 0 to 180 degrees."""
    return turn_between(viewer.facing, heading(centre_of(encounter, viewer), point))


def models_near(encounter: Encounter, points: Sequence[Point], reach: float) -> list[Model]:
    """The standing models whose bases may come within `reach` of the box round the points, and perhaps a few more."""
    widest = encounter.rules.sizes.widest
    box = box_around(points, reach + encounter.map.geometry.span(widest, TOLERANCE_CM))
    memo = _last_district(encounter)
    district, models = memo[0]
    if not (district[0] <= box[0] and district[1] <= box[1] and box[2] <= district[2] and box[3] <= district[3]):
        district = box_around([box[:2], box[2:]], DISTRICT_MARGIN * encounter.map.square)
        models = _standing_in(district, encounter.models.values(), widest)
        memo[0] = district, models
    return _standing_in(box, models, widest)


@per_record
def _last_district(_: Encounter) -> list[tuple[Box, list[Model]]]:
    """One judgement asks about the same neighbourhood many times, so only its first question looks at every model."""
    return [((math.inf, math.inf, -math.inf, -math.inf), [])]


def _standing_in(box: Box, models: Iterable[Model], widest: float) -> list[Model]:
    """A base that is wider than any size may reach in from anywhere."""
    left, bottom, right, top = box
    return [
        model
        for model in models
        if ((left <= model.at[0] <= right and bottom <= model.at[1] <= top) or (model.base and model.base > widest))
        and not model.defeated
    ]


def enemies_touching(encounter: Encounter, model: Model, at: Point | None = None) -> list[Model]:
    """The standing enemies in contact with it."""
    base = base_of(encounter, model, at)
    near = models_near(encounter, [base.centre], base.radius + tolerance(encounter))
    return [other for other in near if are_enemies(model, other) and in_contact(encounter, model, other, at)]
