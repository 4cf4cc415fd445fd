"""Interruptions, unseen models and flight."""

from random import Random

import pytest

from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.model.requests import GM, Command
from refrega.rules.core.play import Play
from refrega.rules.movement.flight import flee
from refrega.rules.standard import RULESET
from tests.support.positions import box, grid, provokers, steps, table, tries, walks, wall
from tests.support.scene import Scene, foe, hero

A = hero("a", (20, 20), speed=30)
GUARD = foe("e", (24, 20))


def interrupted(*others, path=((10, 20),), **setup):
    scene = Scene(A, GUARD, *others, **setup)
    ruling = walks(scene, *path)
    assert (ruling.outcome, ruling.cost, ruling.left) == ("waiting", pytest.approx(1), pytest.approx(29))
    assert ruling.path[-1] == pytest.approx([19, 20])
    return scene


def left(scene):
    return scene.view()["models"]["a"]["left"]


def test_an_interrupted_move_is_paid_for_once():
    scene = interrupted()
    scene.answer(False)
    assert (scene["a"].at, left(scene), scene.encounter.agenda) == ((10, 20), 20, ())


def test_it_goes_on_after_being_saved_and_opened():
    scene = interrupted()
    scene.encounter, _ = load_encounter(dump_encounter(scene.encounter))
    scene.answer(False)
    assert (scene["a"].at, left(scene)) == ((10, 20), 20)


def test_the_rest_may_come_as_close_as_the_move_began_and_provokes_no_more():
    scene = interrupted(path=((10, 20), (20, 20), (15, 20)))
    scene.answer(False)
    assert (scene["a"].at, scene.encounter.prompts) == ((15, 20), ())


@pytest.mark.parametrize(
    ("others", "setup"),
    [
        ([hero("b", (19, 18.5))], {}),
        ([], {"walls": [wall((0, 19.5), (22, 19.5))]}),
        ([], {"terrain": [box("impassable", 0, 10, 22, 20.2)]}),
    ],
)
def test_the_rest_may_go_as_deep_into_an_overlap_as_the_move_began(others, setup):
    scene = Scene(A, GUARD, *others, **setup)
    assert walks(scene, (20, 25), (20, 20), (20, 30)).outcome == "waiting"
    assert (scene.answer(False).outcome, scene["a"].at) == ("done", (20, 30))


def test_the_rest_is_judged_afresh():
    scene = interrupted(hero("b", (50, 50)))
    scene.do("place", model="b", at=[13, 20])
    assert scene.answer(False).outcome == "stopped"
    assert (scene["a"].at, left(scene)) == (pytest.approx((19, 20)), 29)


@pytest.mark.parametrize(
    ("type", "fields"), [("place", {"at": [50, 50]}), ("edit_model", {"fields": {"defeated": True}})]
)
def test_it_ends_if_the_mover_is_moved_or_falls(type, fields):
    scene = interrupted()
    scene.do(type, model="a", **fields)
    at = scene["a"].at
    scene.do("answer_all", accept=False)
    assert (scene["a"].at, scene.encounter.agenda) == (at, ())


def test_an_overridden_move_stays_overridden():
    scene = Scene(A, GUARD, walls=[wall((15, 0), (15, 60))])
    walks(scene, (10, 20), override=True)
    scene.answer(False)
    assert scene["a"].at == (10, 20)


def test_an_interruption_that_asks_nothing_leaves_the_ruling_as_previewed():
    scene = Scene(A, GUARD | {"standing_answers": {"opportunity": "never"}})
    foreseen, ruling = tries(scene, (10, 20)), walks(scene, (10, 20))
    assert (ruling.outcome, ruling.path, ruling.cost, ruling.left) == ("done", foreseen.path, 10, 20)


def ambush(at, **setup):
    scene = table(A, foe("e", at, hidden=True), **setup)
    return scene, scene.player("a")


def test_a_move_stops_at_an_unseen_ring_pays_that_far_and_reveals_it():
    scene, ana = ambush((40, 20))
    assert tries(scene, (45, 20), by=ana).notes == []
    ruling = walks(scene, (45, 20), by=ana)
    assert (ruling.outcome, ruling.path, ruling.left) == ("stopped", [[20, 20], [32.5, 20]], 17.5)
    assert "e" in scene.view(ana)["models"]


def test_grazing_the_ring_reveals_it_and_passing_clear_does_not():
    scene, ana = ambush((30, 27.5))
    assert walks(scene, (45, 20), by=ana).path[-1] == pytest.approx([30, 20])
    scene, ana = ambush((30, 27.6))
    assert (walks(scene, (45, 20), by=ana).outcome, scene["e"].hidden) == ("done", True)


def test_an_unseen_zone_does_not_reach_through_a_wall():
    scene, ana = ambush((30, 24), walls=[wall((0, 22), (100, 22))])
    assert (walks(scene, (45, 20), by=ana).outcome, scene["e"].hidden) == ("done", True)


def test_outside_combat_only_the_unseen_base_stops_it():
    scene, ana = ambush((40, 20), order=[])
    assert walks(scene, (45, 20), by=ana).path[-1] == [37.5, 20]


