"""Costs on the open table, measured along the base's centre. Many stretches are priced in one go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from shapely import Polygon

from refrega.geometry.arrays import Floats
from refrega.geometry.plane import EPSILON, Path, Point, between, distance
from refrega.lazy import cached_property
from refrega.rules.board.scale import TOLERANCE_CM
from refrega.rules.costs.checks import risk_of
from refrega.rules.costs.common import GroundCosts, Passage
from refrega.rules.costs.ground import Ground, hurdles, penalty_of
from refrega.rules.terrain.index import BARE
from refrega.rules.terrain.outlines import Borders, cut_up, inner_points

# A model stands this many cm short of an edge that it climbs, and past any other border.
CLEARANCE_CM = 0.05


@dataclass(frozen=True)
class Pieces:
    """Stretches cut at every border. A piece is the part from `low` to `high` of stretch `rows`, on `grounds[kinds]`.

    It costs `rates` for each cm, and `tolls` to get onto: a low wall, or a climb.
    """

    rows: NDArray[np.intp]
    low: Floats
    high: Floats
    grounds: list[Ground]
    kinds: NDArray[np.intp]
    rates: Floats
    tolls: Floats

    def costs(self, lengths: Floats) -> Floats:
        """What each stretch costs, given its length."""
        each = (self.high - self.low) * lengths[self.rows] * self.rates + self.tolls
        return np.bincount(self.rows, each, len(lengths)).astype(np.float64)


class TableCosts(GroundCosts):
    def stretch_cost(self, a: Point, b: Point) -> float:
        return self.path_costs((a, b))[0]

    def path_costs(self, path: Sequence[Point], diagonals_so_far: int = 0) -> list[float]:
        lengths = [distance(a, b) for a, b in pairwise(path)]
        if self._is_bare(path):
            return [length * self.base_rate for length in lengths]
        return list(map(float, self.pieces_of(path).costs(np.array(lengths))))

    def stretch_costs(self, starts: Floats, ends: Floats) -> Floats:
        lengths: Floats = np.hypot(*(ends - starts).T)
        if self.is_plain or not len(starts):
            return lengths * self.base_rate
        return self.cut(starts, ends).costs(lengths)

    def stretch_risks(self, starts: Floats, ends: Floats) -> Floats:
        """Above 0 for each stretch that asks for a check."""
        risks = np.zeros(len(starts))
        if self.asks_for_checks and len(starts):
            pieces = self.cut(starts, ends)
            grounds, kinds = pieces.grounds, pieces.kinds
            changes = np.flatnonzero((np.diff(kinds) != 0) & (np.diff(pieces.rows) == 0))
            pairs, which = np.unique(kinds[changes] * len(grounds) + kinds[changes + 1], return_inverse=True)
            each = [
                risk_of(self.rules, grounds[pair // len(grounds)], grounds[pair % len(grounds)])
                for pair in pairs.tolist()
            ]
            np.add.at(risks, pieces.rows[changes], np.array(each, dtype=np.float64)[which])
        return risks

    def rates(self, points: Floats) -> Floats:
        """What a cm costs at each point."""
        if self.is_plain or not len(points):
            return np.full(len(points), self.base_rate)
        grounds, kinds = self._grounds_at(points)
        return self._rates(grounds)[kinds]

    @cached_property
    def costly(self) -> tuple[Polygon, ...]:
        """The shapes on whose borders the cost changes."""
        bare = self.ground(BARE)
        shapes = self._shapes(lambda ground: ground != bare and not ground.blocked)
        return (*shapes, *self.darkness.shapes) if self.darkness else shapes

    @cached_property
    def risky(self) -> tuple[Polygon, ...]:
        """The shapes whose borders may ask for a check."""
        return self._shapes(lambda ground: bool(ground.level or ground.dangers))

    @cached_property
    def impassable(self) -> tuple[Polygon, ...]:
        return self._shapes(lambda ground: ground.blocked)

    def pieces_of(self, path: Sequence[Point]) -> Pieces:
        return self._recent_pieces(tuple(path))

    def _passages(self, path: Sequence[Point]) -> list[Passage]:
        if self._is_bare(path):
            return []
        pieces = self.pieces_of(path)
        lengths = np.hypot(*np.diff(np.array(path, dtype=np.float64), axis=0).T)
        walked = np.concatenate([[0.0], np.cumsum(lengths)])
        found = []
        for piece in (np.flatnonzero(np.diff(pieces.kinds)) + 1).tolist():
            row, share = int(pieces.rows[piece]), float(pieces.low[piece])
            along = float(walked[row] + share * lengths[row])
            before, after = pieces.grounds[pieces.kinds[piece - 1]], pieces.grounds[pieces.kinds[piece]]
            at = between(path[row], path[row + 1], share)
            found.append(
                Passage(before, after, at, max(0.0, along - CLEARANCE_CM), min(walked[-1].item(), along + CLEARANCE_CM))
            )
        return found

    def under(self, at: Point) -> Ground:
        return self.at_point(at)

    def last_paid_for(self, path: Sequence[Point], totals: Sequence[float], left: float, slack: float) -> Point:
        return self.point_at_cost(path, left)

    def point_at_cost(self, path: Sequence[Point], cost: float) -> Point:
        """How far along a path that much movement reaches."""
        pieces = self.pieces_of(path)
        stretches = list(pairwise(path))
        for row, low, high, rate, toll in zip(
            pieces.rows, pieces.low, pieces.high, pieces.rates, pieces.tolls, strict=True
        ):
            a, b = stretches[row]
            full, cost = rate * distance(a, b), cost - toll
            if cost < full * (high - low) - EPSILON:
                return between(a, b, float(low + max(cost, 0.0) / full if full else low))
            cost -= full * (high - low)
        return path[-1]

    def _grounds_paid_for(self, path: Sequence[Point]) -> list[Ground]:
        return self.pieces_of(path).grounds

    def _shapes(self, wanted: Callable[[Ground], bool]) -> tuple[Polygon, ...]:
        features = [feature for feature in self.terrain.features if wanted(self.ground(frozenset({feature})))]
        return tuple(shape for feature in features for shape in self.terrain.shapes(feature))

    @cached_property
    def _recent_pieces(self) -> Callable[[Path], Pieces]:
        """The search, the judge and the walk all ask about the same path in turn."""
        return lru_cache(maxsize=8)(self._cut_path)

    def _cut_path(self, path: Path) -> Pieces:
        points = np.array(path, dtype=np.float64)
        return self.cut(points[:-1], points[1:])

    def _is_bare(self, path: Sequence[Point]) -> bool:
        """A quick look, which spares most paths the cutting up."""
        if self.is_plain or len(path) < 2:
            return True
        return not (self.darkness or self.terrain.meets(path) or self.low_walls.near(path, TOLERANCE_CM))

    def cut(self, starts: Floats, ends: Floats) -> Pieces:
        over_walls = self._low_borders.crossings(starts, ends)
        crossings = [self.terrain.borders.crossings(starts, ends), over_walls]
        if self.darkness:
            crossings.append(self.darkness.borders.crossings(starts, ends))
        rows, low, high = cut_up(len(starts), *crossings)
        grounds, kinds = self._grounds_at(*inner_points(starts[rows], ends[rows], low, high))
        tolls = self._tolls(rows, low, grounds, kinds, over_walls)
        return Pieces(rows, low, high, grounds, kinds, self._rates(grounds)[kinds], tolls)

    def _grounds_at(self, *samples: Floats) -> tuple[list[Ground], NDArray[np.intp]]:
        sets, kinds = self.terrain.at(*samples)
        if self.darkness:
            shades, shade_of = self.darkness.at(samples[0])
            pairs, kinds = np.unique(kinds * len(shades) + shade_of, return_inverse=True)
            sets = [sets[pair // len(shades)] | shades[pair % len(shades)] for pair in pairs.tolist()]
        return [self.ground(features) for features in sets], kinds

    def _rates(self, grounds: list[Ground]) -> Floats:
        return np.array([1.0 + penalty_of(self.rules, ground) for ground in grounds])

    def _tolls(
        self,
        rows: NDArray[np.intp],
        low: Floats,
        grounds: list[Ground],
        kinds: NDArray[np.intp],
        over_walls: tuple[NDArray[np.intp], Floats],
    ) -> Floats:
        tolls, walled = np.zeros(len(rows)), np.zeros(len(rows), dtype=np.bool_)
        if not len(over_walls[0]) and not any(ground.level for ground in grounds):
            return tolls
        # Shares run from 0 to 1, so twice the stretch plus the share sorts the pieces as they stand.
        walled[np.searchsorted(2 * rows + low, 2 * over_walls[0] + over_walls[1] - 2 * EPSILON)] = True
        levels = np.array([ground.level for ground in grounds])[kinds]
        rising = np.concatenate([[False], (np.diff(levels) > 0) & (np.diff(rows) == 0)])
        pieces = np.flatnonzero(walled | rising)
        passages = list(zip(kinds[pieces - 1].tolist(), kinds[pieces].tolist(), walled[pieces].tolist(), strict=True))
        each = {passage: self._toll(grounds[passage[0]], grounds[passage[1]], passage[2]) for passage in set(passages)}
        tolls[pieces] = [each[passage] for passage in passages]
        return tolls

    def _toll(self, before: Ground, after: Ground, over_low_wall: bool) -> float:
        """What the passage would add to a step onto that ground on a grid."""
        passage = hurdles(self.rules, before, after, over_low_wall)
        if passage.by_stairs:
            return 0.0
        return (penalty_of(self.rules, after, passage) - penalty_of(self.rules, after)) * self.surface.square

    @cached_property
    def _low_borders(self) -> Borders:
        return Borders(self.low_walls.array)


def on_the_table(costs: GroundCosts) -> TableCosts:
    """For the code that `Surface.pick` has chosen for the open table."""
    if not isinstance(costs, TableCosts):
        raise TypeError("these are the costs on a grid")
    return costs
