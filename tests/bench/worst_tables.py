"""The tables on which the worst requests are tried: as full as a table can be, and as wide. All are under fog."""

import math
from dataclasses import dataclass
from functools import cached_property

from refrega.model.map import SURFACES
from refrega.model.values import MAX_COORDINATE, MAX_WAYPOINTS
from tests.bench.tables import HEROES, cave
from tests.support.scene import foe, hero

FAR = MAX_COORDINATE
DICE = "100d1000!"
_HARM = {"damage": DICE, "save": {"stat": "dexterity", "dc": 9}, "push": FAR, "cost": {"action": "free"}}
ABILITIES = [
    {"name": "Rays", "target": {"count": 20, "repeats": True}, **_HARM},
    {"name": "Blink", "target": {"shape": "circle", "size": 1}, "teleport": True},
    {"name": "Mire", "target": {"shape": "circle", "size": FAR}, "lasts": {"terrain": "difficult"}},
    *({"name": shape, "target": {"shape": shape, "size": FAR}, **_HARM} for shape in ("circle", "cone", "line")),
]
_BOW = {"name": "Bow", "kind": "ranged", "damage": "1d6"}


@dataclass(frozen=True)
class Stage:
    """It is the heroes' turn. `hero0` is a player's, and so is `hero1`, who has the greatest speed there is.

    `foe0` stands close to them and `foe1` far off. Both shoot, at any range.
    """

    surface: str
    is_crowded: bool

    @property
    def name(self):
        return f"{'crowded' if self.is_crowded else 'vast'} {self.surface}"

    @cached_property
    def encounter(self):
        made = self._crowded() if self.is_crowded else self._vast()
        models = {model["id"]: model for model in made["models"]}
        x, y = models["hero0"]["at"]
        models["hero0"] |= {"abilities": ABILITIES, "weapons": [_BOW], "hp": 100, "fly": 15}
        models["hero1"] |= {"speed": FAR}
        models["foe0"] |= {"at": self.spot(x + 3 * self.square, y), "weapons": [_BOW], "hp": 100}
        models["foe1"] |= {"weapons": [_BOW]}
        made["map"]["walls"][0] |= {"id": "door", "kind": "door"}
        models["hero0"] |= {"effects": [{"id": "curse", "name": "Curse"}]}
        made["map"] |= {"exits": [{"id": "stairs", "at": [x, y]}], "pins": [{"id": "pin", "at": [x, y]}]}
        return made | {"handouts": [{"id": "letter", "title": "Letter"}]}

    @property
    def square(self):
        return SURFACES[self.surface].square

    @property
    def size(self):
        return self.encounter["map"]["width"], self.encounter["map"]["height"]

    @property
    def ids(self):
        return [model["id"] for model in self.encounter["models"]]

    @property
    def foes(self):
        return [key for key in self.ids if key not in HEROES]

    @property
    def far(self):
        """Two spots: the map's far corner, and the furthest that can be named."""
        width, height = self.size
        return [self.spot(width - 4, height - 4), self.spot(FAR - 1, FAR - 1)]

    def spot(self, x, y):
        return list(SURFACES[self.surface].snap((x, y)))

    def star(self, points=MAX_WAYPOINTS, squares=None):
        """A line that crosses itself as often as it can: all over the map, or within some squares of `hero0`."""
        width, height = self.size
        x, y = self.encounter["models"][0]["at"] if squares else (width / 2, height / 2)
        radius = squares * self.square if squares else min(width, height) / 2 - 4
        turns = [step * (math.pi - math.tau / points * 0.9) for step in range(points)]
        return [self.spot(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]

    def pacing(self, points=MAX_WAYPOINTS):
        """Steps to and fro beside `hero0`."""
        x, y = self.encounter["models"][0]["at"]
        return [self.spot(x - self.square * (1 - step % 2), y) for step in range(points)]

    def _crowded(self):
        made, factor = cave(10, fog=True), self.square / SURFACES["table"].square
        ground = made["map"]
        ground |= {"surface": self.surface, **{side: round(ground[side] * factor) for side in ("width", "height")}}
        for part in ground["walls"] + ground["terrain"]:
            part["points"] = [[round(x * factor, 3), round(y * factor, 3)] for x, y in part["points"]]
        for model in made["models"]:
            model |= {"at": self.spot(*(each * factor for each in model["at"])), "speed": 6 * self.square}
        return made

    def _vast(self):
        heroes = [hero(name, self.spot(20, 20 + 8 * number)) for number, name in enumerate(HEROES[:2])]
        foes = [foe(f"foe{number}", self.spot(FAR - 9 * number, FAR - 20)) for number in range(3)]
        return {
            "rules": {"clock": "off", "fog": True},
            "map": {"surface": self.surface, "width": FAR, "height": FAR, "walls": [{"points": [[60, 0], [60, 90]]}]},
            "models": heroes + foes,
            "order": [HEROES[:2], [model["id"] for model in foes]],
        }


STAGES = [Stage("table", is_crowded=True), Stage("grid", is_crowded=False)]
OTHER_STAGES = [Stage("grid", is_crowded=True), Stage("table", is_crowded=False), Stage("hex_rows", is_crowded=False)]
