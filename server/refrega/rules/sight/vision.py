"""Who sees whom. Charges, hiding, reaction shots and the fog all ask here.

A viewer that `has_sight` sees a model that `is_visible` within its cone and range, unless a wall, terrain or darkness
is in the way. `sees` asks about any part of a base, `sees_walk` about a moving centre, and `seen_ground` gives the
same answer as a shape.
"""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import mended
from refrega.geometry.bases import Base
from refrega.geometry.plane import Point, Segment, between, distance, stretches
from refrega.geometry.spans import Span, overlap, subtract
from refrega.geometry.sweeps import in_disc, in_shadow, in_wedge
from refrega.model.caches import cached_on_owner
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Same
from refrega.rules.board.bases import base_of, centre_of, width_of
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import SIGHT, Walls, clear_line, walls_of
from refrega.rules.conditions.binding import bound_by
from refrega.rules.sight.cones import CACHED_FIELDS, cone_of, field_around, vision_range
from refrega.rules.sight.light import light_sources, lit_by
from refrega.rules.terrain.lines import ground_blocks_sight
from refrega.rules.terrain.thickets import open_ground

_NOWHERE = shapely.Polygon()
# Wider than the error with which two fields meet along a wall, in any unit.
_HAIR = 1e-4


def has_sight(encounter: Encounter, viewer: Model) -> bool:
    """Whether it sees anything at all."""
    return not (viewer.defeated or bound_by(encounter, viewer, "blind"))


def is_visible(encounter: Encounter, model: Model) -> bool:
    """Whether anybody could see it."""
    return not (model.hidden or bound_by(encounter, model, "unseen"))


def sees(encounter: Encounter, viewer: Model, model: Model, at: Point | None = None) -> bool:
    """Whether the viewer sees any part of the model's base, where it stands or `at` another position."""
    eye, base = base_of(encounter, viewer), base_of(encounter, model, at)
    return (
        distance(eye.centre, base.centre) < vision_range(encounter) + base.radius
        and _reaches_into(encounter, base, lit_cone(encounter, viewer, model))
        and makes_out(encounter, eye, model, base)
    )


def makes_out(encounter: Encounter, eye: Base, model: Model, base: Base) -> bool:
    """The rest of `sees`, for a base that is known to reach into the viewer's `lit_cone`."""
    return is_visible(encounter, model) and not ground_blocks_sight(encounter, eye, base)


def sees_walk(encounter: Encounter, viewer: Model, walker: Model, path: Sequence[Point]) -> bool:
    """Whether the viewer sees the walker's centre anywhere along a path of the walker's positions."""
    if not (has_sight(encounter, viewer) and is_visible(encounter, walker)):
        return False
    return any(_sees_stretch(encounter, viewer, walker, stretch) for stretch in stretches(path))


def seen_ground(encounter: Encounter, viewer: Model, model: Model | None = None) -> BaseGeometry:
    """Where the viewer would see the model's centre, or without a model the ground itself.

    On a grid, trees count by the square, so there this is true only to about half a square.
    """
    if model and not is_visible(encounter, model):
        return _NOWHERE
    lit = lit_cone(encounter, viewer, model)
    clear = None if lit.is_empty else _open_ground(encounter, viewer, model)
    return lit if clear is None else _common_part(walls_of(encounter, SIGHT), Same(lit), Same(clear))


def searched_ground(encounter: Encounter, viewer: Model) -> BaseGeometry:
    """What a model searches when it seeks: all round, to its range. It also listens, so only walls stop it."""
    if viewer.defeated:
        return _NOWHERE
    return field_around(encounter, centre_of(encounter, viewer), vision_range(encounter))


def lit_cone(encounter: Encounter, viewer: Model, model: Model | None = None) -> BaseGeometry:
    """`seen_ground` with terrain left aside."""
    if not has_sight(encounter, viewer):
        return _NOWHERE
    cone = cone_of(encounter, viewer)
    if not _needs_light(encounter, model):
        return cone
    base, reach = base_of(encounter, viewer), vision_range(encounter)
    # Without darkvision, a model still feels its way nearly half a square ahead.
    felt = base.radius + encounter.map.square / 2 - tolerance(encounter)
    own = field_around(encounter, base.centre, max(viewer.darkvision, felt))
    near = [source for source in light_sources(encounter) if distance(source.at, base.centre) < reach + source.reach]
    lights = (Same[BaseGeometry](own), *(Same(lit_by(encounter, source)) for source in near))
    return _lit_part(walls_of(encounter, SIGHT), Same(cone), lights)


