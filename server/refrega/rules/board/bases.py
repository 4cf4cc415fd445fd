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
from refrega.model.values import CM_PER_SQUARE
from refrega.rules.board.scale import TOLERANCE_CM, on_grid, tolerance
from refrega.rules.board.sides import are_enemies
from refrega.rules.board.walls import Square, neighbours, walls_of

# In squares.
DISTRICT_MARGIN = 8


def width_of(encounter: Encounter, model: Model) -> float:
    """The base's diameter. On a grid it is the nearest whole number of squares, and at least one."""
    diameter: float = model.base or getattr(encounter.rules.sizes, model.size)
    return max(1, math.floor((diameter + TOLERANCE_CM) / CM_PER_SQUARE + 0.5)) if on_grid(encounter) else diameter


def base_of(encounter: Encounter, model: Model, at: Point | None = None) -> Base:
    (x, y), radius = at or model.at, width_of(encounter, model) / 2
    return Base((x + radius, y + radius), radius, True) if on_grid(encounter) else Base((x, y), radius)


def centre_of(encounter: Encounter, model: Model, at: Point | None = None) -> Point:
    return base_of(encounter, model, at).centre


def squares_of(encounter: Encounter, model: Model, at: Point | None = None) -> list[Square]:
    """The squares that it covers on a grid."""
    x, y = at or model.at
    across = range(int(width_of(encounter, model)))
    return [(x + dx, y + dy) for dx in across for dy in across]


def seams_of(encounter: Encounter, model: Model, at: Point | None = None) -> list[tuple[Square, Square]]:
    """The pairs of its own squares that share a side."""
    squares = squares_of(encounter, model, at)
    return [((x, y), other) for x, y in squares for other in ((x + 1, y), (x, y + 1)) if other in squares]


def gap(encounter: Encounter, model: Model, other: Model, at: Point | None = None) -> float:
    """From base edge to base edge; on a grid, the squares between them. It is negative where they overlap."""
    return base_of(encounter, model, at).gap(base_of(encounter, other))


def in_contact(encounter: Encounter, model: Model, other: Model, at: Point | None = None) -> bool:
    """Whether the bases touch, with no wall between them."""
    apart = gap(encounter, model, other, at)
    if apart > tolerance(encounter):
        return False
    walls = walls_of(encounter)
    if not on_grid(encounter) or apart < 0:
        return not walls.crosses(centre_of(encounter, model, at), centre_of(encounter, other))
    theirs = set(squares_of(encounter, other))
    return any(
        neighbour in theirs and not walls.blocks_step(square, neighbour)
        for square in squares_of(encounter, model, at)
        for neighbour in neighbours(square)
    )


def bearing(encounter: Encounter, viewer: Model, point: Point) -> float:
    """How far a point lies from straight ahead of a model, from 0 to 180 degrees."""
    return turn_between(viewer.facing, heading(centre_of(encounter, viewer), point))


def models_near(encounter: Encounter, points: Sequence[Point], reach: float) -> list[Model]:
    """The standing models whose bases may come within `reach` of the box round the points, and perhaps a few more."""
    widest = encounter.rules.sizes.widest
    # On a grid a base is rounded to whole squares.
    box = box_around(points, reach + (encounter.map.from_cm(widest) + 1 if on_grid(encounter) else widest / 2))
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
