import pytest

from tests.support.positions import charges, end_turns, grid, provokers, steps, table, tries, walks, wall
from tests.support.scene import foe, hero

A = hero("a", (20, 20), speed=30)
CLOSE = foe("e", (24, 20))


def test_it_takes_a_start_within_the_inner_ring():
    assert provokers(tries(table(A, foe("e", (24.98, 20))), (10, 20))) == ["e"]
    assert provokers(tries(table(A, foe("e", (25, 20))), (10, 20))) == []


def test_it_comes_at_the_edge_of_that_ring():
    scene = table(A, CLOSE)
    assert provokers(tries(scene, (19.1, 20))) == []
    assert provokers(tries(scene, (19, 20))) == ["e"]
    assert tries(scene, (10, 20)).notes[0]["at"] == pytest.approx([19, 20])


def test_breaking_contact_is_enough_and_is_struck_where_it_stood():
    (note,) = tries(table(A, foe("e", (22.5, 20))), (19.9, 20)).notes
    assert (note["by"], note["at"]) == ("e", [20, 20])


def test_each_enemy_gets_one_in_the_order_of_the_path():
    assert provokers(tries(table(A, CLOSE, foe("f", (23, 23.8))), (10, 20))) == ["f", "e"]


def test_none_comes_through_a_wall_from_the_surprised_or_at_the_hidden():
    assert provokers(tries(table(A, CLOSE, walls=[wall((22, 0), (22, 60))]), (10, 20))) == []
    assert provokers(tries(table(A, CLOSE | {"surprised": True}), (10, 20))) == []
    assert provokers(tries(table(A | {"hidden": True}, CLOSE), (10, 20))) == []


def test_an_enemy_that_is_busy_with_another_gets_none():
    scene = table(hero("b", (40, 20)), A, CLOSE | {"facing": 0})
    assert walks(scene, (26.5, 20), model="b").legal
    end_turns(scene)
    assert provokers(tries(scene, (10, 20))) == []


def test_charging_one_enemy_provokes_the_other():
    assert provokers(charges(table(A, CLOSE, foe("f", (8, 20), facing=0)), "f", (10.5, 20))) == ["e"]


def test_a_disengage_is_short_free_of_the_rate_and_keeps_the_facing():
    scene = table(A, CLOSE)
    assert scene.preview("disengage", model="a", to=[17.48, 20]).why == ["too_far"]
    assert scene.preview("disengage", model="a", to=[20.5, 20]).why == ["zone"]
    ruling = scene.do("disengage", model="a", to=[17.5, 20])
    assert (ruling.noted, ruling.cost, ruling.left, scene["a"].facing) == ([], 0, 30, 0)


def test_a_disengage_takes_an_action():
    scene = table(A, CLOSE)
    scene.do("disengage", model="a", to=[19.9, 20])
    walks(scene, (19.8, 20))
    assert scene.preview("disengage", model="a", to=[19, 20]).why == ["no_action"]


def test_a_disengage_shields_from_those_it_left_for_that_turn_only():
    scene = table(A, CLOSE)
    scene.do("disengage", model="a", to=[19.9, 20])
    assert provokers(tries(scene, (10, 20))) == []
    end_turns(scene, 2)
    assert provokers(tries(scene, (10, 20))) == ["e"]


def test_only_a_forced_placing_inside_the_outer_ring_provokes():
    scene = table(A, foe("e", (40, 20)))
    assert provokers(scene.preview("place", model="a", at=[32.6, 20], forced=True)) == ["e"]
    assert provokers(scene.preview("place", model="a", at=[32.5, 20], forced=True)) == []
    assert provokers(scene.preview("place", model="a", at=[36, 20])) == []


def test_on_a_grid_it_comes_on_the_last_adjacent_square():
    scene = grid(hero("a", (5, 5)), foe("e", (6, 5)))
    (note,) = tries(scene, (5, 6), (6, 6), (7, 7)).notes
    assert note["at"] == [6, 6]
    assert scene.preview("disengage", model="a", to=[4, 4]).legal
    assert scene.preview("disengage", model="a", to=[3, 5]).why == ["too_far"]


def test_leaving_reach_provokes_in_passing_unless_it_disengaged():
    scene = grid(hero("a", (2, 5)), foe("e", (5, 6)), preset="locations")
    assert provokers(tries(scene, *steps((2, 5), (6, 5)))) == []
    assert provokers(tries(scene, *steps((2, 5), (7, 5)))) == ["e"]
    assert scene.do("disengage", model="a").legal
    assert provokers(tries(scene, *steps((2, 5), (7, 5)))) == []


def test_a_reach_weapon_guards_a_square_further():
    scene = grid(hero("a", (5, 5)), foe("e", (6, 5), weapons=[{"kind": "reach"}]), preset="locations")
    assert provokers(tries(scene, (4, 5))) == []
    assert provokers(tries(scene, (4, 5), (3, 5))) == ["e"]


def test_on_the_table_one_stretch_may_enter_and_leave_a_reach():
    pike = foe("e", (30, 24), weapons=[{"kind": "reach"}])
    (note,) = tries(table(A, pike, zones=False, leaving_reach=True), (40, 20)).notes
    assert note["at"] == pytest.approx([33, 20])


def test_an_enemy_gets_one_however_the_move_is_split_and_another_next_turn():
    scene = table(A, foe("e", (22.5, 20)))
    assert provokers(walks(scene, (19.5, 20))) == ["e"]
    assert provokers(tries(scene, (10, 20))) == []
    end_turns(scene, 2)
    assert provokers(tries(scene, (10, 20))) == ["e"]