def _needs_light(encounter: Encounter, model: Model | None) -> bool:
    """A model that carries a light is lit wherever it goes."""
    return encounter.rules.ambient_light == "dark" and not (model and model.light)


def _open_ground(encounter: Encounter, viewer: Model, model: Model | None) -> BaseGeometry | None:
    board = encounter.map
    reach = min(vision_range(encounter), math.hypot(board.width, board.height))
    # Ground shows a little way into a thicket, so that one can tell what is in the way.
    radius = width_of(encounter, model) / 2 if model else board.square / 5
    return open_ground(encounter, base_of(encounter, viewer), reach, radius)


def _sees_stretch(encounter: Encounter, viewer: Model, walker: Model, stretch: Segment) -> bool:
    eye = base_of(encounter, viewer)
    line = centre_of(encounter, walker, stretch[0]), centre_of(encounter, walker, stretch[1])
    spans = _in_cone(encounter, viewer, line)
    # Trees that are counted by cells take one line, and so does a single point.
    by_lines = distance(*line) == 0 or encounter.map.geometry.counts_trees_by_cells
    if spans and (_needs_light(encounter, walker) or (not by_lines and _open_ground(encounter, viewer, walker))):
        ground = (lit_cone if by_lines else seen_ground)(encounter, viewer, walker)
        spans = [span for span in spans if ground.intersects(_piece(line, span))]
    if not by_lines:
        return bool(spans)
    nearest_ends = {stretch[round(share)] for span in spans for share in span}
    return any(not ground_blocks_sight(encounter, eye, base_of(encounter, walker, at)) for at in nearest_ends)


def _in_cone(encounter: Encounter, viewer: Model, line: Segment) -> list[Span]:
    """The parts of a line that are in the cone and behind no wall, solved exactly. The cone's edges lie outside it."""
    eye, slack = centre_of(encounter, viewer), tolerance(encounter)
    in_range = in_disc(line, eye, vision_range(encounter) + slack)
    wedge = in_wedge(line, eye, viewer.facing, encounter.rules.vision_deg, slack) if in_range else []
    spans = [span for part in wedge if (span := overlap(part, in_range))]
    if not spans:
        return []
    part = between(*line, min(spans)[0]), between(*line, max(spans)[1])
    return subtract(spans, (in_shadow(line, eye, wall) for wall in walls_of(encounter, SIGHT).seen_from(eye, part)))


def _piece(line: Segment, span: Span) -> BaseGeometry:
    start, end = (between(*line, share) for share in span)
    return shapely.Point(start) if start == end else shapely.LineString([start, end])


def _reaches_into(encounter: Encounter, base: Base, region: BaseGeometry) -> bool:
    """Whether any of the base is in the region. A part that pokes through a wall does not count."""
    radius = base.radius - 2 * tolerance(encounter)
    nearest = shapely.shortest_line(region, shapely.points(base.centre))
    if nearest is None or (length := nearest.length) > radius:
        return False
    if length == 0:
        return True
    x, y = shapely.get_coordinates(nearest)[0].tolist()
    if clear_line(encounter, (x, y), base.centre):
        return True
    own = mended(field_around(encounter, base.centre, radius))
    return bool(shapely.intersection(mended(region), own).area > tolerance(encounter) ** 2)


@cached_on_owner(CACHED_FIELDS)
def _lit_part(_: Walls, cone: Same[shapely.Polygon], lights: tuple[Same[BaseGeometry], ...]) -> BaseGeometry:
    seen = mended(cone.value)
    # A light outside the cone is left out, or the order of the result's corners would betray it.
    inside = seen.buffer(-_HAIR, join_style="mitre")
    areas = [area for light in lights if inside.intersects(area := mended(light.value))]
    return mended(seen & shapely.union_all(areas)) if areas else _NOWHERE


@cached_on_owner(CACHED_FIELDS)
def _common_part(_: Walls, first: Same[BaseGeometry], second: Same[BaseGeometry]) -> BaseGeometry:
    return mended(mended(first.value) & second.value)
