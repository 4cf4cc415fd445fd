import math

import pytest

from refrega.geometry.plane import towards
from tests.support.scene import Scene, foe, hero


def charge(scene, *targets, **fields):
    return scene.preview("charge", model="a", targets=list(targets or ["e"]), **fields)


def test_the_cheapest_charge_is_head_on():
    assert charge(Scene(hero("a", (10, 30)), foe("e", (22, 30)))).path == [[10, 30], [19.5, 30]]


def test_a_charge_bends_round_a_friend():
    ruling = charge(Scene(hero("a", (10, 30)), hero("b", (15, 30)), foe("e", (22, 30))))
    assert ruling.legal
    assert 9.5 < ruling.cost < 11


def test_a_charge_on_two_ends_where_it_touches_both():
    ruling = charge(Scene(hero("a", (10, 33)), foe("e", (22, 31.5)), foe("f", (22, 28.5))), "e", "f")
    assert ruling.legal
    assert ruling.path[-1] == [20, 30]


def test_no_charge_meets_two_that_stand_far_apart():
    assert "no_route" in charge(Scene(hero("a", (10, 30)), foe("e", (22, 33)), foe("f", (22, 27))), "e", "f").why


def test_no_charge_gets_past_a_screen():
    scene = Scene(hero("a", (10, 30), speed=40), foe("f", (19, 30)), foe("e", (23, 30)))
    assert "no_route" in charge(scene).why


def test_the_sixth_base_finds_the_last_place_round_a_target():
    friends = [hero(f"b{turn}", towards((22, 30), 197 + turn, 2.5)) for turn in range(60, 360, 60)]
    ruling = charge(Scene(hero("a", (10, 36), speed=20), foe("e", (22, 30)), *friends))
    assert ruling.legal
    assert ruling.path[-1] == pytest.approx(towards((22, 30), 197, 2.5), abs=0.01)


def test_a_charge_runs_down_a_corridor_exactly_one_base_wide():
    walls = [{"points": [[15, y], [40, y]]} for y in (28.75, 31.25)]
    ruling = charge(Scene(hero("a", (10, 34), speed=20), foe("e", (22, 30), facing=187), walls=walls))
    assert ruling.legal
    assert ruling.path[-1] == pytest.approx([19.5, 30], abs=0.01)


def test_a_charge_ends_at_the_side_that_is_pointed_at():
    ruling = charge(Scene(hero("a", (10, 30), speed=25), foe("e", (22, 30), facing=0)), near=[22.5, 31])
    assert ruling.legal
    assert ruling.path[-1] == pytest.approx(towards((22, 30), math.degrees(math.atan2(1, 0.5)), 2.5), abs=0.06)


def test_a_charger_in_plain_sight_gets_no_further_round_than_the_side():
    ruling = charge(Scene(hero("a", (10, 30), speed=40), foe("e", (22, 30))), near=[24, 30.5])
    assert ruling.noted == ["direct"]
    assert ruling.path[-1] == pytest.approx([22, 32.5])


def test_a_charger_keeps_out_of_sight_where_the_shorter_way_would_be_seen():
    # The target faces north, and its cone begins just above the charger.
    scene = Scene(
        hero("a", (10, 29), speed=40), foe("e", (25, 30), facing=90), walls=[{"points": [[17, 23], [17, 29.5]]}]
    )
    assert max(y for _, y in charge(scene, near=[23, 32]).path) > 30
    ruling = charge(scene, near=[25, 28])
    assert ruling.legal
    assert ruling.noted == ["rear"]
    assert max(y for _, y in ruling.path) < 30


def test_a_move_to_a_spot_in_contact_is_routed_as_a_charge():
    ruling = Scene(hero("a", (10, 30), speed=20), foe("e", (22, 30))).preview("move", model="a", to=[22, 32.5])
    assert ruling.legal
    assert ruling.noted == ["direct"]


def test_where_charges_may_not_bend_only_a_straight_one_is_offered():
    scene = Scene(hero("a", (10, 30)), hero("b", (15, 32)), foe("e", (22, 30)), bent_charges=False)
    ruling = charge(scene)
    assert ruling.legal
    assert len(ruling.path) == 2


def far_behind_a_wall():
    return Scene(hero("a", (10, 30)), foe("e", (60, 30)), walls=[{"points": [[40, 25], [40, 35]]}])


def test_a_charge_out_of_all_reach_is_refused_for_its_distance_alone():
    ruling = charge(far_behind_a_wall())
    assert (ruling.why, ruling.unrouted, ruling.path) == (["too_far"], True, [[10, 30], [57.5, 30]])
    assert ruling.reasons[0]["furthest"][-1] == pytest.approx([25, 30], abs=0.01)


def test_an_override_of_it_still_goes_round_the_wall():
    ruling = far_behind_a_wall().do("charge", model="a", targets=["e"], override=True)
    assert (ruling.legal, ruling.why) == (True, ["too_far"])
    assert len(ruling.path) > 2


def test_an_appeal_of_it_shows_the_way_round():
    scene = far_behind_a_wall()
    scene.do("appeal", by=scene.player("a"), command={"type": "charge", "model": "a", "targets": ["e"]})
    (prompt,) = scene.encounter.prompts
    assert [reason.code for reason in prompt.reasons] == ["too_far"]
    assert len(prompt.path) > 2
