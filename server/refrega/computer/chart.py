"""A coarse chart of the ground, on which the computer guesses its ways. The judge of paths has the last word."""

import copy
import math
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.computer.guesswork import guesswork_on
from refrega.geometry.arrays import Floats, shapes_of
from refrega.geometry.plane import EPSILON, Box, Point
from refrega.geometry.surface import Lattice
from refrega.lazy import cached_property
from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Same
from refrega.model.terrain_kinds import TREES
from refrega.rules.board.bases import base_of, width_of
from refrega.rules.board.walls import LOW, Kinds, doors_of, walls_of
from refrega.rules.costs.checks import risk_of
from refrega.rules.costs.common import GroundCosts
from refrega.rules.costs.ground import Ground, hurdles, penalty_of
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.terrain.cover import OBSTACLES

Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

# A chart has at most this many points each way. On a larger map it is a window, which shifts by a quarter of that.
MOST_POINTS = 96
# In squares: how far a model goes out of its way to avoid a check.
_DETOUR_PER_RISK = 4
_SOLID: Kinds = frozenset({"wall", "window"})

_CHARTS = GameCache(32)


class Chart(NamedTuple):
    """Points for a model's centre, `pitch` apart, and the steps between them as the rows of a sparse matrix.

    A step's `detour` is what it seems to cost beyond its `cost`: for a check, or a gap that may be too tight.
    `shelter` marks the points in or beside cover.
    """

    centres: Floats
    pitch: float
    is_free: Flags
    shelter: Flags
    first_steps: NDArray[np.int32]
    starts: NDArray[np.int32]
    ends: NDArray[np.int32]
    costs: Floats
    detours: Floats
    # The steps through each door, by its id.
    doorways: dict[str, Indices]

    def distances(self, point: Point) -> Floats:
        x, y = self.centres[:, 0] - point[0], self.centres[:, 1] - point[1]
        return np.asarray(np.sqrt(x * x + y * y))

    def is_free_near(self, point: Point) -> bool:
        away = self.distances(point)
        nearest = away.argmin()
        return bool(self.is_free[nearest] and away[nearest] < 0.75 * self.pitch)


def chart_for(encounter: Encounter, model: Model) -> Chart:
    """Models that move alike share one, for as long as the map stays as it is."""
    ground, window = ground_costs_for(encounter, model), _window(encounter, model)
    key = Same(encounter.map), Same(encounter.rules), ground.mover, width_of(encounter, model), window
    return _CHARTS.get(encounter, key, lambda: _Surveyor(encounter, model, ground, window).chart())


def _window(encounter: Encounter, model: Model) -> Box:
    board, span = encounter.map, MOST_POINTS * guesswork_on(encounter.map.geometry).pitch
    left, bottom = (
        max(0.0, min(round(4 * at / span) * span / 4 - span / 2, size - span))
        for at, size in zip(model.at, (board.width, board.height), strict=True)
    )
    return left, bottom, min(left + span, board.width), min(bottom + span, board.height)


