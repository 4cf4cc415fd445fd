import pytest

from refrega.model.errors import ForbiddenError
from tests.support.positions import grid, table, wall
from tests.support.scene import foe, hero

PARTY = hero("a", (10, 20)), hero("b", (12.5, 20))


def test_placing_ignores_zones_bases_walls_and_turns_but_not_the_edge():
    scene = table(hero("a", (10, 20)), foe("e", (80, 20)), walls=[wall((10, 0), (10, 60))])
    assert scene.do("place", model="e", at=[10.5, 20], facing=90).legal
    assert (scene["e"].at, scene["e"].facing, scene["e"].engaged_with) == ((10.5, 20), 90, ())
    assert scene.do("place", model="e", at=[120, 20]).why == ["off_map"]


def test_only_the_gm_places():
    scene = table(*PARTY)
    with pytest.raises(ForbiddenError):
        scene.do("place", by=scene.player("a"), model="a", at=[30, 30])


def test_several_are_placed_at_once_or_not_at_all():
    scene = table(*PARTY)
    assert scene.do("place_many", models=["a", "b"], offset=[87, 0]).why == ["off_map"]
    assert scene.do("place_many", models=["a", "b"], offset=[5, 5]).legal
    assert (scene["a"].at, scene["b"].at) == ((15, 25), (17.5, 25))


def test_a_group_keeps_its_formation_round_a_wall():
    scene = table(*PARTY, walls=[wall((20, 10), (20, 30))], order=[])
    ruling = scene.do("move_group", models=["a", "b"], offset=[20, 0])
    assert (scene["a"].at, scene["b"].at) == ((30, 20), (32.5, 20))
    assert [len(way["path"]) > 2 for way in ruling.paths] == [True, True]


def test_a_group_may_step_into_its_own_squares():
    scene = grid(hero("a", (1, 1)), hero("b", (2, 1)), order=[])
    assert scene.do("move_group", models=["a", "b"], offset=[1, 0]).legal


def test_one_blocked_member_holds_the_group():
    scene = table(*PARTY, foe("e", (34, 20)), order=[])
    assert not scene.do("move_group", models=["a", "b"], offset=[20, 0]).legal
    assert scene["a"].at == (10, 20)


def test_a_group_is_ones_own_and_outside_combat():
    command = {"models": ["a", "b"], "offset": [0, 5]}
    assert table(*PARTY).do("move_group", **command).why == ["in_combat"]
    scene = table(*PARTY, order=[])
    assert scene.do("move_group", by=scene.player("a"), **command).why == ["not_yours"]
