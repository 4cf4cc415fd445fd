"""The ways between a Foundry scene's levels: regions that change the level or teleport, and the module's stairs."""

import re
from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.formats.importing.foundry_levels import Levels
from refrega.formats.importing.foundry_regions import ground_of_drawing, patches_of_region
from refrega.formats.importing.nodes import Node
from refrega.geometry.plane import Point
from refrega.model.records import frozen

# What the module calls its stairs in a drawing's `drawingMode`, and in a region's script.
_DRAWN = {2: "stair", 3: "elevator", 21: "stairDown", 22: "stairUp"}
_SCRIPTED = re.compile(r"RegionHandler\.(stairUp|stairDown|stair|elevator)\b")
# Scenes also change the level of whoever steps off a roof, with a region that lies all round the house.
_LONGEST_STAIRS_SQUARES = 15


@frozen
class Landing:
    """One end of a way, in the scene's pixels. It is `hidden` if nobody can set out from it."""

    level: int
    at: Point
    hidden: bool = False


@frozen
class Stairway:
    """`source` is the path of the region or drawing that it was read from."""

    source: str
    ends: tuple[Landing, Landing]


def stairways_in(scene: Node, levels: Levels, square_pixels: float) -> Iterator[Stairway]:
    for drawing in scene["drawings"].items():
        flags = drawing["flags"]["levels"]
        if kind := _DRAWN.get(int(flags["drawingMode"].number(0))):
            yield from _flights(drawing, ground_of_drawing(drawing), kind, levels, is_off=flags["stairLocked"].flag())
    for region in scene["regions"].items():
        if behaviour := min(filter(_stairs_of, region["behaviors"].items()), key=_is_off, default=None):
            for patch in patches_of_region(region):
                left, top, right, bottom = patch.bounds
                if max(right - left, bottom - top) <= _LONGEST_STAIRS_SQUARES * square_pixels:
                    yield from _flights(region, patch, _stairs_of(behaviour), levels, is_off=_is_off(behaviour))
    yield from _teleports(scene, levels)


def _flights(part: Node, ground: BaseGeometry, kind: str, levels: Levels, *, is_off: bool) -> Iterator[Stairway]:
    """A stairwell through several floors is one flight from each to the next. They take turns at its two halves."""
    flights = list(pairwise(levels.joined_by(part)))
    for number, (lower, upper) in enumerate(flights):
        at = _along(ground, 0.5 if len(flights) == 1 else (0.25, 0.75)[number % 2])
        foot, head = Landing(lower, at, is_off or kind == "stairDown"), Landing(upper, at, is_off or kind == "stairUp")
        yield Stairway(part.path, (foot, head))


def _teleports(scene: Node, levels: Levels) -> Iterator[Stairway]:
    """Two regions that teleport to each other are one way. Those that lead out of the scene are left out."""
    regions = {region["_id"].text(): region for region in scene["regions"].items()}
    leads = dict.fromkeys((key, goal) for key in regions for goal in _goals_of(regions[key]) if goal in regions)
    spots = {
        key: (under[0], _along(patches[0], 0.5))
        for key in {key for lead in leads for key in lead}
        if (patches := patches_of_region(regions[key])) and (under := levels.under(regions[key]))
    }
    for start, goal in leads:
        is_mutual = (goal, start) in leads
        if start in spots and goal in spots and spots[start][0] != spots[goal][0] and (start < goal or not is_mutual):
            yield Stairway(regions[start].path, (Landing(*spots[start]), Landing(*spots[goal], hidden=not is_mutual)))


def _is_off(behaviour: Node) -> bool:
    return behaviour["disabled"].flag()


def _stairs_of(behaviour: Node) -> str:
    """The kind of stairs that it makes of its region, if any."""
    if behaviour["type"].text() == "changeLevel":
        return "stair"
    return found[1] if (found := _SCRIPTED.search(behaviour["system"]["source"].text())) else ""


def _goals_of(region: Node) -> Iterator[str]:
    """A destination is written `Scene.ID.Region.ID`."""
    for behaviour in region["behaviors"].items():
        if behaviour["type"].text() == "teleportToken" and not _is_off(behaviour):
            goals = behaviour["system"]["destination"], *behaviour["system"]["destinations"].items()
            yield from (goal.text().rpartition(".")[2] for goal in goals if goal.text())


def _along(ground: BaseGeometry, share: float) -> Point:
    """A point on its longer axis, or any point on it if it bends away from there."""
    left, top, right, bottom = ground.bounds
    across, down = (share, 0.5) if right - left >= bottom - top else (0.5, share)
    point = shapely.Point(left + (right - left) * across, top + (bottom - top) * down)
    point = point if ground.intersects(point) else ground.point_on_surface()
    return point.x, point.y
