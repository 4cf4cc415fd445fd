"""The going, as the search on the open table asks about it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from refrega.geometry.routing.scene import Box
from refrega.geometry.routing.vectors import Lines, Numbers
from refrega.rules.ground.going import Going

# To a wary search, the least of risks weighs more than any way round.
_COST_OF_RISK = 1e4
# A low wall is searched round as a strip this thin.
_LOW_WALL_CM = 0.01


@dataclass(frozen=True)
class TableGround:
    """With `wary`, prices are no longer true costs: every check adds a fine."""

    going: Going
    wary: bool = False

    @property
    def base_rate(self) -> float:
        return self.going.base_rate

    @property
    def is_reversible(self) -> bool:
        return not self.going.asks_for_checks

    def patches_in(self, box: Box) -> Sequence[shapely.Polygon]:
        if self.going.is_plain:
            return ()
        areas = np.array(self.going.costly, dtype=object)
        left, bottom, right, top = shapely.bounds(areas).T
        near = areas[(left <= box[2]) & (right >= box[0]) & (bottom <= box[3]) & (top >= box[1])]
        low_walls = Lines.from_rows(self.going.low_walls.in_box(*box)).shapes()
        return [*near, *shapely.buffer(low_walls, _LOW_WALL_CM, cap_style="square")]

    def stretch_costs(self, starts: Numbers, ends: Numbers) -> Numbers:
        costs = self.going.stretch_costs(starts, ends)
        return costs + _COST_OF_RISK * self.going.stretch_risks(starts, ends) if self.wary else costs

    def rates(self, points: Numbers) -> Numbers:
        return self.going.rates(points)
