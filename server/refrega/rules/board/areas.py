"""The geometry of a circle, a cone or a line, for templates and abilities alike."""

import math

import shapely

from refrega.geometry.areas import mended
from refrega.geometry.bases import Base
from refrega.geometry.plane import box_around, distance, heading, towards
from refrega.geometry.sight import field_of_view
from refrega.model.abilities import Slope
from refrega.model.encounter import Encounter
from refrega.model.marks import Sketch
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, centre_of, models_near
from refrega.rules.board.heights import height_to
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import walls_of


def models_touched(encounter: Encounter, template: Sketch) -> list[Model]:
    """The standing models with any part of their base inside, nearest to the origin first, whatever the walls."""
    origin = template.points[0]
    near = models_near(encounter, [origin], extent_of(encounter, template))
    bases = {model.id: base_of(encounter, model) for model in near}
    if template.kind != "circle":
        bases = {key: base for key, base in bases.items() if base.separation(origin) >= base.radius}
    area, reach = _area(template, encounter.map.square)
    caught = [key for key, base in bases.items() if base.comes_within(area, reach - tolerance(encounter))]
    return [encounter.models[key] for key in sorted(caught, key=lambda key: distance(origin, bases[key].centre))]


def is_sheltered(encounter: Encounter, template: Sketch, model: Model) -> bool:
    return walls_of(encounter).crosses(template.points[0], centre_of(encounter, model))


def catches(encounter: Encounter, template: Sketch, base: Base) -> bool:
    """Whether it touches a base that no wall shelters."""
    area, reach = _area(template, encounter.map.square)
    is_touched = base.comes_within(area, reach - tolerance(encounter))
    return is_touched and not walls_of(encounter).crosses(template.points[0], base.centre)


def reaches_altitude(encounter: Encounter, template: Sketch, slope: Slope, base: Base, altitude: float) -> bool:
    """For a base that the template touches from above. An area is as tall as it is wide."""
    origin, length = template.points[0], distance(*template.points)
    away, slack = distance(origin, base.centre), tolerance(encounter)
    if up := height_to(encounter, slope.start, altitude):
        across = max(base.separation(origin) - base.radius, 0.0)
        if encounter.map.geometry.with_height(across, up) > length - slack:
            return False
    if template.kind == "circle":
        return True
    if template.kind == "line":
        half = (template.width or encounter.map.square) / 2
    else:
        half = (away + base.radius) * math.tan(math.radians(min(template.spread, 179) / 2))
    # A steep one passes through many altitudes above one base.
    low, high = sorted(slope.at(max(away + side * base.radius, 0.0)) for side in (-1, 1))
    if away <= base.radius:
        low, high = min(low, slope.start), max(high, slope.start)
    return height_to(encounter, min(max(altitude, low), high), altitude) < half - slack or low <= altitude <= high


def extent_of(encounter: Encounter, template: Sketch) -> float:
    """No part of it is further from its origin."""
    return distance(*template.points) + (template.width or encounter.map.square)


def whole_shape(template: Sketch, square: float) -> shapely.Geometry:
    area, reach = _area(template, square)
    return shapely.buffer(area, reach, quad_segs=16) if reach else area


def cut_by_walls(encounter: Encounter, template: Sketch) -> shapely.Geometry:
    origin, extent = template.points[0], extent_of(encounter, template)
    walls = walls_of(encounter).in_box(*box_around([origin], extent))
    if not len(walls):
        return whole_shape(template, encounter.map.square)
    if template.kind == "circle":
        return mended(field_of_view(walls, origin, distance(*template.points)))
    field = shapely.make_valid(field_of_view(walls, origin, extent))
    return shapely.intersection(whole_shape(template, encounter.map.square), field)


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
