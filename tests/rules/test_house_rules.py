"""Each choice that is ours can be switched, and another preset converts the speeds."""

from dataclasses import replace

import pytest

from refrega.model.presets import PRESETS
from tests.support.grid import area, east, grid
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


def charged(**rules):
    scene = Scene(hero("a", (10, 30)), foe("e", (20, 30)), movement_only=True, **rules)
    assert scene.do("charge", model="a", targets=["e"], path=[[17.5, 30]]).legal
    return scene


@pytest.mark.parametrize(("rules", "blows"), [({}, 1), ({"charge_blow": True}, 2)])
def test_a_charge_may_bring_one_free_blow(rules, blows):
    scene = charged(**rules)
    assert scene.view()["models"]["a"]["budget"]["attacks"] == blows
    assert sum(scene.do("attack", model="a", target="e").legal for _ in range(3)) == blows


def test_the_free_blow_needs_a_charge():
    scene = Scene(hero("a", (10, 30)), foe("e", (12.5, 30)), movement_only=True, charge_blow=True)
    assert sum(scene.do("attack", model="a", target="e").legal for _ in range(3)) == 1


@pytest.mark.parametrize(("cost", "can_still_act"), [(0, True), (1, False)])
def test_hiding_takes_as_many_actions_as_the_table_says(cost, can_still_act):
    scene = grid("locations", hero("a", (0, 0)), action_costs={"hide": cost})
    assert scene.do("hide", model="a").legal
    assert scene.preview("act", model="a", action="spell").legal is can_still_act


def test_a_pool_has_its_own_price_for_hiding():
    assert grid("pool", hero("a", (0, 0)), pool_costs={"hide": 1}).do("hide", model="a").left == 17


def test_a_spell_of_two_actions_cannot_follow_a_move():
    scene = Scene(hero("a", (10, 30)), action_costs={"spell": 2})
    assert scene.preview("act", model="a", action="spell").legal
    scene.do("move", model="a", path=[[11, 30]])
    assert scene.preview("act", model="a", action="spell").why == ["no_action"]


def test_only_the_first_disengage_is_free():
    scene = Scene(hero("a", (10, 30)), action_costs={"disengage": 0})
    assert sum(scene.do("disengage", model="a", to=[scene["a"].at[0] + 2, 30]).legal for _ in range(5)) == 3


def test_a_plain_turn_may_have_more_actions():
    scene = grid("locations", hero("a", (0, 0)), plain_actions=2)
    assert sum(scene.do("act", model="a", action="spell").legal for _ in range(3)) == 2


def test_a_light_load_may_be_a_bonus():
    scene = grid("pace", hero("a", (0, 0), build={"carried": 0}), negative_burden=True)
    assert scene.view()["models"]["a"]["left"] == pytest.approx(65 / 5)


def test_a_manoeuvre_roll_may_pass_a_hundred():
    scene = grid("pace", hero("a", (0, 0)), best_manoeuvre=120)
    scene.random = LoadedDice(100)
    assert scene.do("manoeuvre", model="a").left == pytest.approx(12)


@pytest.mark.parametrize(("squares", "hits"), [(1, True), (2, False)])
def test_full_cover_reaches_as_far_as_the_table_says(squares, hits):
    models = hero("a", (0, 0)), foe("e", (5, 0), prone=True)
    scene = grid("locations", *models, terrain=[area("obstacle", (3, 0))], full_cover_squares=squares)
    assert scene.preview("attack", model="a", target="e", kind="ranged").legal is hits


def test_a_model_in_full_cover_may_be_allowed_to_shoot():
    models = hero("a", (0, 0), prone=True), foe("e", (5, 0))
    scene = grid("locations", *models, terrain=[area("obstacle", (1, 0))], full_cover_both_ways=False)
    assert scene.preview("attack", model="a", target="e", kind="ranged").legal


def adopt(scene, preset):
    rules = {"budget": "mobility", "usual_speed": 6, **PRESETS[preset].rules, "preset": preset}
    assert scene.do("set_rules", rules=rules).legal


def test_another_preset_keeps_speeds_in_proportion():
    rider = hero("r", (5, 5), speed=12, mount={"rider_speed": 4})
    scene = grid("locations", hero("a", (0, 0), speed=5), hero("b", (9, 9)), rider)
    scene.do("move", model="a", path=east(2))
    adopt(scene, "pool")
    assert (scene["a"].speed, scene["b"].speed, scene["r"].speed, scene["r"].mount.rider_speed) == (15, None, 36, 12)
    assert scene.view()["models"]["a"]["left"] == 9
    adopt(scene, "pace")
    assert scene["r"].speed == 20
    adopt(scene, "skirmish")
    assert scene["a"].speed == pytest.approx(5)


@pytest.mark.parametrize("rules", [{"budget": "pool"}, {"usual_speed": 9}, {"budget": "pool", "usual_speed": 0}])
def test_a_single_rule_leaves_speeds_alone(rules):
    scene = grid("locations", hero("a", (0, 0), speed=5))
    assert scene.do("set_rules", rules=rules).legal
    assert scene["a"].speed == 5


