"""What every map importer fills in, and how that becomes an encounter file."""

import math
import re
import secrets
from dataclasses import dataclass, field
from typing import Literal

from refrega.formats.importing.pictures import Bitmap
from refrega.formats.importing.walls import Stroke, tidy_walls
from refrega.geometry.plane import Point
from refrega.model.records import Json
from refrega.model.values import CM_PER_SQUARE
from refrega.model.words import N_, Phrase, Remark

OUTSIDE_LIGHTS = Phrase("outside_lights", N_("Lights outside the map, left out: {count}."))
SCALED_DOWN = Phrase("scaled_down", N_("The picture was scaled down to {width} × {height} pixels, for phones."))

MAX_SQUARES = 2_000
TORCHLIGHT = "#ffd9a0"


@dataclass(frozen=True)
class Lamp:
    at: Point
    range: float
    colour: str
    intensity: float = 1


@dataclass(frozen=True)
class Token:
    """A model, by its centre and its width in squares."""

    centre: Point
    width: float
    fields: dict[str, Json]


@dataclass
class Sketch:
    """A map in squares, measured as every source measures it: from the picture's top left corner, with y down."""

    width: float
    height: float
    name: str = ""
    surface: Literal["grid", "table"] = "grid"
    ambient_light: Literal["bright", "dim", "dark"] = "bright"
    bitmap: Bitmap | None = None
    walls: list[Stroke] = field(default_factory=list)
    lamps: list[Lamp] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

    def note(self, phrase: Phrase, count: int) -> None:
        """Warns of a number of things, if there are any."""
        if count:
            self.warnings.append(phrase(count=count))

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def finish(self) -> tuple[Json, list[Remark]]:
        """The encounter file, and every warning."""
        # A part of a square at the right or the bottom becomes a whole one, so the picture's grid stays on ours.
        size = self._whole(self.width), self._whole(self.height)
        scale = 1 if self.surface == "grid" else CM_PER_SQUARE

        def flipped(point: Point) -> Point:
            return point[0], size[1] - point[1]

        def scaled(point: Point) -> list[float]:
            return [round(point[0] * scale, 4), round(point[1] * scale, 4)]

        strokes = [Stroke([flipped(point) for point in wall.points], wall.kind, wall.state) for wall in self.walls]
        walls, warnings = tidy_walls(strokes, size)
        lamps = [lamp for lamp in self.lamps if self.holds(lamp.at)]
        self.note(OUTSIDE_LIGHTS, len(self.lamps) - len(lamps))
        frame = dict(zip(("x", "y"), scaled(flipped((0, self.height))), strict=True))
        frame |= zip(("width", "height"), scaled((self.width, self.height)), strict=True)
        if self.bitmap and self.bitmap.size != self.bitmap.original_size:
            warnings.append(SCALED_DOWN(width=self.bitmap.size[0], height=self.bitmap.size[1]))
        board = {
            "surface": self.surface,
            "width": size[0] * scale,
            "height": size[1] * scale,
            "walls": [{"kind": wall.kind, "points": [scaled(p) for p in wall.points], **wall.state} for wall in walls],
            "lights": [
                {
                    "at": scaled(flipped(lamp.at)),
                    "range": round(lamp.range * scale, 2),
                    "colour": lamp.colour,
                    "intensity": round(lamp.intensity, 2),
                }
                for lamp in lamps
            ],
            **({"picture": {"hash": self.bitmap.hash, **frame}} if self.bitmap else {"missing_picture": frame}),
        }
        models = [
            {
                "id": secrets.token_hex(6),
                "at": scaled(self._stand(flipped(token.centre), token.width, size)),
                **token.fields,
            }
            for token in self.tokens
        ]
        # Darkness without a single light would be a black map.
        rules = {"ambient_light": self.ambient_light if lamps else "bright"}
        return {"name": self.name[:120], "rules": rules, "map": board, "models": models}, self.warnings + warnings

    def _whole(self, squares: float) -> float:
        return max(1, math.ceil(squares - 0.01)) if self.surface == "grid" else round(squares, 4)

    def _stand(self, centre: Point, width: float, size: Point) -> Point:
        if self.surface == "table":
            return centre
        x, y = (max(0, min(round(middle - width / 2), most - width)) for middle, most in zip(centre, size, strict=True))
        return x, y


def hex_colour(text: str) -> str | None:
    """`#rrggbb` from RRGGBB or AARRGGBB, with or without the sign."""
    found = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", text.lower())
    return f"#{found[1]}" if found else None
