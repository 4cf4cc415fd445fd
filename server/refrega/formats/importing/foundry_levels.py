"""The floors of a Foundry scene: version 14's own `levels`, or those of the module Levels before it."""

import math
from typing import NamedTuple

from refrega.formats.importing.nodes import Node
from refrega.geometry.plane import Box
from refrega.model.errors import TooMuchError
from refrega.model.records import Json, frozen
from refrega.model.words import N_

MAX_LEVELS = 30
_FAR = 1e9
# A tile that is this much of the scene's width and height is its floor's picture.
_WHOLE = 0.98


@frozen
class Level:
    """Only version 14's have an `id`. What lies on the module's is told by its height."""

    id: str
    name: str
    bottom: float
    picture: str = ""


class LevelPicture(NamedTuple):
    """`box` is where it lies, in the scene's pixels, unless it covers the whole scene."""

    path: str
    box: Box | None = None


class Levels:
    """A scene's levels, from the lowest up."""

    def __init__(self, scene: Node) -> None:
        self._scene = scene
        own, flagged = scene["levels"].items(), scene["flags"]["levels"]["sceneLevels"]
        self._are_native = len(own) > 1 or not isinstance(flagged.value, list)
        listed = own if self._are_native else flagged.items()
        if len(listed) > MAX_LEVELS:
            raise TooMuchError(
                N_("The scene has {count} levels, and the limit is {most}."), count=len(listed), most=MAX_LEVELS
            )
        self.all = sorted(map(_native if self._are_native else _flagged, listed), key=lambda level: level.bottom)

    @property
    def first(self) -> int:
        """Where play begins: on the level that the scene names, or else on the ground floor."""
        wanted = self._scene["initialLevel"].text()
        return next((index for index, level in enumerate(self.all) if level.id == wanted != ""), self._at(0))

    def under(self, part: Node) -> list[int]:
        """The levels that a wall, a light or any other part is on. One that says nothing is on all."""
        every = range(len(self.all))
        if self._are_native:
            named = {each.text() for each in part["levels"].items()}
            return [index for index in every if self.all[index].id in named or not named]
        bottom, top = _heights_of(part)
        # One floor's top is often the next one's bottom, and does not reach into it.
        return [index for index in every if index == self._at(bottom) or bottom < self.all[index].bottom < top]

    def joined_by(self, stairs: Node) -> list[int]:
        """The module's stairs end on the floor above them, or in its older drawings one unit below it."""
        if self._are_native:
            return self.under(stairs)
        bottom, top = _heights_of(stairs)
        return list(range(self._at(bottom), self._at(top + 1) + 1))

    def scene_of(self, index: int) -> dict[str, Json]:
        """The JSON of a scene that has only this level."""
        scene = self._scene
        parts = {
            kind: [part.value for part in scene[kind].items() if index in self.under(part)]
            for kind in ("walls", "lights", "notes")
        }
        parts["tokens"] = [token.value for token in scene["tokens"].items() if self._of_token(token) == index]
        flags = {"core": scene["flags"]["core"].value}
        return {**scene.value, **parts, "flags": flags, "levels": None, "img": self.picture_of(index).path}

    def picture_of(self, index: int) -> LevelPicture:
        """The module has the scene's own picture on one floor, and tiles on the others: often just over the house."""
        scene, level = self._scene, self.all[index]
        height = scene["flags"]["levels"]["backgroundElevation"]
        pictures = [level.picture]
        if index == (self.first if self._are_native else self._at(_height(height, 0))):
            pictures.append(scene.first("img", "background.src").text())
        tiles = [tile for tile in scene["tiles"].items() if self.under(tile)[:1] == [index]]
        for tile in tiles:
            if all(tile[side].number(0) >= _WHOLE * scene[side].number() for side in ("width", "height")):
                pictures.append(_path_of(tile))
        if any(pictures) or self._are_native:
            return LevelPicture(next(filter(None, pictures), ""))
        flooring = [tile for tile in tiles if _heights_of(tile)[0] == level.bottom and not tile["rotation"].number(0)]
        return max(map(_as_picture, flooring), key=_area, default=LevelPicture(""))

    def _of_token(self, token: Node) -> int:
        named = (index for index, level in enumerate(self.all) if level.id == token["level"].text() != "")
        return next(named, self._at(_height(token["elevation"], 0)))

    def _at(self, height: float) -> int:
        return max((index for index, level in enumerate(self.all) if level.bottom <= height), default=0)


def _path_of(tile: Node) -> str:
    return tile.first("texture.src", "img").text()


def _as_picture(tile: Node) -> LevelPicture:
    x, y = tile.point()
    width, height = (abs(tile[side].number(0)) for side in ("width", "height"))
    return LevelPicture(_path_of(tile), (x, y, x + width, y + height) if min(width, height) >= 1 else None)


def _area(picture: LevelPicture) -> float:
    left, top, right, bottom = picture.box or (0, 0, 0, 0)
    return (right - left) * (bottom - top)


def _heights_of(part: Node) -> tuple[float, float]:
    """From where to where a part reaches, by whichever of the module's fields it has."""
    bottom = part.first(
        "flags.wall-height.bottom",
        "flags.wallHeight.wallHeightBottom",
        "flags.levels.rangeBottom",
        "elevation.bottom",
        "elevation",
    )
    top = part.first(
        "flags.wall-height.top", "flags.wallHeight.wallHeightTop", "flags.levels.rangeTop", "elevation.top"
    )
    return _height(bottom, -math.inf), _height(top, math.inf)


def _height(node: Node, unbounded: float) -> float:
    """An open end is written as nothing, or as the word Infinity."""
    is_open = isinstance(node.value, dict) or str(node.value).lower().lstrip("+-") in ("infinity", "inf")
    return unbounded if is_open else node.number(unbounded, low=-_FAR, high=_FAR)


def _native(level: Node) -> Level:
    bottom = _height(level["elevation"]["bottom"], 0)
    return Level(level["_id"].text(), level["name"].text(), bottom, level["background"]["src"].text())


def _flagged(level: Node) -> Level:
    """Written as `[bottom, top, name]`."""
    bottom, _, name, *_ = (*level.items(), *[Node(None)] * 3)
    return Level("", name.text(), _height(bottom, -_FAR))
