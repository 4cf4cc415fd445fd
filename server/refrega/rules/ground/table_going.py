"""The going on the open table, measured along the base's centre. Many stretches are priced in one go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from shapely import Polygon

from refrega.geometry.plane import EPSILON, Path, Point, between, distance
from refrega.rules.board.scale import TOLERANCE_CM
from refrega.rules.ground.checks import risk_of
from refrega.rules.ground.outlines import Array, Borders, cut_up, inner_points
from refrega.rules.ground.patches import BARE
from refrega.rules.ground.reader import GroundReader, Passage
from refrega.rules.ground.soil import Soil, hurdles, penalty_of


@dataclass(frozen=True)
class Pieces:
    """Stretches cut at every border. A piece is the part from `low` to `high` of stretch `rows`, on `soils[kinds]`.

    It costs `rates` for each cm, and `tolls` to get onto: a low wall, or a climb.
    """

    rows: NDArray[np.intp]
    low: Array
    high: Array
    soils: list[Soil]
    kinds: NDArray[np.intp]
    rates: Array
    tolls: Array

    def costs(self, lengths: Array) -> Array:
        """What each stretch costs, given its length."""
        each = (self.high - self.low) * lengths[self.rows] * self.rates + self.tolls
        return np.bincount(self.rows, each, len(lengths)).astype(np.float64)


class TableGoing(GroundReader):
    def stretch_cost(self, a: Point, b: Point) -> float:
        return self.path_costs((a, b))[0]

    def path_costs(self, path: Sequence[Point]) -> list[float]:
        """What each stretch of one path costs."""
        lengths = [distance(a, b) for a, b in pairwise(path)]
        if self._is_bare(path):
            return [length * self.base_rate for length in lengths]
        return list(map(float, self.pieces_of(path).costs(np.array(lengths))))

    def stretch_costs(self, starts: Array, ends: Array) -> Array:
        lengths: Array = np.hypot(*(ends - starts).T)
        if self.is_plain or not len(starts):
            return lengths * self.base_rate
        return self._cut(starts, ends).costs(lengths)

    def stretch_risks(self, starts: Array, ends: Array) -> Array:
        """Above 0 for each stretch that asks for a check."""
        risks = np.zeros(len(starts))
        if self.asks_for_checks and len(starts):
            pieces = self._cut(starts, ends)
            soils, kinds = pieces.soils, pieces.kinds
            changes = np.flatnonzero((np.diff(kinds) != 0) & (np.diff(pieces.rows) == 0))
            pairs, which = np.unique(kinds[changes] * len(soils) + kinds[changes + 1], return_inverse=True)
            each = [risk_of(self.rules, soils[pair // len(soils)], soils[pair % len(soils)]) for pair in pairs.tolist()]
            np.add.at(risks, pieces.rows[changes], np.array(each, dtype=np.float64)[which])
        return risks

    def rates(self, points: Array) -> Array:
        """What a cm costs at each point."""
        if self.is_plain or not len(points):
            return np.full(len(points), self.base_rate)
        soils, kinds = self._soils_at(points)
        return self._rates(soils)[kinds]

    @cached_property
    def costly(self) -> tuple[Polygon, ...]:
        """The shapes on whose borders the cost changes."""
        bare = self.soil(BARE)
        shapes = self._shapes(lambda soil: soil != bare and not soil.blocked)
        return (*shapes, *self.gloom.shapes) if self.gloom else shapes

    @cached_property
    def risky(self) -> tuple[Polygon, ...]:
        """The shapes whose borders may ask for a check."""
        return self._shapes(lambda soil: bool(soil.level or soil.dangers))

    @cached_property
    def impassable(self) -> tuple[Polygon, ...]:
        return self._shapes(lambda soil: soil.blocked)

    def pieces_of(self, path: Sequence[Point]) -> Pieces:
        return self._recent_pieces(tuple(path))

    def table_passages(self, path: Sequence[Point], clearance: float) -> list[Passage]:
        if self._is_bare(path):
            return []
        pieces = self.pieces_of(path)
        lengths = np.hypot(*np.diff(np.array(path, dtype=np.float64), axis=0).T)
        walked = np.concatenate([[0.0], np.cumsum(lengths)])
        found = []
        for piece in (np.flatnonzero(np.diff(pieces.kinds)) + 1).tolist():
            row, share = int(pieces.rows[piece]), float(pieces.low[piece])
            along = float(walked[row] + share * lengths[row])
            before, after = pieces.soils[pieces.kinds[piece - 1]], pieces.soils[pieces.kinds[piece]]
            at = between(path[row], path[row + 1], share)
            found.append(
                Passage(before, after, at, max(0.0, along - clearance), min(walked[-1].item(), along + clearance))
            )
        return found

    def _shapes(self, wanted: Callable[[Soil], bool]) -> tuple[Polygon, ...]:
        patches = [patch for patch in self.terrain.patches if wanted(self.soil(frozenset({patch})))]
        return tuple(shape for patch in patches for shape in self.terrain.shapes(patch))

    @cached_property
    def _recent_pieces(self) -> Callable[[Path], Pieces]:
        """The search, the judge and the walk all ask about the same path in turn."""
        return lru_cache(maxsize=8)(self._cut_path)

    def _cut_path(self, path: Path) -> Pieces:
        points = np.array(path, dtype=np.float64)
        return self._cut(points[:-1], points[1:])

    def _is_bare(self, path: Sequence[Point]) -> bool:
        """A quick look, which spares most paths the cutting up."""
        if self.is_plain or len(path) < 2:
            return True
        return not (self.gloom or self.terrain.meets(path) or self.low_walls.near(path, TOLERANCE_CM))

    def _cut(self, starts: Array, ends: Array) -> Pieces:
        over_walls = self._low_borders.crossings(starts, ends)
        crossings = [self.terrain.borders.crossings(starts, ends), over_walls]
        if self.gloom:
            crossings.append(self.gloom.borders.crossings(starts, ends))
        rows, low, high = cut_up(len(starts), *crossings)
        soils, kinds = self._soils_at(*inner_points(starts[rows], ends[rows], low, high))
        tolls = self._tolls(rows, low, soils, kinds, over_walls)
        return Pieces(rows, low, high, soils, kinds, self._rates(soils)[kinds], tolls)

    def _soils_at(self, *samples: Array) -> tuple[list[Soil], NDArray[np.intp]]:
        sets, kinds = self.terrain.at(*samples)
        if self.gloom:
            shades, shade_of = self.gloom.at(samples[0])
            pairs, kinds = np.unique(kinds * len(shades) + shade_of, return_inverse=True)
            sets = [sets[pair // len(shades)] | shades[pair % len(shades)] for pair in pairs.tolist()]
        return [self.soil(patches) for patches in sets], kinds

    def _rates(self, soils: list[Soil]) -> Array:
        return np.array([1.0 + penalty_of(self.rules, soil) for soil in soils])

    def _tolls(
        self,
        rows: NDArray[np.intp],
        low: Array,
        soils: list[Soil],
        kinds: NDArray[np.intp],
        over_walls: tuple[NDArray[np.intp], Array],
    ) -> Array:
        tolls, walled = np.zeros(len(rows)), np.zeros(len(rows), dtype=np.bool_)
        if not len(over_walls[0]) and not any(soil.level for soil in soils):
            return tolls
        # Shares run from 0 to 1, so twice the stretch plus the share sorts the pieces as they stand.
        walled[np.searchsorted(2 * rows + low, 2 * over_walls[0] + over_walls[1] - 2 * EPSILON)] = True
        levels = np.array([soil.level for soil in soils])[kinds]
        rising = np.concatenate([[False], (np.diff(levels) > 0) & (np.diff(rows) == 0)])
        pieces = np.flatnonzero(walled | rising)
        passages = list(zip(kinds[pieces - 1].tolist(), kinds[pieces].tolist(), walled[pieces].tolist(), strict=True))
        each = {passage: self._toll(soils[passage[0]], soils[passage[1]], passage[2]) for passage in set(passages)}
        tolls[pieces] = [each[passage] for passage in passages]
        return tolls

    def _toll(self, before: Soil, after: Soil, over_low_wall: bool) -> float:
        """What the passage would add to a step onto that ground on a grid."""
        passage = hurdles(self.rules, before, after, over_low_wall)
        if passage.by_stairs:
            return 0.0
        return (penalty_of(self.rules, after, passage) - penalty_of(self.rules, after)) * self.square

    @cached_property
    def _low_borders(self) -> Borders:
        return Borders(self.low_walls.array)
