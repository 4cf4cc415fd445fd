import pytest

from tests.support.grid import area, east, grid, strip
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, hero

PLATEAU = area("level", (2, 0), (3, 0), (4, 0), level=1)


def climber(*terrain, dice=(), rules=None, **fields):
    scene = grid("locations", hero("a", (0, 0), hp=20, **fields), terrain=terrain, **rules or {})
    scene.random = LoadedDice(*dice)
    return scene


def asked(ruling):
    return [(note["dc"], note.get("damage"), note["at"]) for note in ruling.notes if note["code"] == "check"]


def test_a_path_lists_its_checks_in_order():
    ruling = climber(area("level", (2, 0), level=3)).preview("move", model="a", path=east(4))
    assert asked(ruling) == [(30, None, [2, 0]), (30, "3d6", [3, 0])]
    assert (ruling.cost, ruling.path[-1]) == (5, [4, 0])


@pytest.mark.parametrize(("dice", "hp"), [((17,), 20), ((16, 4, 5), 11)])
def test_a_drop_hurts_only_on_a_failed_check_and_the_walk_goes_on(dice, hp):
    scene = climber(area("level", (0, 0), level=2), dice=dice, stats={"athletics": 1, "acrobatics": 3})
    assert scene.do("move", model="a", path=east(3)).outcome == "done"
    assert (scene["a"].hp, scene["a"].at) == (hp, (3, 0))


def test_a_player_may_pick_the_skill():
    scene = climber(area("level", (0, 0), level=1), dice=(8, 1), stats={"athletics": 1, "acrobatics": 3})
    scene.do("check_with", by=scene.player("a"), model="a", skill="athletics")
    scene.do("move", model="a", path=east(1))
    assert scene["a"].hp == 19


def test_a_climb_from_a_cliff_face_costs_nothing_more():
    scene = climber(area("cliff", (1, 0)), PLATEAU, dice=(10,))
    ruling = scene.do("move", model="a", path=east(3))
    assert (ruling.outcome, ruling.cost, scene["a"].at) == ("done", 4, (3, 0))


def test_a_failed_climb_ends_the_turns_movement_below_the_edge():
    scene = climber(area("cliff", (1, 0)), PLATEAU, dice=(9,))
    ruling = scene.do("move", model="a", path=east(3))
    assert (ruling.outcome, ruling.cost, ruling.left, scene["a"].at) == ("stopped", 2, 0, (1, 0))
    assert scene.preview("move", model="a", path=[[0, 0]]).why == ["too_far"]
    assert scene.preview("act", model="a", action="spell").legal


def test_no_action_is_wasted_on_an_advance_after_a_failed_climb():
    scene = climber(area("cliff", (1, 0)), PLATEAU, dice=(9, 3), rules={"budget": "mobility"})
    assert scene.do("move", model="a", path=east(3)).outcome == "stopped"
    assert scene.preview("advance", model="a").why == ["too_far"]


def test_every_visit_to_an_edge_is_rolled_once():
    scene = climber(area("level", (1, 0), level=1), dice=(10, 10, 10, 10), speed=9)
    assert scene.do("move", model="a", path=[[1, 0], [0, 0], [1, 0], [2, 0]]).outcome == "done"
    assert not scene.random.faces


def test_a_climb_onto_a_hazard_rolls_both():
    scene = climber(area("level", (1, 0), level=1), area("snow", (1, 0), hazard={"dc": 5}), dice=(10, 10))
    scene.do("move", model="a", path=east(1))
    assert not scene.random.faces


def test_stairs_ask_for_nothing():
    ruling = climber(area("stairs", (1, 0)), PLATEAU).do("move", model="a", path=east(3))
    assert (ruling.cost, ruling.noted) == (3, [])


def test_a_large_model_climbs_an_edge_once():
    ruling = climber(PLATEAU, size="large").preview("move", model="a", path=east(2))
    assert len(asked(ruling)) == 1


