"""Where recklessness counts: the stretch of poor visibility that a model has rushed through, and nowhere else."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import polygons_in
from refrega.geometry.plane import Path, Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.costs.ground_costs import ground_costs_for


def overlooks(encounter: Encounter, model: Model, point: Point) -> bool:
    """Whether the model fails every test to notice what is there, having been reckless in this round."""
    paths = model.spent.rushed
    return bool(paths and rushed_area(encounter, model, paths).intersects(shapely.Point(point)))


def rushed_area(encounter: Encounter, model: Model, paths: Sequence[Path]) -> BaseGeometry:
    """Each unbroken area of poor visibility that one of those paths of the model's centre meets."""
    costs = ground_costs_for(encounter, model, reckless=True)
    murky = (feature for feature in costs.terrain.features if costs.ground(frozenset({feature})).murky)
    parts: list[BaseGeometry] = [shape for feature in murky for shape in costs.terrain.shapes(feature)]
    if costs.darkness:
        board = shapely.box(0, 0, encounter.map.width, encounter.map.height)
        parts.append(board - shapely.union_all(costs.darkness.shapes))
    walked = shapely.MultiLineString(paths)
    return shapely.MultiPolygon([area for area in polygons_in(shapely.union_all(parts)) if area.intersects(walked)])
