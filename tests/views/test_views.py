import json

from refrega.model.words import Phrase
from refrega.views.wording import Reader, word
from tests.support.scene import Scene, foe, hero


def test_a_player_reads_their_own_sides_sheets_only():
    scene = Scene(hero("ana", (10, 30), hp=7, notes="cursed"), foe("orc", (50, 30), hp=9, speed=12))
    models = scene.view(scene.player("ana"))["models"]
    assert (models["ana"]["hp"], models["ana"]["left"], models["orc"]["left"]) == (7, 15, None)
    assert not {"hp", "speed", "stats", "weapons"} & models["orc"].keys()
    assert "notes" not in models["ana"]


def test_during_an_unseen_models_turn_only_the_turn_is_null():
    scene = Scene(foe("spy", (50, 30), hidden=True), hero("ana", (10, 30)))
    view = scene.view(scene.player("ana"))
    assert (view["round"], view["turn"], view["order"]) == (1, None, ["ana"])
    assert "spy" not in json.dumps(view)


def test_somebody_without_a_character_sees_the_free_ones_through_fog():
    scene = Scene(hero("ana", (10, 30)), hero("bo", (10, 40)), foe("orc", (20, 30)), fog=True)
    scene.player("bo")
    assert list(scene.view(scene.player())["models"]) == ["ana"]


def test_a_secret_door_leaves_no_seam_in_the_data():
    solid = [{"points": [[30, 0], [30, 60]]}]
    pierced = [
        {"id": "north", "points": [[30, 60], [30, 25]]},
        {"id": "escape", "kind": "door", "secret": True, "points": [[30, 20], [30, 25]]},
        {"id": "south", "points": [[30, 0], [30, 20]]},
    ]
    first, second = (Scene(hero("ana", (10, 30)), walls=walls) for walls in (solid, pierced))
    assert first.view(first.player("ana"))["map"] == second.view(second.player("ana"))["map"]


def test_what_did_not_change_is_the_same_object():
    scene = Scene(hero("ana", (10, 30)), foe("orc", (50, 30)), walls=[{"points": [[70, 0], [70, 9]]}])
    before = scene.view()
    scene.do("move", model="ana", path=[[12, 30]])
    after = scene.view()
    assert after["models"]["ana"]["at"] == [12, 30]
    assert all(after[part] is before[part] for part in ("map", "rules"))
    assert after["models"]["orc"] is before["models"]["orc"]


def test_the_log_keeps_the_name_of_a_model_that_is_gone():
    scene = Scene(hero("ana", (10, 30)), foe("orc", (50, 30), name="{by} <b>Grukk"))
    scene.do("remove", model="orc")
    assert "{by} <b>Grukk leaves the scene" in scene.log(scene.player("ana"))


def test_revealing_a_model_does_not_reveal_its_past():
    scene = Scene(hero("ana", (10, 30)), foe("spy", (50, 30), hidden=True), order=[])
    ana = scene.player("ana")
    scene.do("move", model="spy", path=[[60, 30]])
    scene.do("edit_model", model="spy", fields={"hidden": False})
    assert scene.log(ana) == ["spy is revealed"]


def test_an_override_for_an_unseen_model_is_not_told():
    scene = Scene(foe("spy", (20, 30), hidden=True), hero("ana", (10, 30)))
    assert scene.do("move", model="spy", path=[[15, 30]], override=True).overridden
    assert scene.log(scene.player("ana")) == []


def test_lengths_are_worded_in_the_tables_unit():
    scene = Scene(hero("ana", (1, 1)), preset="locations")
    scene.do("move", model="ana", path=[[2, 1], [3, 1]])
    assert "10 ft" in scene.log()[0]


def test_every_phrase_can_be_worded():
    samples = {"model": "ana", "models": ["ana"], "length": 1.5, "term": "Attack", "": 3}
    for phrase in Phrase.known.values():
        params = {name: samples[form] for name, form in phrase.formats.items()}
        assert "{" not in word(phrase(**params), Reader("en"))["text"], phrase.key
