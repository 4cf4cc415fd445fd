"""Where an enemy could hit a model from afar, with a shot or an ability, after walking to wherever suits it.

Only walls hide the prey here. Darkness and ground that blocks sight do not, so this errs towards danger.
"""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.plane import Box, Point, box_around
from refrega.geometry.spread import rim_of, views_from
from refrega.geometry.surface import Cell
from refrega.model.records import replace
from refrega.rules.board.bases import base_of, centre_of, gap, width_of
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import SIGHT, walls_of
from refrega.rules.routes import grid
from refrega.rules.routes.request import SearchLimitError
from refrega.rules.tactics.next_turn import FINENESS, Menace
from refrega.rules.tactics.reach import reachable_area

# On the table it looks from points this many cm apart on the edge of its reach, and from no more than this many.
_EYE_CM, _MOST_EYES = 2.0, 48
# On a grid, shots are drawn no further than this from the prey, however far they carry.
_PICTURE_SQUARES = 60
_MOST_GRID_EYES = 150


def shot_area(menace: Menace) -> BaseGeometry:
    """On the open table: where the prey's centre would be exposed."""
    if menace.throw is None:
        return shapely.Polygon()
    encounter, enemy = menace.encounter, base_of(menace.encounter, menace.enemy)
    stands: BaseGeometry = shapely.Polygon()
    with suppress(SearchLimitError):
        stands = reachable_area(menace.walk_to_shoot(), FINENESS)[0]
    far = menace.throw + enemy.radius + base_of(encounter, menace.prey).radius
    eyes = [enemy.centre, *rim_of(stands, _EYE_CM, _MOST_EYES)]
    seen = shapely.union_all([stands, *_views(menace, eyes, far + _EYE_CM, box_around(eyes, far + _EYE_CM))])
    in_range = stands.buffer(far) | shapely.Point(enemy.centre).buffer(far)
    return (seen & in_range & shapely.box(0, 0, encounter.map.width, encounter.map.height)).simplify(0.05)


def shot_squares(menace: Menace, among: Iterable[Cell] | None = None) -> Iterator[Cell]:
    """On a grid: the exposed spots, of all or of those given."""
    if menace.throw is None:
        return
    encounter, enemy, prey, surface = menace.encounter, menace.enemy, menace.prey, menace.encounter.map.geometry
    stops = [way.square for way in grid.stops(menace.walk_to_shoot())[0]]
    # Whatever it can hit from the midst of its reach, it can hit from the edge.
    inside = {surface.snap(stop) for stop in stops}
    rim = [stop for stop in stops if not inside.issuperset(map(surface.snap, surface.neighbours(stop)))]
    rim = rim[:: len(rim) // _MOST_GRID_EYES + 1]
    eyes = [centre_of(encounter, enemy, stop) for stop in rim]
    # A range reaches furthest along a diagonal.
    far = math.sqrt(2) * (menace.throw + width_of(encounter, enemy) + width_of(encounter, prey))
    spots = list(_cells_round(menace, eyes, far) if among is None else among)
    if not spots:
        return
    centres = [centre_of(encounter, prey, spot) for spot in spots]
    x, y = np.array(centres).T
    views = _views(menace, eyes, far, box_around([*eyes, *centres], tolerance(encounter)))
    seen = np.array([shapely.contains_xy(view, x, y) for view in views])
    away = np.where(seen, np.hypot(x - np.array(eyes)[:, :1], y - np.array(eyes)[:, 1:]), np.inf)
    shooters = [replace(enemy, at=stop) for stop in rim]
    widest = menace.throw + tolerance(encounter)
    for spot, lengths in zip(spots, away.T, strict=True):
        nearest = np.argsort(lengths)[: np.isfinite(lengths).sum()]
        if surface.snap(spot) in inside or any(gap(encounter, prey, shooters[eye], spot) <= widest for eye in nearest):
            yield spot


def could_shoot(menace: Menace) -> bool:
    """Whether the prey is exposed where it stands."""
    if menace.throw is None or menace.gap > menace.range + menace.throw:
        return False
    return menace.encounter.map.geometry.pick(table=_is_in_area, grid=_is_on_square)(menace)


def _is_in_area(menace: Menace) -> bool:
    return bool(shapely.intersects_xy(shot_area(menace), *menace.prey.at))


def _is_on_square(menace: Menace) -> bool:
    return any(shot_squares(menace, [menace.prey.at]))


def _views(menace: Menace, eyes: list[Point], far: float, box: Box) -> list[BaseGeometry]:
    """They hold only within the box."""
    return views_from(eyes, far, walls_of(menace.encounter, SIGHT).in_box(*box))


def _cells_round(menace: Menace, eyes: list[Point], far: float) -> set[Cell]:
    board = menace.encounter.map
    near = shapely.box(*box_around(eyes, far)) & shapely.box(0, 0, board.width, board.height)
    near &= shapely.box(*box_around([menace.prey.at], _PICTURE_SQUARES))
    return set() if near.is_empty else board.geometry.cells_in(near, most=2**31) or set()
