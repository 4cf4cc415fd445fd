"""What the board draws about movement: cones, rings, lanes and the ruler. The browser works out none of it."""

from typing import Annotated, TypedDict

import shapely

from refrega.geometry.bases import Base
from refrega.geometry.plane import Point, distance, heading, towards
from refrega.model.declarations import Seen, Size
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import Query
from refrega.model.values import MAX_MODELS, Id, ModelId, Spot
from refrega.model.words import N_
from refrega.rules.board.bases import base_of, gap, in_contact
from refrega.rules.board.walls import ZONE, clear_line, walls_of
from refrega.rules.core.hooks import MODEL_FACTS
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.paths.barriers import Barriers
from refrega.rules.paths.squeeze import Lane
from refrega.rules.paths.zones import has_zone, inner_ring, outer_ring, ring_against
from refrega.rules.sight.cones import cone_of, field_around
from refrega.rules.sight.unexplored import unexplored_in
from refrega.rules.sight.vision import has_sight

RULE = Rule()

# Lanes are shown this many squares round their mover, and drawn at least this many wide.
LANES_WITHIN = 24
LEAST_DRAWN_WIDTH = 0.1
# On a grid a zone is a square, whose corners lie further out than its sides by nearly this factor.
TO_THE_CORNERS = 1.5


@record
class Overlay(Query, tag="overlay"):
    """The `cones` of vision of those models (by default, of all), the depths of the `rings`, and the squeeze `lanes`
    that are open to `model`. Of the models in `zones`, each whose zone meets a wall gets the area to which the walls
    confine it. Cones, lanes and those areas are polygons. Under fog, `unexplored` has a point for each cone that goes
    into ground which the player has not explored, and which is taken to be open.
    """

    model: ModelId | None = None
    cones: Annotated[tuple[Id, ...], Size(0, MAX_MODELS)] | None = None
    zones: Annotated[tuple[Id, ...], Size(0, MAX_MODELS)] = ()


@record
class Measure(Query, tag="measure"):
    """The `gap` between two ends, each a model's base or a point, with the points that it runs `from` and `to`.

    On a grid it counts the squares between two models, and otherwise the steps from one end to the other.
    """

    from_model: ModelId | None = None
    from_point: Spot | None = None
    to_model: ModelId | None = None
    to_point: Spot | None = None


class RingDepths(TypedDict):
    inner: float
    outer: float


class OverlayAnswer(TypedDict):
    cones: dict[str, list[Point]]
    unexplored: dict[str, Point]
    zones: dict[str, list[Point]]
    rings: RingDepths
    lanes: list[list[Point]]


MeasureAnswer = TypedDict("MeasureAnswer", {"gap": float, "from": Point, "to": Point, "contact": bool, "clear": bool})


class ZoneFacts(TypedDict):
    zone_active: bool


@RULE.handles(Overlay)
def overlay(inquiry: Inquiry, query: Overlay) -> OverlayAnswer:
    known = inquiry.known
    viewers = (known.models.get(key) for key in (known.models if query.cones is None else query.cones))
    cones = {model.id: cone_of(known, model) for model in viewers if model and has_sight(known, model)}
    return {
        "cones": {key: _corners(cone) for key, cone in cones.items()},
        "unexplored": {key: at for key, cone in cones.items() if (at := unexplored_in(known, inquiry.actor, cone))},
        "zones": {
            key: area for key in query.zones if key in known.models and (area := _walled_in(known, known.models[key]))
        },
        "rings": {"inner": inner_ring(known), "outer": outer_ring(known)},
        "lanes": _lanes(known, known.models[query.model]) if query.model else [],
    }


@RULE.handles(Measure)
def measure(inquiry: Inquiry, query: Measure) -> MeasureAnswer:
    known = inquiry.known
    first, second = _end(known, query.from_model, query.from_point), _end(known, query.to_model, query.to_point)
    both = [known.models[key] for key in (query.from_model, query.to_model) if key]
    apart = gap(known, both[0], both[1]) if len(both) == 2 else first.gap(second) + known.map.geometry.grain
    return {
        "gap": round(max(apart, 0), 6),
        "from": first.edge_towards(second.centre) if query.from_model else first.centre,
        "to": second.edge_towards(first.centre) if query.to_model else second.centre,
        "contact": len(both) == 2 and both[0] is not both[1] and in_contact(known, both[0], both[1]),
        "clear": clear_line(known, first.centre, second.centre),
    }


@RULE.hooks(MODEL_FACTS)
def _zone_facts(encounter: Encounter, model: Model, _: Seen) -> ZoneFacts:
    return {"zone_active": has_zone(encounter, model)}


def _corners(area: shapely.Polygon) -> list[Point]:
    """Among many walls, two thirds of a field's corners lie closer to its outline than the rounding can show."""
    outline = shapely.simplify(shapely.LineString(area.exterior), 0.005, preserve_topology=False)
    return list(zip(*shapely.get_coordinates(outline)[:-1].round(2).T.tolist(), strict=True))


def _walled_in(encounter: Encounter, owner: Model) -> list[Point]:
    """Where the walls let a model's zone reach, or nothing if none is near it."""
    base = base_of(encounter, owner)
    reach = (base.radius + outer_ring(encounter)) * TO_THE_CORNERS
    if encounter.rules.zones_cross_walls or not walls_of(encounter, ZONE).near([base.centre], reach):
        return []
    return _corners(field_around(encounter, base.centre, reach, ZONE))


def _lanes(encounter: Encounter, mover: Model) -> list[list[Point]]:
    barriers = Barriers(encounter, mover)
    near = barriers.around([barriers.base.centre], LANES_WITHIN * encounter.map.square)
    lanes = {
        frozenset((lane.first, lane.second)): lane for barrier in near for lane in barriers.lanes_of(barrier.model)
    }
    return [_outline(encounter, mover, lane) for lane in lanes.values()]


def _outline(encounter: Encounter, mover: Model, lane: Lane) -> list[Point]:
    """The part of the endless strip that matters: as far as the two models could block the mover."""
    pair = encounter.models[lane.first], encounter.models[lane.second]
    reach = base_of(encounter, mover).radius + max(
        base_of(encounter, model).radius + ring_against(encounter, model, mover) for model in pair
    )
    across = heading(*lane.mouth)
    spare = max(LEAST_DRAWN_WIDTH * encounter.map.square - distance(*lane.mouth), 0) / 2
    a, b = towards(lane.mouth[0], across, -spare), towards(lane.mouth[1], across, spare)
    return [towards(end, across + turn, reach) for end, turn in ((a, 90), (b, 90), (b, -90), (a, -90))]


def _end(encounter: Encounter, model_id: str | None, point: Point | None) -> Base:
    """On a grid, a point stands for the square that holds it."""
    if model_id is not None:
        return base_of(encounter, encounter.models[model_id])
    if point is None:
        raise MalformedError(N_("Each end of a measure needs a model or a point."))
    return encounter.map.geometry.base_at(point)
