"""Fields of view as the walls and doors now stand. Threads share them, so never `shapely.prepare` one."""

import math

import shapely

from refrega.geometry.plane import Point, box_around
from refrega.geometry.sight import field_of_view
from refrega.model.caches import cached_on_owner
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.values import MAX_AREAS, MAX_MODELS
from refrega.rules.board.bases import centre_of
from refrega.rules.board.walls import SIGHT, Kinds, Walls, walls_of

# Enough for a full table: every light, and each model's cone, its own light and what it feels round it.
CACHED_FIELDS = MAX_AREAS + 3 * MAX_MODELS


def cone_of(encounter: Encounter, model: Model) -> shapely.Polygon:
    """What a model would see in full light, cut by walls, closed doors and curtains."""
    rules, walls = encounter.rules, walls_of(encounter, SIGHT)
    facing = model.facing if rules.vision_deg < 360 else 0.0
    return field_among(walls, centre_of(encounter, model), vision_range(encounter), facing, rules.vision_deg)


def vision_range(encounter: Encounter) -> float:
    board, rules = encounter.map, encounter.rules
    return math.hypot(board.width, board.height) if rules.unlimited_sight else board.from_cm(rules.vision_cm)


def field_around(encounter: Encounter, centre: Point, reach: float, kinds: Kinds = SIGHT) -> shapely.Polygon:
    """All that is in a straight line from a point, in every direction."""
    return field_among(walls_of(encounter, kinds), centre, reach, 0.0, 360.0)


@cached_on_owner(CACHED_FIELDS)
def field_among(walls: Walls, eye: Point, reach: float, facing: float, degrees: float) -> shapely.Polygon:
    return field_of_view(walls.in_box(*box_around([eye], reach)), eye, reach, facing, degrees)
