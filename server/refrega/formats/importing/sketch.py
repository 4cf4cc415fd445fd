"""What every map importer fills in, and how that becomes an encounter file."""

import math
import re
import secrets
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Literal

from refrega.formats.importing.pictures import Bitmap
from refrega.formats.importing.walls import Stroke, tidy_walls
from refrega.geometry.hexes import HEX_COLUMNS, HEX_ROWS
from refrega.geometry.plane import Box, Point
from refrega.model.map import Exit, SurfaceKind
from refrega.model.notes import MAX_PINS
from refrega.model.records import Json, frozen
from refrega.model.values import CM_PER_SQUARE
from refrega.model.words import N_, Phrase, Remark

OUTSIDE_LIGHTS = Phrase("outside_lights", N_("Lights outside the map, left out: {count}."))
SCALED_DOWN = Phrase("scaled_down", N_("The picture was scaled down to {width} × {height} pixels, for phones."))
UNLIT_DARK = Phrase("dark_without_lights", N_("The map is dark but has no lights, so it was made bright."))
NOTES = Phrase("map_notes", N_("Notes, which are now pins that only the GM sees: {count}."))
NOTES_LEFT_OUT = Phrase("map_notes.many", N_("Notes that the map has no room for, left out: {count}."))
NOTES_CUT = Phrase("map_notes.cut", N_("The notes were cut off after {count} characters."))

HEXES = {"hex_rows": HEX_ROWS, "hex_columns": HEX_COLUMNS}
MAX_SQUARES = 2_000
TORCHLIGHT = "#ffd9a0"
_LONGEST_NOTES = 4_000
_LONGEST_TITLE = 120

Square = tuple[int, int]
# In hexes. A wall that ends this near to the picture's edge is meant to meet it.
_AT_THE_EDGE = 0.1


@frozen
class Lamp:
    at: Point
    range: float
    colour: str
    intensity: float = 1


@frozen
class Token:
    """A model, by its centre and its width in squares."""

    centre: Point
    width: float
    fields: dict[str, Json]


@frozen
class Note:
    """Words for the GM about a place on the map."""

    at: Point
    label: str
    text: str


