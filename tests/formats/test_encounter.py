import json
from dataclasses import replace

import pytest

from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.model.errors import MalformedError, TooMuchError
from tests.support.scene import Scene, foe, hero

MAP = {"width": 100, "height": 60}
ANA = {"id": "ana", "at": [1, 1]}


def test_a_map_is_all_that_is_needed():
    encounter, warnings = load_encounter({"map": MAP})
    assert (encounter.rules.preset, encounter.map.surface, encounter.combat, warnings) == (
        "skirmish",
        "table",
        None,
        [],
    )


def test_the_preset_gives_the_surface_and_house_rules_win_over_it():
    encounter, _ = load_encounter({"map": MAP, "rules": {"preset": "pool", "zones": True}})
    assert (encounter.map.surface, encounter.rules.budget, encounter.rules.zones) == ("grid", "pool", True)


def test_characters_and_others_are_on_different_sides_by_default():
    encounter, _ = load_encounter({"map": MAP, "models": [{**ANA, "pc": True}, {"id": "orc", "at": [9, 9]}]})
    assert [model.side for model in encounter.models.values()] == ["heroes", "foes"]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ([], "JSON: must be an object"),
        ({}, "map: is missing"),
        ({"map": {"width": "wide", "height": 1}}, "map.width: must be a number"),
        ({"map": {"width": float("nan"), "height": 1}}, "map.width: must be a number"),
        ({"map": {"width": 10**400, "height": 1}}, "map.width: must be a number"),
        ({"map": {**MAP, "walls": [{"points": [[0, 0]]}]}}, "map.walls[0].points: must have at least 2 items"),
        ({"map": {**MAP, "walls": [{"points": [[0, 0], [1, True]]}]}}, "map.walls[0].points[1][1]: must be a number"),
        ({"map": MAP, "models": [{"id": "ana", "at": [1]}]}, "models[0].at: must be a list of 2 values"),
        ({"map": MAP, "models": [{**ANA, "size": "big"}]}, "models[0].size: must be one of: tiny, small"),
        ({"map": MAP, "models": [{**ANA, "stats": {"ac": "high"}}]}, "models[0].stats.ac: must be a number"),
        ({"map": MAP, "models": [{**ANA, "name": "\ud800"}]}, "models[0].name: must be a text"),
        ({"map": MAP, "models": [ANA, ANA]}, "models: the id “ana” is there twice"),
        ({"map": MAP, "models": [ANA], "order": ["bo"]}, "order: there is no model “bo”"),
        ({"map": MAP, "models": [ANA], "order": ["ana", "ana"]}, "order: the id “ana” is there twice"),
        ({"map": MAP, "rules": {"preset": "chess"}}, "rules.preset: must be one of: skirmish"),
        ({"map": MAP, "format": 99}, "this file has format 99"),
    ],
)
def test_an_error_names_the_field_and_the_cause(file, message):
    with pytest.raises(MalformedError) as raised:
        load_encounter(file)
    assert message in str(raised.value)


def test_a_list_past_its_limit_is_refused_before_its_items_are_read():
    with pytest.raises(TooMuchError, match="models: has 1001 items, and the limit is 1000"):
        load_encounter({"map": MAP, "models": [None] * 1001})


def test_an_unknown_key_is_skipped_with_the_nearest_known_one():
    encounter, [warning] = load_encounter({"map": MAP, "models": [{**ANA, "Facng": 90}]})
    assert (warning.params, encounter.models["ana"].facing) == ({"key": "Facng", "nearest": "facing"}, 0)


def test_an_unknown_kind_of_terrain_gets_a_warning():
    _, [warning] = load_encounter({"map": {**MAP, "terrain": [{"kind": "dificult", "squares": [[1, 1]]}]}})
    assert warning.params == {"kind": "dificult", "nearest": "difficult"}


def test_made_up_ids_are_stable_and_distinct():
    file = {"map": {**MAP, "walls": [{"points": [[0, 0], [1, 1]]}] * 2}}
    first, second = ([wall.id for wall in load_encounter(file)[0].map.walls] for _ in range(2))
    assert first == second
    assert len(set(first)) == 2


def interrupted_fight():
    door = {"kind": "door", "points": [[40, 0], [40, 5]], "locked": True}
    scene = Scene(hero("ana", (10, 30)), foe("orc", (14, 30)), walls=[door], fog=True)
    scene.do("advance", model="ana")
    assert scene.do("move", model="ana", path=[[2, 30]]).outcome == "waiting"
    return scene


def test_an_export_carries_on_where_it_stood_and_holds_no_seats():
    scene = interrupted_fight()
    scene.player("ana")
    text = json.dumps(dump_encounter(scene.encounter))
    assert load_encounter(json.loads(text)) == (replace(scene.encounter, claims={}), [])
    assert "seat-ana" not in text


def test_an_export_whose_order_was_edited_starts_afresh():
    file = {**dump_encounter(interrupted_fight().encounter), "order": ["orc", "ana"]}
    encounter, [warning] = load_encounter(file)
    assert (warning.code, encounter.combat.active, encounter.prompts) == ("state_dropped", ("orc",), ())
