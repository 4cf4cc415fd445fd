"""How much room a model takes, and how it stands towards the others.

Lengths are in the surface's unit. Where a function takes `at`, it answers as if the (first) model stood there.
"""

from collections.abc import Sequence
from itertools import chain, product
from typing import get_args

from refrega.geometry.bases import Base
from refrega.geometry.plane import Point, box_around, heading, turn_between
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.revisions import grouped, in_order
from refrega.model.values import SizeName
from refrega.rules.board.heights import headroom, passes_over
from refrega.rules.board.scale import TOLERANCE_CM, tolerance
from refrega.rules.board.sides import are_enemies
from refrega.rules.board.walls import walls_of

# The side of the squares by which models are looked up, in the surface's unit. A reach may be infinite.
_DISTRICT, _FAR = 16, 1e9


def width_of(encounter: Encounter, model: Model) -> float:
    """The base's diameter. On a grid it is the nearest whole number of squares, and at least one."""
    diameter: float = model.base or getattr(encounter.rules.sizes, model.size)
    return encounter.map.geometry.width(diameter, TOLERANCE_CM)


def sizes_above(larger: Model, smaller: Model) -> int:
    sizes = get_args(SizeName)
    return sizes.index(larger.size) - sizes.index(smaller.size)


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
    left, bottom, right, top = box_around(points, reach + encounter.map.geometry.span(widest, TOLERANCE_CM))
    models, districts = encounter.models, grouped(encounter.models, _district_of)
    columns, rows = _districts(left, right), _districts(bottom, top)
    nearby = product(columns, rows) if len(columns) * len(rows) < len(districts) else districts
    keys = {
        key
        for key in chain.from_iterable(filter(None, map(districts.get, nearby)))
        if left <= (at := models[key].at)[0] <= right and bottom <= at[1] <= top
    }
    for base, own in grouped(models, _own_base).items():
        if base > widest:  # A base that is wider than any size may reach in from anywhere.
            keys.update(own)
    return list(map(models.__getitem__, in_order(models, keys)))


def _districts(low: float, high: float) -> range:
    return range(int(max(low, -_FAR) // _DISTRICT), int(min(high, _FAR) // _DISTRICT) + 1)


def _district_of(model: Model) -> tuple[int, int] | None:
    return None if model.defeated else (int(model.at[0] // _DISTRICT), int(model.at[1] // _DISTRICT))


def _own_base(model: Model) -> float | None:
    return None if model.defeated else model.base


def enemies_touching(encounter: Encounter, model: Model, at: Point | None = None) -> list[Model]:
    """The standing enemies in contact with it."""
    base = base_of(encounter, model, at)
    near = models_near(encounter, [base.centre], base.radius + tolerance(encounter))
    return [other for other in near if are_enemies(model, other) and in_contact(encounter, model, other, at)]
