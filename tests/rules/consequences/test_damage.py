from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


def pair(**fields):
    return Scene(hero("a", (10, 30), resources=[{"name": "Chakra", "value": 5}]), foe("e", (50, 30), **fields))


def test_damage_stops_at_0_and_healing_at_the_most():
    scene = pair(hp=10)
    scene.random = LoadedDice(6, 6)
    scene.do("damage", model="e", amount="2d6")
    assert (scene["e"].hp, scene["e"].defeated) == (0, True)
    scene.do("heal", model="e", amount="99")
    assert (scene["e"].hp, scene["e"].defeated) == (10, False)


def test_damage_below_0_heals_nobody():
    scene = pair(hp=4, max_hp=10)
    scene.do("damage", model="e", amount="1d1-5")
    scene.do("heal", model="e", amount="-2")
    assert scene["e"].hp == 4


def test_without_hit_points_wounds_are_told_but_not_counted():
    scene = pair()
    scene.do("damage", model="e", amount="50")
    assert (scene.log(), scene["e"].defeated) == (["e takes 50 damage"], False)


def test_editing_hit_points_fells_and_revives():
    assert pair(hp=0)["e"].defeated
    scene = pair(hp=10)
    scene.do("edit_model", model="e", fields={"hp": 0})
    assert "e is defeated" in scene.log()
    scene.do("edit_model", model="e", fields={"hp": 3})
    assert (scene["e"].defeated, scene["e"].max_hp) == (False, 10)


def test_an_enemys_health_is_rough_until_the_gm_opens_its_sheet():
    scene = pair(hp=10)
    ana = scene.player("a")

    def seen():
        model = scene.view(ana)["models"]["e"]
        return model["health"], model.get("hp")

    assert seen() == ("unhurt", None)
    scene.do("damage", model="e", amount="1")
    assert seen() == ("hurt", None)
    scene.do("damage", model="e", amount="9")
    assert seen() == ("down", None)
    scene.do("edit_model", model="e", fields={"sheet_open": True})
    assert seen() == ("down", 0)


def test_a_player_spends_what_their_model_has_and_no_more():
    scene = pair()
    ana = scene.player("a")
    assert scene.do("spend", by=ana, model="a", resource="chakra", amount=5).legal
    assert scene.do("spend", by=ana, model="a", resource="Chakra").why == ["no_resource"]
    assert scene.view(ana)["models"]["a"]["resources"] == [{"name": "Chakra", "value": 0, "max": 5}]


def test_a_lower_most_takes_the_hit_points_down_with_it():
    scene = pair(hp=10)
    for fields, after in (({"max_hp": 6}, (6, 6)), ({"hp": 6, "max_hp": 4}, (4, 4)), ({"max_hp": 9}, (4, 9))):
        scene.do("edit_model", model="e", fields=fields)
        assert (scene["e"].hp, scene["e"].max_hp) == after
