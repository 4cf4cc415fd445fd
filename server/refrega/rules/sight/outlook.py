"""The ground that one model sees: its cone, less what is dark, veiled or behind trees."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.plane import Point, distance
from refrega.model.encounter import Encounter
from refrega.model.map import Map
from refrega.model.model import Model
from refrega.model.records import Same, per_record
from refrega.model.sight import Veil
from refrega.model.terrain_kinds import TREES
from refrega.rules.board.bases import base_of, centre_of
from refrega.rules.sight.cones import CACHED_FIELDS, cone_of, field_around, vision_range
from refrega.rules.sight.light import light_sources, lit_by
from refrega.rules.terrain.index import terrain_of
from refrega.rules.terrain.kinds import kind_named

Shape = Same[BaseGeometry]
_RAYS = np.radians(np.arange(0, 360, 2))
_SAMPLES_A_RAY = 96
# Wider than the error with which two fields meet along a wall, in any unit.
_HAIR = 1e-4


class Veiled(NamedTuple):
    """The GM's veils, worked out. The two do not overlap."""

    revealed: BaseGeometry
    covered: BaseGeometry


@lru_cache(maxsize=64)
def veiled(veils: tuple[Veil, ...]) -> Veiled:
    revealed: BaseGeometry = shapely.Polygon()
    covered: BaseGeometry = shapely.Polygon()
    for veil in veils:
        shape = shape_of(veil)
        revealed, covered = (revealed - shape, covered | shape) if veil.covers else (revealed | shape, covered - shape)
    return Veiled(revealed, covered)


def shape_of(veil: Veil) -> BaseGeometry:
    return _area(shapely.Polygon(veil.points))


def lit_outlook(encounter: Encounter, viewer: Model) -> BaseGeometry:
    """Where the viewer could make out a model, trees aside."""
    cone, covered = cone_of(encounter, viewer), veiled(encounter.veils).covered
    if encounter.rules.ambient_light != "dark":
        return cone if covered.is_empty else _cut(Same(cone), None, Same(covered))
    base, reach = base_of(encounter, viewer), vision_range(encounter)
    # Without darkvision, a model still feels its way half a square ahead.
    own = field_around(encounter, base.centre, max(viewer.darkvision, base.radius + encounter.map.square / 2))
    near = [source for source in light_sources(encounter) if distance(source.at, base.centre) < reach + source.reach]
    return _cut(Same(cone), (Same(own), *(Same(lit_by(encounter, source)) for source in near)), Same(covered))


def outlook(encounter: Encounter, viewer: Model) -> BaseGeometry:
    """What to draw as seen. Its edge among trees is true to about half a square; models are judged exactly."""
    lit, rules = lit_outlook(encounter, viewer), encounter.rules
    kinds = terrain_of(encounter.map).kinds
    opaque = frozenset(kind for kind in kinds if kind_named(rules, kind).blocks_sight)
    if not opaque and kinds.isdisjoint(TREES):
        return lit
    thickets = Same(_shapes(encounter.map, TREES)), Same(_shapes(encounter.map, opaque))
    eye, square = centre_of(encounter, viewer), encounter.map.square
    return _behind_thickets(Same(lit), thickets, eye, vision_range(encounter), square, rules.trees_blocking)


def _area(shape: BaseGeometry) -> BaseGeometry:
    """A sound shape with no stray lines or points, which overlays refuse."""
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)


@lru_cache(maxsize=CACHED_FIELDS)
def _cut(cone: Shape, lit: tuple[Shape, ...] | None, covered: Shape) -> BaseGeometry:
    seen = _area(cone.value)
    if lit is not None:
        # A light that falls outside the cone is left out, or it would show in the order of the corners.
        inside = seen.buffer(-_HAIR, join_style="mitre")
        lights = [area for light in lit if inside.intersects(area := _area(light.value))]
        seen = _area(seen & shapely.union_all(lights)) if lights else shapely.Polygon()
    return seen if covered.value.is_empty else _area(seen - covered.value)


@per_record
def _shapes_by_kinds(_: Map) -> dict[frozenset[str], BaseGeometry]:
    return {}


def _shapes(ground: Map, kinds: frozenset[str]) -> BaseGeometry:
    known, terrain = _shapes_by_kinds(ground), terrain_of(ground)
    if kinds not in known:
        parts = [shape for feature in terrain.features if feature.kind in kinds for shape in terrain.shapes(feature)]
        known[kinds] = shapely.union_all(parts)
    return known[kinds]


@lru_cache(maxsize=CACHED_FIELDS)
def _behind_thickets(
    lit: Shape, thickets: tuple[Shape, Shape], eye: Point, reach: float, square: float, trees_blocking: int
) -> BaseGeometry:
    """Ends each ray where it has passed enough trees, or one square of anything opaque, beyond the viewer's own."""
    step = reach / _SAMPLES_A_RAY
    lengths = (np.arange(_SAMPLES_A_RAY) + 0.5) * step
    xs, ys = eye[0] + np.outer(np.cos(_RAYS), lengths), eye[1] + np.outer(np.sin(_RAYS), lengths)
    box = (eye[0] - reach, eye[1] - reach, eye[0] + reach, eye[1] + reach)
    trees, opaque = (shapely.contains_xy(shapely.clip_by_rect(each.value, *box), xs, ys) for each in thickets)
    depth = np.cumsum((trees / trees_blocking + opaque) * (lengths > square / 2), axis=1) * step
    clear = (depth < square * 0.95).sum(axis=1)
    if clear.min() == _SAMPLES_A_RAY:
        return lit.value
    ends = np.where(clear == _SAMPLES_A_RAY, reach * 1.01, (clear + 1) * step)
    star = shapely.Polygon(np.column_stack([np.cos(_RAYS), np.sin(_RAYS)]) * ends[:, None] + eye)
    return _area(_area(lit.value) & star)
