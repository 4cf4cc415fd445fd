"""Wherever the referee puts a model, it can stand there, on the same side of every wall."""

import json
from pathlib import Path
from random import Random

import pytest

from refrega.assets import asset_folder
from refrega.formats.encounter import load_encounter
from refrega.rules.board.bases import centre_of
from refrega.rules.spots.standing import can_stand
from tests.support.scene import Scene, foe, hero

MAPS = sorted(Path(asset_folder("maps")).glob("*.json"))


def ready(path):
    scene = Scene(order=[])
    scene.encounter = scene.referee.open(load_encounter(json.loads(path.read_text(encoding="utf-8")))[0])
    return scene


def misplaced(scene):
    models = scene.encounter.models.values()
    return [model.id for model in models if not model.defeated and not can_stand(scene.encounter, model, model.at)]


def box(left, bottom, right, top):
    return [[left, bottom], [right, bottom], [right, top], [left, top]]


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_arrivals_and_rescaled_models_can_stand_on_every_ready_map(path):
    scene = ready(path)
    width, height = scene.encounter.map.width, scene.encounter.map.height
    for edge in ([0, height / 2], [width, height / 2], [width / 2, 0], [width / 2, height]):
        scene.do("add_models", squads=[{"fields": {}, "count": 2}, {"fields": {"size": "large"}}], at=edge)
    assert misplaced(scene) == []
    assert scene.do("scale_map", factor=0.7).legal
    assert misplaced(scene) == []


@pytest.mark.parametrize("factor", [0.5, 0.7, 1.3])
@pytest.mark.parametrize(("surface", "square"), [("grid", 1), ("table", 2.5), ("hex_columns", 1)])
def test_scaling_keeps_models_apart_and_on_their_side_of_a_wall(surface, square, factor):
    inset = 0 if surface == "grid" else square / 2
    models = [foe(f"m{x}-{y}", (x * square + inset, y * square + inset)) for x in range(5, 9) for y in (8, 9)]
    wall = {"points": [[7 * square, 0], [7 * square, 20 * square]]}
    scene = Scene(*models, surface=surface, size=(20 * square, 20 * square), walls=[wall], order=[])
    scene.do("scale_map", factor=factor)
    assert misplaced(scene) == []
    for model in scene.encounter.models.values():
        assert (centre_of(scene.encounter, model)[0] < 7 * square * factor) == (model.id[1] in "56")


def test_a_crowd_stays_on_its_bank_and_only_swimmers_go_into_the_river():
    river = {"kind": "water_deep", "points": box(3, 0, 5, 10)}
    scene = Scene(surface="grid", size=(10, 10), terrain=[river], order=[])
    scene.do("add_models", squads=[{"fields": {}, "count": 25}], at=[2.5, 5.5])
    assert max(model.at[0] for model in scene.encounter.models.values()) == 2
    (eel,) = scene.do("add_models", squads=[{"fields": {"swims": True}}], at=[4.5, 5.5]).models
    assert scene[eel].at == (4, 5)


@pytest.mark.parametrize("chasm", [{"kind": "impassable"}, {"kind": "level", "level": -3}, {"hazard": {"damage": "9"}}])
def test_a_rider_does_not_dismount_into_a_chasm(chasm):
    models = hero("a", (6, 5), hp=9), hero("horse", (4, 5), pc=False, rideable=True, size="large"), foe("e", (15, 5))
    scene = Scene(*models, surface="grid", size=(20, 10), terrain=[{**chasm, "points": box(0, 0, 4, 10)}], order=[])
    scene.do("mount", model="a", target="horse")
    assert scene.do("dismount", model="a").legal
    assert (scene["a"].at[0] >= 4, scene["a"].hp, misplaced(scene)) == (True, 9, [])


def test_a_strike_from_below_needs_ground_on_the_far_side_and_provokes_there():
    models = hero("a", (20, 30), size="small"), foe("giant", (24.75, 30), size="huge")
    strike = {"model": "a", "target": "giant", "difficulty": 0, "rolled": 12}
    rock = {"kind": "impassable", "points": box(29, 0, 40, 60)}
    assert Scene(*models, terrain=[rock]).do("strike_below", **strike).why == ["base"]
    scene = Scene(*models, foe("guard", (35, 30)))
    assert "provokes" in scene.do("strike_below", **strike).noted
    assert [prompt.model for prompt in scene.encounter.prompts] == ["guard"]


def test_a_model_that_is_healed_under_another_steps_aside():
    scene = Scene(hero("a", (20, 20), hp=5), hero("b", (25, 20)), order=[])
    scene.do("damage", model="a", amount="5")
    assert scene.do("move", model="b", to=[20, 20]).legal
    scene.do("heal", model="a", amount="1")
    assert (scene["a"].defeated, scene["b"].at, misplaced(scene)) == (False, (20, 20), [])


def test_a_group_does_not_walk_onto_a_member_that_a_trap_stopped():
    trap = {"hidden": True, "squares": [[4, 5]], "hazard": {"stop": True}}
    scene = Scene(hero("a", (3, 5)), hero("b", (2, 5)), surface="grid", size=(9, 9), terrain=[trap], order=[])
    scene.do("move_group", models=["a", "b"], offset=[2, 0])
    assert misplaced(scene) == []


def test_a_door_does_not_shut_on_a_hidden_model():
    door = {"id": "door", "kind": "door", "points": [[20, 10], [20, 16]]}
    scene = Scene(hero("a", (18, 9)), foe("lurker", (20, 14), hidden=True), walls=[door], order=[])
    scene.do("door", door="door", open=True)
    ana = scene.player("a")
    assert scene.preview("door", by=ana, door="door", open=False).legal
    assert scene.do("door", by=ana, door="door", open=False).outcome == "stopped"
    assert (scene.encounter.doors["door"].open, scene["lurker"].hidden) == (True, False)


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_no_push_or_throw_leaves_a_model_where_it_cannot_stand(path):
    scene, random = ready(path), Random(path.stem)
    ground = scene.encounter.map
    for _ in range(40):
        model = random.choice(list(scene.encounter.models))
        to = [random.randrange(-2, int(side) + 2) for side in (ground.width, ground.height)]
        assert scene.do("force", model=model, to=to, thrown=random.random() < 0.5).legal
        while scene.encounter.is_waiting:
            scene.answer(False)
        assert misplaced(scene) == []
