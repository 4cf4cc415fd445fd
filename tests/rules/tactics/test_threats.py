from random import Random

import pytest
import shapely

from tests.rules.routes.worlds import random_table
from tests.support.scene import Scene, foe, hero


def warned(scene, at, **fields):
    return [
        (warning["text"], warning["ids"])
        for warning in scene.ask("threatened", model="a", at=list(at), **fields)["warnings"]
    ]


def hatched(scene, *points, **fields):
    rings = [shapely.Polygon(ring) for ring in scene.ask("threats", model="a", **fields)["outline"]]
    return [sum(ring.contains(shapely.Point(point)) for ring in rings) % 2 == 1 for point in points]


def test_an_enemy_threatens_as_far_as_it_can_charge():
    scene = Scene(hero("a", (10, 30)), foe("e", (60, 30)))
    assert hatched(scene, (43, 30), (42, 30)) == [True, False]
    assert hatched(scene, (28, 30), (27, 30), further=True) == [True, False]
    assert warned(scene, (42.5, 30)) == [("e could charge here next turn", ["e"])]
    assert warned(scene, (42.4, 30)) == [("e could get here by hurrying", ["e"])]
    assert warned(scene, (27.4, 30)) == []


def test_what_the_enemy_has_spent_this_round_does_not_count():
    scene = Scene(foe("e", (75, 30)), hero("a", (10, 30)))
    scene.do("move", model="e", path=[[60, 30]])
    assert hatched(scene, (43, 30)) == [True]


def test_a_wall_shelters():
    scene = Scene(hero("a", (10, 30)), foe("e", (60, 30)), walls=[{"points": [[55, 0], [55, 60]]}])
    assert hatched(scene, (53, 30)) == [False]
    assert warned(scene, (53, 30)) == []


def test_a_friend_shelters_the_ground_behind_it_but_not_beside_it():
    scene = Scene(hero("a", (10, 30)), hero("b", (50, 30)), foe("e", (60, 30)))
    assert hatched(scene, (47, 30), (50, 33)) == [False, True]
    assert [bool(warned(scene, at)) for at in ((47, 30), (50, 33))] == [False, True]


def test_a_player_learns_nothing_of_an_enemys_sheet():
    plain = Scene(hero("a", (10, 30)), foe("e", (60, 30)))
    swift = Scene(hero("a", (10, 30)), foe("e", (60, 30), speed=40, load="full", weapons=[{"kind": "reach"}]))
    answers = [scene.ask("threats", by=scene.player("a"), model="a") for scene in (plain, swift)]
    assert answers[0] == answers[1]
    assert answers[0]["estimated"]
    assert warned(swift, (20, 30), by=swift.player("a")) == []
    assert warned(swift, (20, 30)) != []


def test_a_reach_weapon_strikes_further():
    scene = Scene(hero("a", (10, 30)), foe("e", (60, 30), weapons=[{"kind": "reach"}]))
    assert hatched(scene, (38, 30), (37, 30)) == [True, False]
    assert warned(scene, (38, 30)) == [("e could strike here next turn", ["e"])]


@pytest.mark.parametrize(("preset", "squares"), [("skirmish", 7), ("locations", 7), ("pace", 7), ("pool", 4)])
def test_on_a_grid_it_is_the_move_and_one_square_less_what_the_blow_costs(preset, squares):
    scene = Scene(hero("a", (0, 0)), foe("e", (15, 0), speed=6), preset=preset, surface="grid", size=(20, 1))
    assert min(scene.ask("threats", model="a")["squares"]) == [15 - squares, 0]
    assert "next turn" in warned(scene, (15 - squares, 0))[0][0]
    assert not any("next turn" in text for text, _ in warned(scene, (14 - squares, 0)))


@pytest.mark.parametrize(("speed", "is_warned"), [(300, True), (100, False)])
def test_on_a_wide_grid_a_very_fast_enemy_threatens_from_afar(speed, is_warned):
    scene = Scene(hero("a", (200, 200)), foe("e", (450, 200), speed=speed), surface="grid", size=(600, 400))
    assert warned(scene, (200, 200)) == [("e could charge here next turn", ["e"])] * is_warned


def test_a_fast_enemy_comes_round_a_long_wall_to_ground_that_is_nearer_than_any_friend():
    models = hero("a", (60, 50)), hero("b", (75, 30)), foe("e", (45, 50), speed=112)
    scene = Scene(*models, size=(110, 100), walls=[{"points": [[52.5, 5], [52.5, 95]]}])
    assert warned(scene, (60, 50)) == [("e could charge here next turn", ["e"])]
    assert hatched(scene, (60, 50)) == [True]


def test_outside_combat_nothing_threatens():
    assert Scene(hero("a", (10, 30)), foe("e", (20, 30)), order=[]).ask("threats", model="a")["threats"] == []


@pytest.mark.parametrize("seed", range(3))
def test_the_picture_leaves_out_no_spot_that_the_referee_calls_dangerous(seed):
    random = Random(seed)
    scene = random_table(random)
    spots = [(random.uniform(3, 57), random.uniform(3, 42)) for _ in range(8)]
    dangerous = [spot for spot in spots if any("next turn" in text for text, _ in warned(scene, spot))]
    assert dangerous
    assert all(hatched(scene, *dangerous))


def test_each_of_several_friends_screens_only_what_is_far_enough_behind_it():
    friends = hero("b", (54, 36)), hero("c", (50, 24)), hero("d", (44, 32))
    scene = Scene(hero("a", (10, 30)), *friends, foe("e", (60, 30)))
    spots = [(x, y) for x in (48, 51, 54) for y in (19, 22, 28, 34, 40)]
    dangerous = [spot for spot in spots if any("next turn" in text for text, _ in warned(scene, spot))]
    assert len(dangerous) > 3
    assert all(hatched(scene, *dangerous))
    assert hatched(scene, (47.5, 22.5)) == [False]