class _Surveyor:
    def __init__(self, encounter: Encounter, model: Model, ground: GroundCosts, window: Box) -> None:
        self.encounter, self.model, self.ground, self.window = encounter, model, ground, window
        self.surface, self.guesswork = encounter.map.geometry, guesswork_on(encounter.map.geometry)
        self.pitch = self.guesswork.pitch
        self.base = base_of(encounter, model)
        self.centres, self.starts, self.ends, self.lengths = self._lay_out()

    def chart(self) -> Chart:
        grounds, kinds, is_cover = self._grounds()
        is_free = ~np.array([ground.blocked for ground in grounds], dtype=np.bool_)[kinds]
        # On a grid, a model of one square needs no room beside its centre's line.
        clearance = self.base.radius - self.surface.grain / 2 - EPSILON
        solid = self._solids()
        least = self.guesswork.least_clearance(clearance)
        is_free[self._points_near(solid, least)] = False
        is_open = is_free[self.starts] & is_free[self.ends]
        is_open[self._steps_near(solid, least)] = False
        over_low_wall = self._steps_near(self._lines(walls_of(self.encounter, LOW).in_box(*self.window)), 0)
        costs, detours = self._prices(grounds, kinds, over_low_wall)
        if least < clearance:
            detours[self._steps_near(solid, clearance)] += 2 * self.pitch
        shelter = is_cover[kinds]
        shelter[self.starts[shelter[self.ends]]] = True
        shelter[self.starts[over_low_wall]] = True
        return self._of_open_steps(is_open, is_free, shelter, costs, detours, least)

    def _of_open_steps(
        self, is_open: Flags, is_free: Flags, shelter: Flags, costs: Floats, detours: Floats, clearance: float
    ) -> Chart:
        self.starts, self.ends = self.starts[is_open], self.ends[is_open]
        within = shapely.box(*self.window)
        doors = {key: shapely.LineString(door.points) for key, door in doors_of(self.encounter.map).items()}
        return Chart(
            centres=self.centres,
            pitch=self.pitch,
            is_free=is_free,
            shelter=shelter,
            first_steps=np.searchsorted(self.starts, np.arange(len(self.centres) + 1)).astype(np.int32),
            starts=self.starts.astype(np.int32),
            ends=self.ends.astype(np.int32),
            costs=costs[is_open],
            detours=detours[is_open],
            doorways={
                key: self._steps_near([line], clearance) for key, line in doors.items() if within.intersects(line)
            },
        )

    def _lay_out(self) -> tuple[Floats, Indices, Indices, Floats]:
        """The points, and each step's start, end and length, in the order of the starts."""
        lattice = self.guesswork.lattice(self.window[:2], 2 * self.base.radius, self.ground.rules.diagonals)
        left, bottom, right, top = self.window
        # Rows of hexes lean, and lie closer than one pitch.
        count = math.ceil(1.2 * max(right - left, top - bottom) / self.pitch) + 2
        numbers = np.stack(np.meshgrid(np.arange(-count, count), np.arange(-2, count), indexing="ij"), axis=-1)
        points = lattice.origin + numbers @ np.array([lattice.across, lattice.up]) * self.pitch
        margins, board = np.array(self.base.margins) - EPSILON, self.encounter.map
        low = np.maximum(margins[:2], (left, bottom))
        high = np.minimum((board.width, board.height) - margins[2:], (right, top))
        inside = ((points >= low) & (points <= high)).all(axis=-1)
        index = np.pad(np.where(inside, np.cumsum(inside).reshape(inside.shape) - 1, -1), 1, constant_values=-1)
        columns, rows = np.nonzero(inside)
        ends = np.stack([index[columns + 1 + i, rows + 1 + j] for i, j in lattice.steps], axis=1)
        starts, directions = np.nonzero(ends >= 0)
        lengths = np.array([self._length(lattice, step) for step in lattice.steps])
        return points[inside], starts, ends[starts, directions], lengths[directions]

    def _length(self, lattice: Lattice, step: tuple[int, int]) -> float:
        """The mean of two steps, since diagonals may alternate. Of equal ways, the straighter is a hair shorter."""
        path = [self.surface.spot(lattice.point((n * step[0], n * step[1])), 2 * self.base.radius) for n in range(3)]
        return sum(self.surface.lengths(path, self.ground.rules.diagonals, 0)) / 2 + 1e-4 * math.hypot(*step)

    def _grounds(self) -> tuple[list[Ground], Indices, Flags]:
        """The distinct grounds, which of them each point has, and which give cover."""
        footing = np.array(self.surface.footing(self.model.at, 2 * self.base.radius)) - self.base.centre
        features, kinds = self.ground.terrain.at(*(self.centres + offset for offset in footing))
        is_cover = [any(feature.kind in OBSTACLES or feature.kind in TREES for feature in each) for each in features]
        return [self.ground.ground(each) for each in features], kinds, np.array(is_cover, dtype=np.bool_)

    def _prices(self, grounds: list[Ground], kinds: Indices, over_low_wall: Indices) -> tuple[Floats, Floats]:
        rules, count = self.ground.rules, len(grounds)
        passages, which = np.unique(kinds[self.starts] * count + kinds[self.ends], return_inverse=True)
        pairs = [(grounds[each // count], grounds[each % count]) for each in passages.tolist()]
        paid_for = 0 if self.ground.mover.pays_on_leaving else 1
        penalties = np.array([penalty_of(rules, pair[paid_for], hurdles(rules, *pair, False)) for pair in pairs])
        costs = self.lengths + penalties[which] * self.surface.step_or(self.lengths)
        square = self.encounter.map.square
        costs[over_low_wall] += 0 if self.ground.mover.flies else rules.low_wall_penalty * square
        risks = np.array([risk_of(rules, *pair) for pair in pairs])
        return costs, risks[which] * _DETOUR_PER_RISK * square

    def _solids(self) -> list[shapely.Geometry]:
        """The walls and, on the table, the ground that no part of the base may enter."""
        terrain = self.ground.terrain
        barred = (feature for feature in terrain.features if self.ground.ground(frozenset({feature})).blocked)
        shapes = self.guesswork.solids(shape for feature in barred for shape in terrain.shapes(feature))
        # A query prepares its shapes in place, and other threads share the terrain's own.
        return [*self._lines(walls_of(self.encounter, _SOLID).in_box(*self.window)), *map(copy.copy, shapes)]

    @staticmethod
    def _lines(rows: Floats) -> list[shapely.Geometry]:
        return list(shapes_of(rows))

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(np.asarray(shapely.points(self.centres)))

    def _points_near(self, shapes: list[shapely.Geometry], reach: float) -> Indices:
        if not shapes:
            return np.zeros(0, dtype=np.intp)
        return np.asarray(self._tree.query(shapes, predicate="dwithin", distance=max(reach, EPSILON))[1])

    def _steps_near(self, shapes: list[shapely.Geometry], reach: float) -> Indices:
        """Only a step with both of its ends close by is measured."""
        is_close = np.zeros(len(self.centres), dtype=np.bool_)
        is_close[self._points_near(shapes, reach + 1.5 * self.pitch)] = True
        steps = np.flatnonzero(is_close[self.starts] & is_close[self.ends])
        if not len(steps):
            return steps
        tree = shapely.STRtree(shapes_of(np.hstack([self.centres[self.starts[steps]], self.centres[self.ends[steps]]])))
        return np.asarray(steps[np.unique(tree.query(shapes, predicate="dwithin", distance=max(reach, EPSILON))[1])])
