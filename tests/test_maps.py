import json
from collections import Counter

import pytest

from refrega.assets import asset_folder
from refrega.formats.encounter import load_encounter
from refrega.model.presets import PRESETS
from refrega.rules.standard import REFEREE
from tests.support.scene import Scene, hero

FILES = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in asset_folder("maps").glob("*.json")}
CASK = json.loads((asset_folder("maps") / "campaigns" / "hollow-cask.json").read_text(encoding="utf-8"))
SCENES = {scene["name"]: scene for scene in CASK["scenes"]}


def ready(name):
    scene = Scene(hero("a", (5, 5)))
    encounter, warnings = load_encounter((FILES | SCENES)[name])
    assert warnings == []
    scene.encounter = REFEREE.open(encounter)
    return scene


def test_every_preset_has_a_ready_encounter():
    assert {file["rules"]["preset"] for file in FILES.values()} == PRESETS.keys()


@pytest.mark.parametrize("name", sorted(FILES))
def test_a_hero_opens_and_every_model_has_room_to_move(name):
    scene = ready(name)
    assert scene[scene.view()["turn"]].pc
    scene.do("end_combat")
    assert_room_to_move(scene)


def assert_room_to_move(scene):
    for model in scene.encounter.models.values():
        x, y = model.at
        steps = ([x + dx, y + dy] for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
        assert any(scene.preview("move", model=model.id, path=[step]).legal for step in steps), model.id


def test_the_ford_opens_with_a_zone_a_charge_and_a_flank():
    scene = ready("the-ford")
    assert scene.preview("move", model="ana", path=[[32, 30]]).why == ["zone"]
    assert "direct" in scene.do("charge", model="ana", targets=["grub"]).noted
    scene.do("end_turn")
    flank = scene.do("charge", model="bram", targets=["snag"])
    assert flank.legal
    assert "flank" in flank.noted


def test_the_barrow_has_a_rank_a_screen_and_a_lane():
    scene = ready("barrow-corridor")
    assert scene.preview("charge", model="edda", targets=["warden-1", "warden-2"]).legal
    assert not scene.preview("charge", model="edda", targets=["bonecaller"]).legal
    scene.do("place", model="edda", at=[55, 27.5])
    squeeze = scene.preview("move", model="edda", path=[[69, 27.5]])
    assert (squeeze.legal, squeeze.noted) == (True, ["squeeze"])


def test_the_standing_stones_open_with_a_flank_and_a_way_up_the_stairs():
    scene = ready("standing-stones")
    assert "flank" in scene.do("charge", model="edda", targets=["wolf"], near=[13, 6.6]).noted
    scene.do("end_combat")
    scene.do("place", model="tomas", at=[14, 10.1])
    climb = scene.preview("move", model="tomas", to=[17.5, 11])
    assert (climb.legal, climb.noted) == (True, [])


@pytest.mark.parametrize("name", sorted(SCENES))
def test_in_the_ready_campaign_everybody_can_move_and_each_exit_can_be_reached_from_the_other(name):
    scene = ready(name)
    assert_room_to_move(scene)
    first, second = scene.encounter.map.exits
    for door in scene.encounter.doors:
        scene.do("door", door=door, open=True)
    scene.do("add_model", fields=hero("walker", first.at))
    assert scene.do("move", model="walker", to=[int(second.at[0]), int(second.at[1])]).outcome == "done"
    assert scene.preview("take_exit", model="walker", exit=second.id).legal


def test_every_way_of_the_ready_campaign_has_two_ends():
    ends = Counter(way["id"] for scene in SCENES.values() for way in scene["map"]["exits"])
    assert list(ends.values()) == [2, 2, 2]
