"""What the form for an ability shows while it is filled in: the shape of its area, and the chance of its save."""

from typing import Annotated, TypedDict

import shapely

from refrega.geometry.bases import Base
from refrega.geometry.plane import Point
from refrega.model.abilities import AbilityTarget
from refrega.model.chances import chances_of
from refrega.model.declarations import Between
from refrega.model.records import record
from refrega.model.requests import Query
from refrega.rules.abilities.aiming import template_of
from refrega.rules.board.areas import whole_shape
from refrega.rules.core.rolls import test_dice
from refrega.rules.core.ruleset import Inquiry, Rule

RULE = Rule()

# A poor, a fair and a good save.
SAMPLE_BONUSES = (0, 3, 6)


@record
class AreaOutline(Query, tag="area_outline"):
    """The corners of an area on empty ground, aimed east by a user at (0, 0) whose base is one square wide."""

    target: AbilityTarget


@record
class SaveChances(Query, tag="save_chances"):
    """The chance to pass a save against `dc` with this table's dice, for a few bonuses."""

    dc: Annotated[int, Between(0, 1_000)]


class SaveChance(TypedDict):
    bonus: int
    chance: float


@RULE.handles(AreaOutline)
def _area_outline(inquiry: Inquiry, query: AreaOutline) -> list[Point]:
    if not query.target.is_area:
        return []
    square = inquiry.known.map.square
    user = Base((0.0, 0.0), square / 2)
    at = user.centre if query.target.shape == "circle" else (square, 0.0)
    shape = whole_shape(template_of(query.target, user, at, square), square)
    return [(x, y) for x, y in shapely.get_coordinates(shape).round(3).tolist()]


@RULE.handles(SaveChances)
def _save_chances(inquiry: Inquiry, query: SaveChances) -> list[SaveChance]:
    if (chances := chances_of(test_dice(inquiry.known))) is None:
        return []
    return [
        {"bonus": bonus, "chance": round(float(chances.shares[chances.totals + bonus >= query.dc].sum()), 9)}
        for bonus in SAMPLE_BONUSES
    ]
