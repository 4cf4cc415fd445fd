"""The going, as the search on the open table asks about it."""

from typing import Literal

import numpy as np
import shapely

from refrega.geometry.routing.scene import EvenGround, Ground
from refrega.geometry.routing.tariff import Tariff
from refrega.geometry.routing.vectors import Box, Lines, Numbers
from refrega.rules.ground.going import Going

# By true costs; with a fine for every check; or by length alone.
Pricing = Literal["cost", "wary", "length"]

# To a wary search, the least of risks weighs more than any way round.
_COST_OF_RISK = 1e4
# A low wall is searched round as a strip this thin.
_LOW_WALL_CM = 0.01
# Beyond this many vertices, a tariff is no quicker than the going itself.
_MOST_VERTICES = 2_000


def ground_in(going: Going, box: Box, pricing: Pricing) -> Ground:
    if pricing == "length":
        return EvenGround()
    return EvenGround(going.base_rate) if going.is_plain else _RoughGround(going, box, wary=pricing == "wary")


class _RoughGround:
    def __init__(self, going: Going, box: Box, *, wary: bool) -> None:
        self._going, self._wary = going, wary
        self.base_rate = going.base_rate
        areas = areas_meeting(going.costly, box)
        self.tolls = Lines.from_rows(going.low_walls.in_box(*box))
        low_walls = self.tolls.shapes()
        self.patches = [*areas, *shapely.buffer(low_walls, _LOW_WALL_CM, cap_style="square")]
        # Only a climb costs more one way than the other, and only climbs and low walls take a toll at a border.
        self.is_reversible = not areas_meeting(going.risky, box)
        has_tolls = len(low_walls) > 0 or not self.is_reversible
        is_intricate = shapely.get_num_coordinates(np.array(areas, object)).sum() > _MOST_VERTICES
        self._prices = going if has_tolls or is_intricate else Tariff(areas, box, going.base_rate, going.rates)

    def stretch_costs(self, starts: Numbers, ends: Numbers) -> Numbers:
        costs = self._prices.stretch_costs(starts, ends)
        return costs + _COST_OF_RISK * self._going.stretch_risks(starts, ends) if self._wary else costs

    def rates(self, points: Numbers) -> Numbers:
        return self._prices.rates(points)


def areas_meeting(areas: tuple[shapely.Polygon, ...], box: Box) -> list[shapely.Polygon]:
    left, bottom, right, top = shapely.bounds(np.array(areas, object)).T
    return [
        areas[row]
        for row in np.flatnonzero((left <= box[2]) & (right >= box[0]) & (bottom <= box[3]) & (top >= box[1]))
    ]
