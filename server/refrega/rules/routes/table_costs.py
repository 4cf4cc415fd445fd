"""The ground's costs, in the form that the search on the open table needs."""

import math
from typing import Literal

import numpy as np
import shapely

from refrega.geometry.areas import edges_of
from refrega.geometry.plane import Box
from refrega.geometry.routing.scene import EvenGround, Ground
from refrega.geometry.routing.tariff import Tariff
from refrega.geometry.routing.vectors import Lines, Numbers
from refrega.model.caches import cached_on_owner
from refrega.rules.costs.on_table import TableCosts
from refrega.rules.routes.table_tolls import Tolls
from refrega.rules.terrain.outlines import Borders

# By true costs; with a fine for every check; or by length alone.
Pricing = Literal["cost", "wary", "length"]

# To a wary search, the least of risks weighs more than any way round.
_COST_OF_RISK = 1e4
# A low wall is searched round as a strip this thin.
_LOW_WALL_CM = 0.01
# Beyond this many vertices, a tariff is no quicker than asking `TableCosts` directly.
_MOST_VERTICES = 2_000
# Tolls are worked out for whole squares of this side, so that searches near each other share them.
_DISTRICT_CM = 100


# An enemy's stages search the same ground.
@cached_on_owner(2)
def ground_in(ground_costs: TableCosts, box: Box, pricing: Pricing) -> Ground:
    if pricing == "length":
        return EvenGround()
    return (
        EvenGround(ground_costs.base_rate)
        if ground_costs.is_plain
        else _RoughGround(ground_costs, box, wary=pricing == "wary")
    )


class _RoughGround:
    def __init__(self, ground_costs: TableCosts, box: Box, *, wary: bool) -> None:
        self._ground_costs, self._wary = ground_costs, wary
        self.base_rate = ground_costs.base_rate
        areas = areas_meeting(ground_costs.costly, box)
        self.tolls = Lines.from_rows(ground_costs.low_walls.in_box(*box))
        low_walls = self.tolls.shapes()
        self.patches = [*areas, *shapely.buffer(low_walls, _LOW_WALL_CM, cap_style="square")]
        # Only a climb costs more one way than the other, and only climbs and low walls take a toll at a border.
        risky = areas_meeting(ground_costs.risky, box)
        self.is_reversible = not risky
        is_intricate = shapely.get_num_coordinates(np.array(areas, object)).sum() > _MOST_VERTICES
        self._prices = ground_costs if is_intricate else Tariff(areas, box, ground_costs.base_rate, ground_costs.rates)
        # A tariff knows no tolls.
        self._tolls = _tolls_in(ground_costs, _district(box)) if len(low_walls) and not is_intricate else None
        self._ledges = Borders(edges_of(risky)) if risky and not is_intricate else None

    def least_costs(self, starts: Numbers, ends: Numbers) -> Numbers:
        return self._prices.stretch_costs(starts, ends)

    def with_tolls(self, starts: Numbers, ends: Numbers, least_costs: Numbers) -> Numbers:
        costs = least_costs + (self._tolls.on(starts, ends) if self._tolls else 0)
        if self._ledges and len(rows := np.unique(self._ledges.crossings(starts, ends)[0])):
            costs[rows] = self._ground_costs.stretch_costs(starts[rows], ends[rows])
        return costs + _COST_OF_RISK * self._ground_costs.stretch_risks(starts, ends) if self._wary else costs

    def rates(self, points: Numbers) -> Numbers:
        return self._prices.rates(points)


def _district(box: Box) -> Box:
    left, bottom, right, top = (_DISTRICT_CM * math.floor(side / _DISTRICT_CM) for side in box)
    return left, bottom, right + _DISTRICT_CM, top + _DISTRICT_CM


@cached_on_owner(8)
def _tolls_in(ground_costs: TableCosts, box: Box) -> Tolls:
    return Tolls(ground_costs, ground_costs.low_walls.in_box(*box))


def areas_meeting(areas: tuple[shapely.Polygon, ...], box: Box) -> list[shapely.Polygon]:
    left, bottom, right, top = shapely.bounds(np.array(areas, object)).T
    return [
        areas[row]
        for row in np.flatnonzero((left <= box[2]) & (right >= box[0]) & (bottom <= box[3]) & (top >= box[1]))
    ]