def test_a_refused_move_reveals_nothing():
    scene, ana = ambush((40, 20))
    assert (walks(scene, (60, 20), by=ana).why, scene["e"].hidden) == (["too_far"], True)


def test_a_charge_that_is_stopped_never_lands():
    scene = table(A, foe("e", (32, 26), hidden=True), foe("t", (48, 20)))
    ruling = walks(scene, (45.5, 20), by=scene.player("a"))
    assert (ruling.outcome, ruling.noted, scene["a"].engaged_with) == ("stopped", ["discovers"], ())


def test_on_a_grid_it_stops_beside_the_ring_but_never_on_an_ally():
    models = hero("a", (2, 5), speed=9), foe("e", (10, 5), hidden=True)
    for others, stop in (((), (7, 5)), ((hero("b", (7, 5)),), (6, 5))):
        scene = grid(*models, *others)
        assert walks(scene, *steps((2, 5), (11, 5)), by=scene.player("a")).cost == stop[0] - 2
        assert (scene["a"].at, scene["e"].hidden) == (stop, False)


def test_under_fog_a_door_that_was_shut_out_of_sight_stops_it():
    scene = table(A, walls=[wall((30, 0), (30, 60), kind="door", id="d", open=True)], fog=True)
    ana = scene.player("a")
    scene.do("place", model="a", at=[20, 20], facing=180)
    scene.do("set_rules", rules={"vision_deg": 90})
    scene.do("door", door="d", open=False)
    ruling = walks(scene, (40, 20), by=ana)
    assert (ruling.outcome, ruling.path[-1]) == ("stopped", [28.75, 20])


def backing_off_under_fog(*others, path=((10, 20),), **setup):
    """The player's model turns its back on the guard, and so loses sight of it before it may strike."""
    scene = Scene(A, GUARD, *others, fog=True, **setup)
    ana = scene.player("a")
    ruling = walks(scene, *path, by=ana)
    assert (ruling.outcome, provokers(ruling)) == ("waiting", ["e"])
    assert "e" not in scene.view(ana)["models"]
    return scene


def test_under_fog_it_does_not_come_upon_the_enemy_that_it_is_leaving():
    scene = backing_off_under_fog()
    assert scene.answer(False).outcome == "done"
    assert (scene["a"].at, left(scene)) == ((10, 20), 20)


def test_under_fog_a_charge_keeps_the_target_that_it_looked_away_from():
    scene = backing_off_under_fog(foe("f", (26, 35), facing=225), path=((15, 20), (15, 35), (23.5, 35)))
    scene.answer(False)
    assert (scene["a"].at, scene["a"].engaged_with) == ((23.5, 35), ("f",))


def test_under_fog_one_that_has_since_moved_out_of_sight_is_come_upon():
    scene = backing_off_under_fog(foe("f", (50, 20)), path=((15, 20), (15, 40)))
    scene.do("place", model="f", at=[21, 40])
    ruling = scene.answer(False)
    assert (ruling.outcome, ruling.noted) == ("stopped", ["discovers"])


def test_under_fog_it_goes_on_through_a_known_door_after_an_import_that_has_no_players():
    door = wall((16.5, 15), (16.5, 25), kind="door", id="d", open=True)
    scene = backing_off_under_fog(walls=[door])
    scene.encounter, _ = load_encounter(dump_encounter(scene.encounter))
    assert scene.answer(False).outcome == "done"
    assert scene["a"].at == (10, 20)


def fleeing(scene):
    play = Play(RULESET, scene.encounter, scene.encounter, Command(), GM, Random(0))
    got_away = flee(play, "a", ["e"])
    while task := play.next_task():
        RULESET.handlers[type(task)](play, task)
    return got_away, play.model("a").at, [note.by for note in play.notes]


def test_flight_runs_its_rate_straight_away_and_is_struck_as_it_goes():
    scene = table(hero("a", (40, 20), speed=15), foe("e", (42.5, 20)))
    assert fleeing(scene) == (True, pytest.approx((25, 20)), ["e"])


def test_flight_on_a_grid_goes_round_walls_and_pays_for_the_ground():
    scene = grid(hero("a", (10, 5), speed=4), foe("e", (11, 5)), terrain=[box("difficult", 0, 0, 24, 16)])
    assert fleeing(scene) == (True, (8, 5), ["e"])


def test_a_model_that_is_boxed_in_is_struck_where_it_stands():
    scene = grid(hero("a", (0, 0)), foe("e", (1, 0)), walls=[wall((0, 1), (3, 1))])
    assert fleeing(scene) == (False, (0, 0), ["e"])


def test_a_model_that_comes_upon_another_in_a_lane_stops_short_of_the_bases_beside_it():
    friends = hero("p", (35, 24.25)), hero("q", (35, 15.75))
    scene = Scene(A | {"size": "huge", "speed": 40}, *friends, foe("e", (45, 20), hidden=True))
    ruling = walks(scene, (55, 20), by=scene.player("a"))
    assert (ruling.outcome, scene["a"].at, scene["e"].hidden) == (
        "stopped",
        pytest.approx((32.37, 20), abs=0.01),
        False,
    )
