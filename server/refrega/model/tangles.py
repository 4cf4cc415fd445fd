"""The limit on how often new walls and outlines may cross."""

from collections.abc import Iterable, Sequence

import shapely

from refrega.geometry.plane import Point
from refrega.geometry.tangles import cross_too_often
from refrega.model.errors import TooMuchError
from refrega.model.map import Wall
from refrega.model.terrain import Area
from refrega.model.words import N_

# Of an outline with itself, which makes a piece for each crossing; and of walls or outlines with each other.
MAX_LOOPS = 5_000
MAX_CROSSINGS = 100_000
# An outline with no more corners cannot be much of a tangle.
_FEW_CORNERS = 8


def refuse_tangled_outlines(outlines: Iterable[Sequence[Point]]) -> None:
    rings = [(*points, points[0]) for points in outlines if len(points) > _FEW_CORNERS]
    looped = [ring for ring in rings if not shapely.LineString(ring).is_simple]
    _refuse(looped, MAX_LOOPS)


def refuse_tangles(walls: Iterable[Wall], areas: Sequence[Area]) -> None:
    refuse_tangled_outlines(area.points for area in areas)
    _refuse([wall.points for wall in walls], MAX_CROSSINGS)
    _refuse([area.points for area in areas], MAX_CROSSINGS)


def _refuse(lines: Sequence[Sequence[Point]], most: int) -> None:
    if cross_too_often(lines, most):
        raise TooMuchError(N_("These lines are too tangled: they may cross at most {most} times."), most=most)