def test_a_row_of_the_paces_that_is_given_in_part_keeps_its_other_figures():
    scene = grid("pace", hero("a", (0, 0)), paces={"dash": {"stamina": 5}})
    assert scene.do("pace", model="a", pace="dash").left == 50
    assert scene["a"].fatigue == 5


def test_sizes_follow_the_table():
    scene = Scene(hero("a", (10, 30)), foe("e", (40, 30), size="tiny"), sizes={"medium": 4, "tiny": 40}, zones=False)
    assert scene.view()["models"]["a"]["width"] == 4
    assert scene.preview("move", model="a", path=[[18, 30]]).legal
    assert scene.preview("move", model="a", path=[[18.1, 30]]).why == ["base"]
    assert grid("pool", hero("a", (0, 0)), sizes={"medium": 5}).view()["models"]["a"]["width"] == 2


@pytest.mark.parametrize("allowed", [False, True])
def test_stepping_back_to_charge_may_be_allowed(allowed):
    scene = Scene(hero("a", (17.5, 30)), foe("e", (20, 30)), charge_touched=allowed)
    scene.do("disengage", model="a", to=[15, 30])
    assert scene.preview("charge", model="a", targets=["e"], path=[[17.5, 30]]).legal is allowed


@pytest.mark.parametrize("allowed", [False, True])
def test_a_charge_after_a_squeeze_may_be_allowed(allowed):
    gate = foe("left", (20, 25)), foe("right", (20, 35))
    scene = Scene(hero("a", (10, 30), speed=40), *gate, foe("e", (42, 30)), charge_after_squeeze=allowed)
    assert "squeeze" in scene.do("move", model="a", path=[[30, 30]]).noted
    assert scene.preview("charge", model="a", targets=["e"], path=[[39.5, 30]]).legal is allowed


@pytest.mark.parametrize("needed", [False, True])
def test_a_strike_from_below_need_not_be_the_quicker(needed):
    scene = Scene(foe("e", (20, 30), size="huge"), hero("a", (15, 30)), below_needs_initiative=needed)
    scene.do("end_turn")
    assert scene.preview("strike_below", model="a", target="e", difficulty=0).legal is not needed


@pytest.mark.parametrize("allowed", [False, True])
def test_a_reaction_shot_from_a_melee_may_be_allowed(allowed):
    models = foe("first", (20, 10)), foe("e", (25, 30)), hero("a", (10, 10)), hero("b", (10, 30))
    scene = Scene(*models, engaged_shots=allowed)
    scene.encounter = replace(
        scene.encounter, models={**scene.encounter.models, "a": replace(scene["a"], nominated="e")}
    )
    assert scene.do("charge", model="first", targets=["a"]).legal
    scene.do("end_turn")
    assert scene.do("charge", model="e", targets=["b"]).outcome == ("waiting" if allowed else "done")


@pytest.mark.parametrize(("squares", "reaches"), [(1, False), (2, True)])
def test_a_reach_weapon_crosses_as_many_squares_as_the_table_says(squares, reaches):
    pikeman = foe("e", (3, 0), weapons=[{"kind": "reach"}])
    scene = grid("locations", hero("a", (6, 0)), pikeman, reach_squares=squares)
    assert scene.preview("attack", model="a", target="e", kind="reach").legal is reaches
    assert ("provokes" in scene.preview("move", model="a", path=[[7, 0]]).noted) is reaches


def test_passive_values_have_the_tables_base():
    scene = grid("locations", hero("a", (0, 0), stats={"perception": 2}), foe("e", (9, 9)), passive_base=8)
    assert scene.do("roll_surprise", hiders=["e"], totals={"e": 10}).surprised == ["a"]
    assert scene.do("roll_surprise", hiders=["e"], totals={"e": 9}).surprised == []


def test_standing_up_takes_the_tables_share_of_the_speed():
    scene = grid("locations", hero("a", (0, 0), speed=8, prone=True), standing_share=25)
    assert scene.do("act", model="a", action="stand").left == 6


@pytest.mark.parametrize("takes_turn", [False, True])
def test_surprise_may_cost_only_the_reactions(takes_turn):
    models = foe("e", (1, 0), surprised=True), hero("a", (0, 0), surprised=True)
    scene = grid("locations", *models, surprise_takes_turn=takes_turn)
    ruling = scene.preview("move", model="e", path=[[2, 0]])
    assert (ruling.why, ruling.noted) == (["surprised"] if takes_turn else [], [])


def test_the_flight_after_a_failed_courage_test_may_be_left_to_the_gm():
    scene = charged(flee_at_once=False)
    assert scene.do("courage", model="e", outcome="fail").noted == ["breaks"]
    assert scene["e"].at == (20, 30)


@pytest.mark.parametrize("allowed", [False, True])
def test_a_second_reaction_shot_in_a_round_may_be_allowed(allowed):
    scene = Scene(foe("e", (25, 30)), hero("a", (10, 30)), repeat_shots=allowed)
    archer = replace(scene["a"], nominated="e", has_shot=True)
    scene.encounter = replace(scene.encounter, models={**scene.encounter.models, "a": archer})
    assert scene.do("charge", model="e", targets=["a"]).outcome == ("waiting" if allowed else "done")
