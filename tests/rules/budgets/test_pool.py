import pytest

from tests.support.grid import area, east, grid, strip
from tests.support.scene import Scene, foe, hero


def pool(*terrain, rules=None, **fields):
    return grid("pool", hero("a", (0, 0), **{"speed": 18, **fields}), terrain=terrain, **rules or {})


def first_step(scene, **fields):
    return scene.preview("move", model="a", path=east(1), **fields)


@pytest.mark.parametrize(
    ("penalty", "kinds"),
    [
        (1, "slope_30 ceiling_shoulder water_knee mud thicket uneven sand snow slippery hot current wind"),
        (1, "extreme_temperature visibility_low difficult"),
        (2, "slope_45 ceiling_abdomen water_waist visibility_very_low"),
        (3, "slope_60 ceiling_waist water_chest water_deep"),
        (4, "slope_90 ceiling_thigh visibility_none"),
    ],
)
def test_a_step_pays_for_the_square_that_it_leaves(penalty, kinds):
    for kind in kinds.split():
        assert first_step(pool(area(kind, (0, 0)), swims=True, climbs=True)).cost == 1 + penalty
        assert first_step(pool(area(kind, (1, 0)), swims=True, climbs=True)).cost == 1


def test_the_models_own_penalties_add_up_unless_only_the_worst_counts():
    state = {"load": "heavy", "prone": True, "wounded": 2, "afflicted": 1}
    assert first_step(pool(area("sand", (0, 0)), **state)).cost == 10
    assert first_step(pool(area("sand", (0, 0)), rules={"terrain_stacking": "worst"}, **state)).cost == 4


@pytest.mark.parametrize(("kind", "ability"), [("water_deep", "swims"), ("slope_90", "climbs")])
def test_some_ground_takes_an_ability(kind, ability):
    assert first_step(pool(area(kind, (1, 0)))).why == ["wall"]
    assert first_step(pool(area(kind, (1, 0)), **{ability: True})).legal


def test_a_steep_slope_may_need_support():
    assert first_step(pool(area("slope_60", (1, 0)))).legal
    assert first_step(pool(area("slope_60", (1, 0)), rules={"steep_needs_support": True})).why == ["wall"]


@pytest.mark.parametrize(("action", "cost"), [("attack", 3), ("spell", 4), ("skill", 5), ("defend", 2)])
def test_an_action_needs_its_whole_cost(action, cost):
    assert pool(speed=cost).do("act", model="a", action=action).left == 0
    assert pool(speed=cost - 1).do("act", model="a", action=action).why == ["no_action"]


def test_a_second_attack_takes_a_technique():
    scene = pool()
    scene.do("act", model="a", action="attack")
    assert scene.preview("act", model="a", action="attack").why == ["no_action"]


def test_only_the_pool_limits_counter_attacks():
    scene = grid("pool", foe("e", (5, 5)), hero("a", (0, 0), speed=7, counter=True), hero("b", (0, 3)))
    counters = [scene.do("act", model="a", action="attack", reaction=True) for _ in range(3)]
    assert [(ruling.legal, ruling.left) for ruling in counters] == [(True, 4), (True, 1), (False, 1)]
    assert scene.preview("act", model="b", action="attack", reaction=True).why == ["no_action"]


def test_the_lowest_ceiling_makes_a_model_kneel_and_rising_costs_two():
    scene = pool(area("ceiling_thigh", (1, 0)))
    scene.do("move", model="a", path=east(1))
    scene.do("move", model="a", path=east(1, start=1))
    assert scene["a"].kneeling
    assert scene.do("act", model="a", action="stand").cost == 2


def test_kneeling_is_no_cheap_way_up_from_prone():
    assert pool(prone=True).preview("crouch", model="a", posture="kneeling").why == ["no_action"]


def test_the_minimum_move_is_one_step_by_a_fresh_model_with_some_speed():
    assert first_step(pool(speed=1, load="full")).noted == ["minimum_move"]
    assert pool(speed=1, load="full").preview("move", model="a", to=[1, 1]).noted == ["minimum_move"]
    assert first_step(pool(speed=0)).why == ["too_far"]
    assert first_step(pool(speed=1, load="full", rules={"minimum_move": False})).why == ["too_far"]


def test_a_pool_works_on_the_open_table():
    scene = Scene(hero("a", (10, 30), speed=45, load="medium"), terrain=[strip("mud", 12, 14)], budget="pool")
    assert scene.do("move", model="a", path=[[15, 30]]).cost == pytest.approx(12)
    assert scene.do("act", model="a", action="attack").left == pytest.approx(33 - 3 * 2.5)


def test_the_minimum_move_on_the_open_table_is_one_square_long():
    scene = Scene(hero("a", (10, 30), speed=2.5, load="full"), budget="pool")
    assert scene.preview("move", model="a", path=[[12.5, 30]]).noted == ["minimum_move"]
    assert scene.preview("move", model="a", path=[[12.6, 30]]).why == ["too_far"]


def test_a_reckless_model_ignores_poor_visibility_and_may_trip():
    scene = pool(area("visibility_none", (0, 0)), area("mud", (0, 0)))
    ruling = scene.do("move", model="a", path=east(1), reckless=True)
    assert (ruling.outcome, ruling.cost, ruling.noted) == ("done", 2, ["reckless"])
    scene.answer(True)
    assert scene["a"].prone


def test_recklessness_in_clear_air_risks_nothing():
    scene = pool()
    assert scene.do("move", model="a", path=east(2), reckless=True).noted == []
    assert not scene.encounter.prompts


@pytest.mark.parametrize(("light", "cost"), [("bright", 1), ("dim", 2), ("dark", 5)])
def test_darkness_is_poor_visibility(light, cost):
    assert first_step(pool(rules={"ambient_light": light})).cost == cost


def test_a_lamp_or_darkvision_lifts_the_darkness():
    lamp = {"at": [0.5, 0.5], "range": 1.4}
    scene = pool(rules={"ambient_light": "dark", "lights": [lamp]})
    assert scene.preview("move", model="a", path=east(3)).cost == 1 + 1 + 5
    assert first_step(pool(darkvision=6, rules={"ambient_light": "dark"})).cost == 1


def test_the_sheet_prices_each_action_for_the_models_own_side():
    scene = grid("pool", hero("a", (0, 0), attacks=2), foe("e", (9, 9)))
    player = scene.player("a")
    assert scene.ask("pool_sheet", by=player, model="a")["actions"][0] == {"action": "attack", "cost": 3, "most": 2}
    assert scene.ask("pool_sheet", by=player, model="e") is None


@pytest.mark.parametrize("preset", ["pool", "locations"])
def test_calling_an_attack_a_reaction_wins_no_second_one_on_ones_own_turn(preset):
    scene = grid(preset, hero("a", (0, 0), counter=True))
    attacks = [scene.do("act", model="a", action="attack", reaction=flag).why for flag in (False, True)]
    assert attacks == [[], ["no_action"]]
