import pytest

from tests.support.grid import east, grid
from tests.support.scene import Scene, foe, hero


def duel(**rules):
    return Scene(hero("a", (10, 30), speed=15), foe("z", (90, 55)), **rules)


def test_a_split_move_takes_one_action():
    scene = duel()
    scene.do("move", model="a", path=[[14, 30]])
    scene.do("move", model="a", path=[[18, 30]])
    assert scene.do("act", model="a", action="spell").left == 7
    assert scene.preview("act", model="a", action="skill").why == ["no_action"]
    assert scene.do("move", model="a", path=[[25, 30]]).left == 0


def test_two_other_actions_leave_none_to_move_with():
    scene = duel()
    scene.do("act", model="a", action="spell")
    assert scene.do("act", model="a", action="skill").left == 0
    assert scene.preview("move", model="a", path=[[11, 30]]).why == ["no_action"]


@pytest.mark.parametrize(("to", "legal"), [(25.01, True), (25.02, False)])
def test_the_rate_is_passed_only_by_more_than_the_tolerance(to, legal):
    assert duel().preview("move", model="a", path=[[to, 30]]).legal is legal


def test_an_advance_adds_its_roll_once_a_turn():
    scene = duel(actions=3)
    assert scene.do("advance", model="a", rolled=4).left == 25
    assert scene.preview("advance", model="a").why == ["no_action"]


def test_an_advance_is_in_squares_on_a_grid():
    assert grid("skirmish", hero("a", (0, 0))).do("advance", model="a", rolled=3).left == 9


def test_an_advance_after_an_overridden_move_counts_in_full():
    scene = duel()
    scene.do("move", model="a", path=[[40, 30]], override=True)
    assert scene.do("advance", model="a", rolled=2).left == 5


def test_only_a_mobility_rate_advances():
    refusal = grid("pool", hero("a", (0, 0))).preview("advance", model="a")
    assert (refusal.why, refusal.can_override) == (["no_action"], False)


def test_the_budget_refills_with_the_round_and_is_not_counted_outside_combat():
    scene = duel()
    scene.do("move", model="a", path=[[20, 30]])
    scene.do("end_turn")
    assert scene.view()["models"]["a"]["left"] == 5
    scene.do("end_turn")
    assert scene.view()["models"]["a"]["left"] == 15
    scene.do("end_combat")
    assert scene.do("move", model="a", path=[[70, 30]]).left is None


def test_an_enemy_is_not_shown_the_budget():
    scene = duel()
    assert scene.view(scene.player("a"))["models"]["z"]["budget"] is None


def test_a_plain_turn_has_an_action_a_bonus_action_and_an_interaction():
    scene = grid("locations", hero("a", (0, 0), has_bonus_action=True, attacks=2), hero("b", (0, 5)))
    for action in ("interaction", "attack", "bonus", "attack"):
        assert scene.do("act", model="a", action=action).left == 6
    for action in ("interaction", "attack", "bonus", "spell"):
        assert scene.preview("act", model="a", action=action).why == ["no_action"]
    scene.do("end_turn")
    assert scene.preview("act", model="b", action="bonus").why == ["no_action"]


def test_standing_up_takes_half_the_speed_in_locations_and_an_action_elsewhere():
    scene = grid("locations", hero("a", (0, 0), prone=True))
    assert scene.do("act", model="a", action="stand").left == 3
    assert scene.preview("act", model="a", action="spell").legal
    scene = grid("pace", hero("a", (0, 0), prone=True))
    assert scene.do("act", model="a", action="stand").left == 10
    assert scene.preview("act", model="a", action="spell").why == ["no_action"]


def test_nobody_stands_up_with_less_than_half_their_speed():
    scene = grid("locations", hero("a", (0, 0), prone=True))
    scene.do("move", model="a", path=east(4))
    assert scene.preview("act", model="a", action="stand").why == ["no_action"]
