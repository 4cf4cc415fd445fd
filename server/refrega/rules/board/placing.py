"""Whether a spot is on the map, and who stands on it. `rules.spots` adds walls and terrain to this."""

from collections.abc import Sequence

from refrega.geometry.plane import EPSILON, Path, Point, between
from refrega.geometry.sweeps import in_disc
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.model import Model
from refrega.model.words import N_
from refrega.rules.board.bases import base_of, models_near, width_of
from refrega.rules.board.scale import on_grid, tolerance


def require_squares(encounter: Encounter, field: str, points: Sequence[Point]) -> None:
    if on_grid(encounter) and any(x % 1 or y % 1 for x, y in points):
        raise MalformedError(N_("{field}: on a grid, coordinates are whole numbers."), field=field)


def is_on_map(encounter: Encounter, model: Model, at: Point) -> bool:
    (x, y), radius, _ = base_of(encounter, model, at)
    margin = radius - tolerance(encounter)
    return margin <= x <= encounter.map.width - margin and margin <= y <= encounter.map.height - margin


def occupants(encounter: Encounter, model: Model, at: Point) -> list[Model]:
    """The other standing models that its base would overlap."""
    base = base_of(encounter, model, at)
    near = models_near(encounter, [base.centre], base.radius)
    return [o for o in near if o.id != model.id and base.gap(base_of(encounter, o)) < -tolerance(encounter)]


def last_free(encounter: Encounter, model: Model, path: Path) -> Path:
    """A path cut back to the last spot where the model overlaps nobody, or to its start."""
    while len(path) > 1 and (others := occupants(encounter, model, path[-1])):
        path, stretch = path[:-1], (path[-2], path[-1])
        touching = (width_of(encounter, model) + width_of(encounter, others[0])) / 2
        if not on_grid(encounter) and (inside := in_disc(stretch, others[0].at, touching)) and inside[0] > EPSILON:
            path = (*path, between(*stretch, inside[0]))
    return path