@dataclass
class Sketch:
    """A map in squares, measured as every source measures it: from the top left corner, with y down.

    `width` and `height` are the picture's, `margin` is where its corner lies, and `below` is the room under it.
    `frame` is for a picture that covers only a part of that. `square` is the house rule of that name, if the source
    states it. `terrain` has the squares of each kind. `entrance` is for a map whose middle may be rock. A map that has
    `rooms` is drawn from them, in rock, and needs no picture.
    """

    width: float
    height: float
    name: str = ""
    surface: SurfaceKind = "grid"
    ambient_light: Literal["bright", "dim", "dark"] = "bright"
    margin: Point = (0, 0)
    below: float = 0
    frame: Box | None = None
    square: Json = None
    story: str = ""
    entrance: Point | None = None
    bitmap: Bitmap | None = None
    rooms: list[list[Point]] = field(default_factory=list)
    terrain: dict[str, list[Square]] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    walls: list[Stroke] = field(default_factory=list)
    lamps: list[Lamp] = field(default_factory=list)
    exits: list[Exit] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

    def warn_of(self, phrase: Phrase, count: int) -> None:
        """Warns of a number of things, if there are any."""
        if count:
            self.warnings.append(phrase(count=count))

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.margin[0] + self.width and 0 <= point[1] <= self.margin[1] + self.height

    def finish(self) -> tuple[Json, list[Remark]]:
        """The encounter file, and every warning."""
        # A part of a square at the right or the bottom becomes a whole one, so the picture's grid stays on ours.
        size = self._whole(self.margin[0] + self.width), self._whole(self.margin[1] + self.height + self.below)
        scale = CM_PER_SQUARE if self.surface == "table" else 1

        def flipped(point: Point) -> Point:
            return point[0], size[1] - point[1]

        def scaled(point: Point) -> list[float]:
            return [round(point[0] * scale, 4), round(point[1] * scale, 4)]

        drawn = [*self.walls, *(self._across_the_margin(size) if self.surface in HEXES else ())]
        strokes = [Stroke([flipped(point) for point in wall.points], wall.kind, wall.state) for wall in drawn]
        walls, warnings = tidy_walls(strokes, size)
        lamps = [lamp for lamp in self.lamps if self.holds(lamp.at)]
        self.warn_of(OUTSIDE_LIGHTS, len(self.lamps) - len(lamps))
        left, top, right, bottom = self.frame or self._box
        numbers = *scaled(flipped((left, bottom))), *scaled((right - left, bottom - top))
        frame = dict(zip(("x", "y", "width", "height"), numbers, strict=True))
        if self.bitmap and self.bitmap.size != self.bitmap.original_size:
            warnings.append(SCALED_DOWN(width=self.bitmap.size[0], height=self.bitmap.size[1]))
        board: dict[str, Json] = {
            "surface": self.surface,
            "width": size[0] * scale,
            "height": size[1] * scale,
            "walls": [{"kind": wall.kind, "points": [scaled(p) for p in wall.points], **wall.state} for wall in walls],
            "terrain": [
                {"kind": kind, "squares": [[x, int(size[1]) - 1 - y] for x, y in squares]}
                for kind, squares in self.terrain.items()
                if squares
            ],
            "lights": [
                {
                    "at": scaled(flipped(lamp.at)),
                    "range": round(lamp.range * scale, 2),
                    "colour": lamp.colour,
                    "intensity": round(lamp.intensity, 2),
                }
                for lamp in lamps
            ],
            "exits": [asdict(way) | {"at": scaled(flipped(way.at))} for way in self.exits],
            "pins": [{"at": scaled(flipped(note.at)), **self._worded(note)} for note in self._kept_notes()],
            **({"picture": {"hash": self.bitmap.hash, **frame}} if self.bitmap else {"missing_picture": frame}),
        }
        if self.rooms:
            floors = [{"kind": "floor", "points": [scaled(flipped(point)) for point in room]} for room in self.rooms]
            board |= {"backdrop": "rock", "terrain": [*floors, *board["terrain"]], "missing_picture": None}
        models = [
            {
                "id": secrets.token_hex(6),
                "at": scaled(self._stand(flipped(token.centre), token.width, size)),
                **token.fields,
            }
            for token in self.tokens
        ]
        document = {"name": self.name[:120], "notes": self._cut(self.story), "rules": self._rules(bool(lamps))}
        return document | {"map": board, "models": models}, self.warnings + warnings

    @property
    def _box(self) -> Box:
        return *self.margin, self.margin[0] + self.width, self.margin[1] + self.height

    def _across_the_margin(self, size: Point) -> Iterator[Stroke]:
        """Leads the walls that end at the picture's edge on to the map's, or a model could walk round them."""
        left, top, right, bottom = self._box
        for wall in self.walls:
            for x, y in (wall.points[0], wall.points[-1]):
                sides = (x - left, (0, y)), (right - x, (size[0], y)), (y - top, (x, 0)), (bottom - y, (x, size[1]))
                for inside, end in sides:
                    if abs(inside) <= _AT_THE_EDGE < math.dist((x, y), end):
                        yield Stroke([(x, y), end], "wall" if wall.kind == "door" else wall.kind, {})

    def _rules(self, has_lights: bool) -> Json:
        # Darkness without a single light would be a black map.
        if self.ambient_light == "dark" and not has_lights:
            self.warnings.append(UNLIT_DARK())
        rules = {"ambient_light": self.ambient_light if has_lights else "bright"}
        return rules | ({"square": self.square} if self.square else {})

    def _kept_notes(self) -> list[Note]:
        kept = self.notes[:MAX_PINS]
        self.warn_of(NOTES, len(kept))
        self.warn_of(NOTES_LEFT_OUT, len(self.notes) - len(kept))
        return kept

    def _worded(self, note: Note) -> dict[str, str]:
        """A label that is too long for a title stands whole in the text."""
        parts = (note.label if len(note.label) > _LONGEST_TITLE else "", note.text)
        return {"title": note.label[:_LONGEST_TITLE], "text": self._cut("\n\n".join(filter(None, parts)))}

    def _cut(self, text: str) -> str:
        if len(text) > _LONGEST_NOTES and NOTES_CUT(count=_LONGEST_NOTES) not in self.warnings:
            self.warn_of(NOTES_CUT, _LONGEST_NOTES)
        return text[:_LONGEST_NOTES]

    def _whole(self, squares: float) -> float:
        return max(1, math.ceil(squares - 0.01)) if self.surface == "grid" else round(squares, 4)

    def _stand(self, centre: Point, width: float, size: Point) -> Point:
        if self.surface == "table":
            return centre
        if hexes := HEXES.get(self.surface):
            return hexes.spot_within(centre, width, size)
        x, y = (max(0, min(round(middle - width / 2), most - width)) for middle, most in zip(centre, size, strict=True))
        return x, y


def hex_colour(text: str) -> str | None:
    """`#rrggbb` from RRGGBB or AARRGGBB, with or without the sign."""
    found = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", text.lower())
    return f"#{found[1]}" if found else None
