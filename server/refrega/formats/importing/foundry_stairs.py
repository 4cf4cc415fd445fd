"""The ways between a Foundry scene's levels: regions that change the level or teleport, and the module's stairs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from refrega.formats.importing.foundry_levels import Levels
from refrega.formats.importing.nodes import Node
from refrega.geometry.plane import Box, Point, box_around

# What the module calls its stairs in a drawing's `drawingMode`, and in a region's script.
_DRAWN = {2: "stair", 3: "elevator", 21: "stairDown", 22: "stairUp"}
_SCRIPTED = re.compile(r"RegionHandler\.(stairUp|stairDown|stair|elevator)\b")


@dataclass(frozen=True)
class Landing:
    """One end of a way, in the scene's pixels. At the far end of a one-way stair, nobody `departs`."""

    level: int
    at: Point
    departs: bool = True


@dataclass(frozen=True)
class Stairway:
    """`source` is the path of the region or drawing that it was read from."""

    source: str
    ends: tuple[Landing, Landing]


def stairways_in(scene: Node, levels: Levels) -> Iterator[Stairway]:
    for drawing in scene["drawings"].items():
        if kind := _DRAWN.get(int(drawing["flags"]["levels"]["drawingMode"].number(0))):
            yield from _flights(drawing, _box_of_drawing(drawing), kind, levels)
    for region in scene["regions"].items():
        if (kind := _stairs_of(region)) and (box := _box_of_region(region)):
            yield from _flights(region, box, kind, levels)
    yield from _teleports(scene, levels)


def _flights(part: Node, box: Box, kind: str, levels: Levels) -> Iterator[Stairway]:
    """A stairwell through several floors is one flight from each to the next. They take turns at its two halves."""
    flights = list(pairwise(levels.joined_by(part)))
    for number, (lower, upper) in enumerate(flights):
        at = _along(box, 0.5 if len(flights) == 1 else (0.25, 0.75)[number % 2])
        yield Stairway(part.path, (Landing(lower, at, kind != "stairDown"), Landing(upper, at, kind != "stairUp")))


def _teleports(scene: Node, levels: Levels) -> Iterator[Stairway]:
    """Two regions that teleport to each other are one way. Those that lead out of the scene are left out."""
    regions, spots = {region["_id"].text(): region for region in scene["regions"].items()}, {}
    for key, region in regions.items():
        if (box := _box_of_region(region)) and (under := levels.under(region)):
            spots[key] = under[0], _along(box, 0.5)
    leads = dict.fromkeys((key, goal) for key in spots for goal in _goals_of(regions[key]) if goal in spots)
    for start, goal in leads:
        is_mutual = (goal, start) in leads
        if spots[start][0] != spots[goal][0] and (start < goal or not is_mutual):
            yield Stairway(regions[start].path, (Landing(*spots[start]), Landing(*spots[goal], departs=is_mutual)))


def _behaviours(region: Node) -> list[Node]:
    return [behaviour for behaviour in region["behaviors"].items() if not behaviour["disabled"].flag()]


def _stairs_of(region: Node) -> str | None:
    for behaviour in _behaviours(region):
        if behaviour["type"].text() == "changeLevel":
            return "stair"
        if found := _SCRIPTED.search(behaviour["system"]["source"].text()):
            return found[1]
    return None


def _goals_of(region: Node) -> Iterator[str]:
    """A destination is written `Scene.ID.Region.ID`."""
    for behaviour in _behaviours(region):
        if behaviour["type"].text() == "teleportToken":
            goals = behaviour["system"]["destination"], *behaviour["system"]["destinations"].items()
            yield from (goal.text().rpartition(".")[2] for goal in goals if goal.text())


def _box_of_drawing(drawing: Node) -> Box:
    x, y = drawing.point()
    width, height = (drawing.first(f"shape.{side}", side).number(0) for side in ("width", "height"))
    return x, y, x + width, y + height


def _box_of_region(region: Node) -> Box | None:
    """Round its first shape. A rectangle is given by its corner, and a circle or an ellipse by its centre."""
    for shape in region["shapes"].items():
        if shape["hole"].flag():
            continue
        numbers = [number.number() for number in shape["points"].items()]
        if corners := list(zip(numbers[::2], numbers[1::2], strict=False)):
            return box_around(corners)
        if shape["x"].value is not None:
            width, height = shape["width"].number(0), shape["height"].number(0)
            x, y = shape.point()
            x, y = x - shape["anchorX"].number(0) * width, y - shape["anchorY"].number(0) * height
            return x, y, x + width, y + height
    return None


def _along(box: Box, share: float) -> Point:
    """A point on the box's longer axis."""
    left, top, right, bottom = box
    across, down = (share, 0.5) if right - left >= bottom - top else (0.5, share)
    return left + (right - left) * across, top + (bottom - top) * down
