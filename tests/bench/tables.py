"""The benchmark's seeded encounters: a rocky cave floor with eight heroes, each in a small clearing, among foes."""

import math
from random import Random

from tests.support.scene import foe, hero

HEROES = [f"hero{number}" for number in range(8)]
CLEARING_CM = 11
ROCK_CM = 3.5
BLAST = {
    "name": "Blast",
    "target": {"shape": "circle", "range": 30, "size": 8},
    "save": {"stat": "dexterity", "dc": 9},
    "damage": "8d6",
    "push": 2.5,
}


def cave(scale=1, walls_per_rock=20, speed=15, **rules):
    """180 × 120 cm with 100 models, 100 rocks and 30 areas, all times `scale`. Each side shares one turn."""
    random = Random(0)
    width, height = (round(side * math.sqrt(scale)) for side in (180, 120))
    homes = [(width / 2 + 36 * (number % 4 - 1.5), height / 2 + 40 * (number // 4 - 0.5)) for number in range(8)]
    spots = _scattered(random, width, height, homes)
    rocks = [_outline(random, next(spots), ROCK_CM, walls_per_rock) for _ in range(100 * scale)]
    foes = [foe(f"foe{n}", next(spots), facing=random.randrange(360)) for n in range(100 * scale - len(HEROES))]
    marshes = [(random.uniform(10, width - 10), random.uniform(10, height - 10)) for _ in range(30 * scale)]
    return {
        "rules": {"clock": "off", **rules},
        "map": {
            "width": width,
            "height": height,
            "walls": [{"points": [rock[index - 1], corner]} for rock in rocks for index, corner in enumerate(rock)],
            "terrain": [{"kind": "difficult", "points": _outline(random, at, 8, 7)} for at in marshes],
        },
        "models": [hero(name, at, speed=speed) for name, at in zip(HEROES, homes, strict=True)] + foes,
        "order": [HEROES, [model["id"] for model in foes]],
    }


def crowded_cave():
    """The usual table, with twenty of its foes in a hero's clearing, and the command's fields for a blast on them."""
    encounter = cave()
    caster, *_ = models = encounter["models"]
    caster["abilities"] = [BLAST | {"damage_type": "fire"}]
    centre = caster["at"]
    caster["at"] = [centre[0], centre[1] - 9.5]
    for number, model in enumerate(models[-20:]):
        row, column = divmod(number, 5)
        model |= {"at": [centre[0] + 2.8 * (column - 2), centre[1] + 2.8 * (row - 1.5)], "hp": 15 + number}
    return encounter, {"model": caster["id"], "ability": BLAST["name"], "at": centre}


def _scattered(random, width, height, homes):
    """Spots that are clear of each other and of the heroes' clearings: a shuffled, jittered lattice."""
    lattice = [(x, y) for x in range(5, width - 3, 9) for y in range(5, height - 3, 9)]
    free = [spot for spot in lattice if all(math.dist(spot, home) > CLEARING_CM for home in homes)]
    for x, y in random.sample(free, len(free)):
        yield round(x + random.uniform(-1, 1), 2), round(y + random.uniform(-1, 1), 2)


def _outline(random, centre, radius, corners):
    size, squash, phase = radius * random.uniform(0.5, 0.85), random.uniform(0.05, 0.15), random.uniform(0, math.tau)
    points = []
    for corner in range(corners):
        angle = math.tau * corner / corners
        reach = size * (1 + squash * math.sin(2 * angle + phase) + random.uniform(-0.03, 0.03))
        points.append([round(centre[0] + reach * math.cos(angle), 3), round(centre[1] + reach * math.sin(angle), 3)])
    return points
