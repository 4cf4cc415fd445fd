"""Export, then import, is the identity: on random encounters, and in mid-fight."""

import json
from dataclasses import replace
from random import Random

import pytest

from refrega.formats.encounter import dump_encounter
from refrega.formats.importing.reader import read_file
from refrega.model.presets import PRESETS
from refrega.model.values import SizeName
from tests.support.scene import Scene

NAMES = ["", "Orc", "Dragão", "=1+1", '<b>"&', "🐉", "two\nlines"]
KINDS = ["difficult", "level", "trees", "mud", "obstacle"]


def random_scene(random):
    surface = random.choice(["table", "grid", "hex_rows", "hex_columns"])

    def spot():
        return [random.randrange(30) if surface == "grid" else random.uniform(2, 28) for _ in "xy"]

    def points(least):
        return [[random.uniform(0, 30), random.uniform(0, 30)] for _ in range(random.randint(least, 5))]

    def model(number):
        fields = {"name": random.choice(NAMES), "side": random.choice(["reds", "blues", "neutral"]), "at": spot()}
        fields |= {
            "size": random.choice(SizeName.__args__[:4]),
            "facing": random.uniform(0, 360),
            "hp": random.randint(1, 30),
        }
        fields |= {"pc": number == 0, "hidden": random.random() < 0.2, "speed": random.choice([None, 6, 15.5])}
        return {"id": f"m{number}", "stats": {"ac": random.randint(5, 20)}, "weapons": [{"damage": "2d4+1"}], **fields}

    walls = [{"kind": random.choice(["wall", "window", "curtain", "low"]), "points": points(2)[:2]} for _ in range(2)]
    walls.append(
        {
            "kind": "door",
            "points": points(2)[:2],
            **{flag: random.random() < 0.5 for flag in ("open", "locked", "secret")},
        }
    )
    terrain = [{"kind": random.choice(KINDS), "points": points(3), "level": random.randint(0, 2)} for _ in range(2)]
    terrain.append(
        {"squares": [[1, 1], [2, 1]], "hazard": {"dc": 12, "damage": "1d6"}, "hidden": random.random() < 0.5}
    )
    scene = Scene(
        *map(model, range(random.randint(2, 5))),
        size=(30, 30),
        surface=surface,
        walls=walls,
        terrain=terrain,
        lights=[{"at": spot(), "range": random.uniform(1, 9)}],
        order=random.choice([None, None, []]),
        preset=random.choice(list(PRESETS)),
        fog=random.random() < 0.5,
    )
    for _ in range(4):
        mover = random.choice(scene.encounter.combat.active if scene.encounter.combat else ["m0"])
        x, y = scene[mover].at
        scene.do("move", model=mover, path=[[x + random.choice([-1, 1]), y + random.choice([-1, 0, 1])]])
        if scene.encounter.combat and random.random() < 0.5:
            scene.do("add_effect", model=mover, name="Dazed", until="end", of="m0")
            scene.do("end_turn")
    return scene


@pytest.mark.parametrize("seed", range(25))
def test_export_then_import_is_the_identity(seed):
    encounter = replace(random_scene(Random(seed)).encounter, name="Vau do Dragão")
    imported = read_file(json.dumps(dump_encounter(encounter)).encode())
    assert imported.encounter == encounter
    assert dump_encounter(imported.encounter) == dump_encounter(encounter)
    assert {warning.code for warning in imported.warnings} <= {"outside_map"}