def test_a_failed_climb_on_the_open_table_stops_short_of_the_edge():
    scene = Scene(hero("a", (10, 30)), terrain=[strip("level", 15, 40, level=1)])
    scene.random = LoadedDice(1)
    assert scene.do("move", model="a", path=[[20, 30]]).outcome == "stopped"
    assert 14.9 < scene["a"].at[0] < 14.99


def test_conditions_raise_every_difficulty():
    scene = climber(PLATEAU, area("snow", (1, 0), hazard={"dc": 8}), rules={"conditions": [{"name": "Rain", "dc": 3}]})
    assert [dc for dc, *_ in asked(scene.preview("move", model="a", path=east(2)))] == [11, 13]


def test_a_hazard_asks_on_the_way_in_and_has_its_consequences():
    lava = {"id": "lava", "hazard": {"dc": 12, "stop": True, "prone": True, "damage": "1d6", "effect": "Burning"}}
    for dice, at in (((12,), (4, 0)), ((11, 5), (2, 0))):
        scene = climber(area("lava", (2, 0), (3, 0)), dice=dice, rules={"terrain_kinds": [lava]})
        scene.do("move", model="a", path=east(4))
        assert scene["a"].at == at
    assert (scene["a"].hp, scene["a"].prone, scene["a"].effects[0].name) == (15, True, "Burning")


def test_a_hazard_without_a_difficulty_always_strikes():
    scene = climber(area("hot", (1, 0), hazard={"damage": "2"}))
    assert scene.do("move", model="a", path=east(2)).noted == ["hazard"]
    assert scene["a"].hp == 18


def test_a_table_that_keeps_to_movement_rolls_nothing():
    scene = climber(PLATEAU, rules={"movement_only": True})
    assert len(asked(scene.do("move", model="a", path=east(3)))) == 1
    assert scene["a"].at == (3, 0)


def test_a_route_takes_the_stairs_when_they_are_in_reach():
    terrain = PLATEAU, area("stairs", (3, 1))
    assert asked(climber(*terrain, speed=6).preview("move", model="a", to=[2, 0])) == []
    assert len(asked(climber(*terrain, speed=3).preview("move", model="a", to=[2, 0]))) == 1


def test_a_hidden_hazard_shows_in_no_preview_and_springs_where_it_is_met():
    scene = climber(area("mud", (2, 0), hidden=True, hazard={"dc": 15, "damage": "1d4"}), dice=(3, 4))
    player = scene.player("a")
    preview = scene.preview("move", by=player, model="a", path=east(5))
    assert (preview.cost, preview.noted, scene.view(player)["map"]["terrain"]) == (5, [], [])
    ruling = scene.do("move", by=player, model="a", path=east(5))
    assert (ruling.outcome, ruling.left, scene["a"].at, scene["a"].hp) == ("stopped", 4, (2, 0), 16)
    assert len(scene.view(player)["map"]["terrain"]) == 1


@pytest.mark.parametrize(("kind", "stop"), [("mud", 15.05), ("impassable", 13.7)])
def test_a_hidden_area_on_the_open_table_stops_the_centre_or_the_whole_base(kind, stop):
    scene = Scene(hero("a", (10, 30)), terrain=[strip(kind, 15, 18, hidden=True)])
    scene.do("move", by=scene.player("a"), model="a", path=[[22, 30]])
    assert scene["a"].at == pytest.approx((stop, 30))


@pytest.mark.parametrize(
    ("stat", "x", "dice", "hp"), [("Perception", 1, (), 17), ("Perception", 5, (20,), 20), ("dexterity", 1, (20,), 20)]
)
def test_recklessness_fails_only_a_check_to_notice_a_trap_in_the_mist(stat, x, dice, hp):
    trap = area("mud", (x, 0), hidden=True, hazard={"dc": 5, "stat": stat, "damage": "3"})
    scene = climber(trap, area("visibility_low", (1, 0)), dice=dice)
    scene.do("move", model="a", path=east(5), reckless=True)
    assert [prompt.code for prompt in scene.encounter.prompts] == ["trip"]
    assert scene["a"].hp == hp
