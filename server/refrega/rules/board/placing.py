"""Whether a spot is on the map, and who stands on it. `rules.spots` adds walls and terrain to this."""

from collections.abc import Sequence

from refrega.geometry.plane import EPSILON, Path, Point, between
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.model import Model
from refrega.model.words import N_
from refrega.rules.board.bases import base_of, gap, models_near, width_of
from refrega.rules.board.scale import tolerance


def spot_meant(encounter: Encounter, field: str, point: Point) -> Point:
    """The spot that a point of a command stands for."""
    surface = encounter.map.geometry
    if not surface.is_spot(point):
        raise MalformedError(N_("{field}: on a grid, coordinates are whole numbers."), field=field)
    return surface.snap(point)


def spots_meant(encounter: Encounter, field: str, points: Sequence[Point]) -> Path:
    return tuple(spot_meant(encounter, field, point) for point in points)


def is_on_map(encounter: Encounter, model: Model, at: Point) -> bool:
    base, board, slack = base_of(encounter, model, at), encounter.map, tolerance(encounter)
    (x, y), (left, bottom, right, top) = base.centre, (margin - slack for margin in base.margins)
    return left <= x <= board.width - right and bottom <= y <= board.height - top


def occupants(encounter: Encounter, model: Model, at: Point) -> list[Model]:
    """The other standing models that its base would overlap."""
    base = base_of(encounter, model, at)
    near = models_near(encounter, [base.centre], base.radius)
    return [o for o in near if o.id != model.id and gap(encounter, model, o, at) < -tolerance(encounter)]


def last_free(encounter: Encounter, model: Model, path: Path) -> Path:
    """A path cut back to the last spot where the model overlaps nobody, or to its start."""
    while len(path) > 1 and (others := occupants(encounter, model, path[-1])):
        path, stretch = path[:-1], (path[-2], path[-1])
        touching = (width_of(encounter, model) + width_of(encounter, others[0])) / 2
        inside = encounter.map.geometry.passing_through(stretch, others[0].at, touching)
        if inside and inside[0] > EPSILON:
            path = (*path, between(*stretch, inside[0]))
    return path
