"""Makes another tool's walls fit to be refereed: inside the map, open at their doors, and without gaps."""

import math
from collections.abc import Mapping
from dataclasses import field

from refrega.geometry.joints import SNAP, Line, join_ends, tidy_line
from refrega.geometry.openings import OPENINGS, clip, cut_openings
from refrega.geometry.plane import Point
from refrega.model.errors import TooMuchError
from refrega.model.records import frozen, replace
from refrega.model.values import MAX_CORNERS, MAX_WALLS
from refrega.model.words import N_, Phrase, Remark

EMPTY = Phrase("empty_walls", N_("Walls of no length, left out: {count}."))
OUTSIDE = Phrase("outside_walls", N_("Walls and doors outside the map, left out: {count}."))
CUT = Phrase("cut_walls", N_("Doors and windows freed of a wall that ran through them: {count}."))
JOINED = Phrase("joined_walls", N_("Small gaps closed between walls and doors: {count}."))


@frozen
class Stroke:
    """A wall as it was read, in squares."""

    points: Line
    kind: str = "wall"
    state: Mapping[str, bool] = field(default_factory=dict)


def check_wall_count(walls: int, points: int = 0) -> None:
    if walls > MAX_WALLS:
        raise TooMuchError(N_("The map has {count} walls; the limit is {most}."), count=walls, most=MAX_WALLS)
    if points > MAX_CORNERS:
        raise TooMuchError(N_("The walls have more than {most} points."), most=MAX_CORNERS)


def tidy_walls(strokes: list[Stroke], size: Point) -> tuple[list[Stroke], list[Remark]]:
    """The walls within a map of that size, and a remark for each kind of change."""
    drawn = [replace(stroke, points=line) for stroke in strokes if len(line := tidy_line(stroke.points)) > 1]
    clipped = [_clip(stroke, size) for stroke in drawn]
    inside = [piece for pieces in clipped for piece in pieces]
    openings = [stroke for stroke in inside if stroke.kind in OPENINGS]
    solid = [stroke for stroke in inside if stroke.kind not in OPENINGS]
    cut, freed = cut_openings([wall.points for wall in solid], [door.points for door in openings], SNAP)
    walls = [replace(wall, points=line) for i, wall in enumerate(solid) for line in cut.get(i, [wall.points])]
    # Openings go first, so that a door stretches to its wall and the wall stays on the picture.
    apart = openings + walls
    joined = [
        replace(s, points=line) for s, line in zip(apart, join_ends([s.points for s in apart], SNAP), strict=True)
    ]
    gaps = sum(
        math.dist(old.points[end], new.points[end]) > SNAP / 20
        for old, new in zip(apart, joined, strict=True)
        for end in (0, -1)
    )
    check_wall_count(len(joined))
    counts = {EMPTY: len(strokes) - len(drawn), OUTSIDE: clipped.count([]), CUT: freed, JOINED: gaps}
    remarks = [phrase(count=count) for phrase, count in counts.items() if count]
    return joined[len(openings) :] + joined[: len(openings)], remarks


def _clip(stroke: Stroke, size: Point) -> list[Stroke]:
    return [replace(stroke, points=line) for line in clip(stroke.points, (0, 0), size)]
