"""The ground's costs, in the form that the search on the open table needs."""

import math
from typing import Literal, NamedTuple

import numpy as np
import shapely

from refrega.geometry.areas import edges_of
from refrega.geometry.plane import Box
from refrega.geometry.routing.borders import outlines_of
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
# The ground is charted in whole squares of this side, so that searches near each other share the work.
_DISTRICT_CM = 100
# With more vertices than this in its district, a search charts no more of the areas than it needs.
_FEW_VERTICES = 400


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


class _Chart(NamedTuple):
    borders: Lines
    # None where the areas are too intricate for one.
    tariff: Tariff | None


class _RoughGround:
    def __init__(self, ground_costs: TableCosts, box: Box, *, wary: bool) -> None:
        self._ground_costs, self._wary = ground_costs, wary
        self.base_rate = ground_costs.base_rate
        self.tolls = Lines.from_rows(ground_costs.low_walls.in_box(*box))
        district = _district(box)
        self.borders, tariff = _chart(ground_costs, district if _is_simple(ground_costs, district) else box)
        # Only a climb costs more one way than the other, and only climbs and low walls take a toll at a border.
        risky = areas_meeting(ground_costs.risky, box)
        self.is_reversible = not risky
        self._prices = tariff.within(box) if tariff else ground_costs
        # A tariff knows no tolls.
        self._tolls = _tolls_in(ground_costs, district) if len(self.tolls.a) and tariff else None
        self._ledges = Borders(edges_of(risky)) if risky and tariff else None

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


def _is_simple(ground_costs: TableCosts, box: Box) -> bool:
    low_walls = ground_costs.low_walls.in_box(*box)
    return _vertices(areas_meeting(ground_costs.costly, box)) + 4 * len(low_walls) <= _FEW_VERTICES


def _vertices(areas: list[shapely.Polygon]) -> int:
    return int(shapely.get_num_coordinates(np.array(areas, object)).sum())


@cached_on_owner(8)
def _chart(ground_costs: TableCosts, box: Box) -> _Chart:
    areas, low_walls = areas_meeting(ground_costs.costly, box), Lines.from_rows(ground_costs.low_walls.in_box(*box))
    borders = outlines_of([*areas, *shapely.buffer(low_walls.shapes(), _LOW_WALL_CM, cap_style="square")])
    if _vertices(areas) > _MOST_VERTICES:
        return _Chart(borders, None)
    return _Chart(borders, Tariff.of(areas, box, ground_costs.base_rate, ground_costs.rates))


@cached_on_owner(8)
def _tolls_in(ground_costs: TableCosts, box: Box) -> Tolls:
    return Tolls(ground_costs, ground_costs.low_walls.in_box(*box))


def areas_meeting(areas: tuple[shapely.Polygon, ...], box: Box) -> list[shapely.Polygon]:
    left, bottom, right, top = shapely.bounds(np.array(areas, object)).T
    return [
        areas[row]
        for row in np.flatnonzero((left <= box[2]) & (right >= box[0]) & (bottom <= box[3]) & (top >= box[1]))
    ]
