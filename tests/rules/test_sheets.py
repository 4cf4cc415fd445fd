"""The sheet that a player keeps, and what its forms ask the server."""

import pytest

from refrega.model.errors import ForbiddenError, MalformedError
from tests.support.scene import Scene, foe, hero

BURST = {"name": "Burst", "cost": {"resource": "Chakra", "amount": 3}, "damage": "4d6"}
CHAKRA = {"name": "Chakra", "value": 6}


def table(**rules):
    scene = Scene(hero("ana", (10, 30), hp=12), foe("orc", (25, 30), hp=8), **rules)
    return scene, scene.player("ana")


def test_a_player_keeps_their_own_sheet_and_no_other():
    scene, player = table()
    fields = {"temp_hp": 3, "abilities": [BURST], "resources": [CHAKRA]}
    assert scene.do("edit_sheet", by=player, model="ana", fields=fields).legal
    assert (scene["ana"].temp_hp, scene["ana"].abilities[0].name) == (3, "Burst")
    assert scene.do("edit_sheet", by=player, model="orc", fields={"hp": 0}).why == ["not_yours"]


@pytest.mark.parametrize("fields", [{"at": [20, 30]}, {"side": "foes"}, {"effects": []}, {"used": {}}, {"notes": "x"}])
def test_the_rest_of_a_model_is_the_gms(fields):
    scene, player = table()
    with pytest.raises(ForbiddenError, match="Only the GM"):
        scene.do("edit_sheet", by=player, model="ana", fields=fields)


def test_a_sheet_is_no_way_round_a_ruling():
    scene, player = table(preset="d20")

    def barred(**fields):
        with pytest.raises(ForbiddenError) as error:
            scene.do("edit_sheet", by=player, model="ana", fields=fields)
        return error.value.params["field"]

    assert barred(hp=None) == "fields.hp"
    scene.do("add_effect", model="ana", condition="stunned")
    assert barred(immune=["Stunned"]) == "fields.immune"
    scene.do("damage", model="ana", amount="12")
    assert barred(hp=5) == "fields.hp"
    assert scene.do("edit_sheet", by=player, model="ana", fields={"hp": 0, "immune": ["fire"]}).legal
    assert scene["ana"].dying


def test_the_lock_binds_the_players_alone():
    scene, player = table(players_keep_sheets=False)
    assert scene.do("edit_sheet", by=player, model="ana", fields={"hp": 5}).why == ["sheet_locked"]
    assert scene.do("edit_sheet", model="ana", fields={"hp": 7}).legal
    assert scene["ana"].hp == 7


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"abilities": [BURST]}, "abilities[0].cost.resource"),
        ({"weapons": [{}, {"ammunition": "Arrows"}]}, "weapons[1].ammunition"),
        ({"abilities": [{"name": "Twin"}, {"name": "Twin"}]}, "abilities[1].name"),
        ({"abilities": [{"name": "Both", "multiattack": [{"name": "Claw"}]}]}, "abilities[0].multiattack[0].name"),
    ],
)
def test_a_name_that_leads_nowhere_is_told_at_its_field(fields, at_fault):
    scene, player = table()
    with pytest.raises(MalformedError) as error:
        scene.do("edit_sheet", by=player, model="ana", fields=fields)
    assert error.value.params["field"] == f"fields.{at_fault}"


@pytest.mark.parametrize(
    ("rules", "read", "idle"),
    [
        ({"tests": "opposed"}, "defence", "ac"),
        ({"tests": "flat"}, "ac", "shield"),
        ({"movement_only": True}, "stealth", "combat"),
    ],
)
def test_the_view_says_which_numbers_count(rules, read, idle):
    stats = table(**rules)[0].view()["sheet_stats"]
    assert read in stats["read"]
    assert idle in stats["idle"]
    assert not set(stats["read"]) & set(stats["idle"])


@pytest.mark.parametrize(("tests", "chances"), [("flat", [0.45, 0.6, 0.75]), ("opposed", [1 / 36, 10 / 36, 26 / 36])])
def test_a_saves_chance_follows_the_tables_dice(tests, chances):
    answer = table(tests=tests)[0].ask("save_chances", dc=12)
    assert [each["chance"] for each in answer] == pytest.approx(chances)


@pytest.mark.parametrize(
    ("target", "box"),
    [({"shape": "circle", "size": 5}, (-5, -5, 5, 5)), ({"shape": "line", "size": 10}, (0, -1.25, 10, 1.25))],
)
def test_the_outline_of_an_area(target, box):
    xs, ys = zip(*table()[0].ask("area_outline", target=target), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx(box)
