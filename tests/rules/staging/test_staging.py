import pytest

from refrega.model.errors import ConflictError, MalformedError
from tests.support.scene import Scene, foe, hero


@pytest.fixture
def scene():
    return Scene(hero("ana", (10, 30)), foe("orc", (50, 30)))


def test_an_added_model_gets_an_id_that_tells_nothing(scene):
    model_id = scene.do("add_model", fields={"name": "Troll", "at": [70, 20]}).model
    assert scene[model_id].name == "Troll"
    assert "troll" not in model_id.lower()


def test_an_id_is_taken_once(scene):
    with pytest.raises(ConflictError):
        scene.do("add_model", fields={"id": "orc", "at": [70, 20]})


def test_editing_changes_only_the_fields_given(scene):
    scene.do("edit_model", model="orc", fields={"speed": 20})
    assert (scene["orc"].speed, scene["orc"].facing) == (20, 180)


@pytest.mark.parametrize("fields", [{"id": "other"}, {"engaged_with": ["ana"]}, {"speed": -1}])
def test_what_cannot_be_edited(scene, fields):
    with pytest.raises(MalformedError, match=next(iter(fields))):
        scene.do("edit_model", model="orc", fields=fields)


def test_hiding_and_noting_tell_the_players_nothing(scene):
    ana = scene.player("ana")
    scene.do("edit_model", model="ana", fields={"notes": "Is the traitor"})
    scene.do("edit_model", model="orc", fields={"hidden": True})
    scene.do("describe", notes="An ambush")
    assert scene.log(ana) == []
    assert list(scene.view(ana)["models"]) == ["ana"]


def test_a_house_rule_changes_in_mid_game(scene):
    scene.do("set_rules", rules={"zone_cm": 8})
    assert (scene.encounter.rules.zone_cm, scene.encounter.rules.inner_cm) == (8, 2.5)


def test_a_wrong_house_rule_is_refused_with_its_range(scene):
    with pytest.raises(MalformedError, match=r"rules.vision_deg: must be from \d+ to 360"):
        scene.do("set_rules", rules={"vision_deg": 400})
