"""Whom an area template touches."""

from typing import TypedDict

import shapely

from refrega.geometry.plane import distance, heading, towards
from refrega.model.errors import MalformedError
from refrega.model.marks import TEMPLATE_KINDS, Sketch
from refrega.model.records import record
from refrega.model.requests import Query
from refrega.model.words import N_
from refrega.rules.board.bases import base_of
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import walls_of
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.talk.drawings import check_shape

RULE = Rule()


@record
class Touched(Query, Sketch, tag="touched"):
    """The standing models with any part of their base inside a template, nearest to its origin first.

    Each is `{model, sheltered}`; it is sheltered if a wall stands between the origin and its centre. A cone or a line
    spares the model that it starts from.
    """


class TouchedModel(TypedDict):
    model: str
    sheltered: bool


class TouchedAnswer(TypedDict):
    models: list[TouchedModel]


@RULE.handles(Touched)
def touched(inquiry: Inquiry, template: Touched) -> TouchedAnswer:
    known = inquiry.known
    if template.kind not in TEMPLATE_KINDS:
        raise MalformedError(N_("kind: only a circle, a cone or a line touches anybody."))
    check_shape(template)
    origin, slack = template.points[0], tolerance(known)
    bases = {model.id: base_of(known, model) for model in known.models.values() if not model.defeated}
    if template.kind != "circle":
        bases = {key: base for key, base in bases.items() if base.separation(origin) >= base.radius}
    area, reach = _area(template, known.map.square)
    caught = [key for key, base in bases.items() if base.comes_within(area, reach - slack)]
    caught.sort(key=lambda key: distance(origin, bases[key].centre))
    walls = walls_of(known)
    return {"models": [{"model": key, "sheltered": walls.crosses(origin, bases[key].centre)} for key in caught]}


def _area(template: Sketch, square: float) -> tuple[shapely.Geometry, float]:
    """A shape, and how far beyond it the template reaches. A circle is its centre and radius, which keeps it exact."""
    origin, end = template.points
    length, way = distance(origin, end), heading(origin, end)
    if template.kind == "circle":
        return shapely.Point(origin), length
    if template.kind == "line":
        return shapely.LineString(template.points).buffer((template.width or square) / 2, cap_style="flat"), 0
    arc = [towards(origin, way + template.spread * (step / 180 - 0.5), length) for step in range(181)]
    return shapely.Polygon([origin, *arc]), 0
