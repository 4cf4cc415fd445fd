import pytest

from refrega.geometry.plane import towards
from tests.support.positions import charges, end_turns, grid, steps, table, tries, walks, wall
from tests.support.scene import foe, hero

A = hero("a", (20, 20), speed=40)
E = foe("e", (35, 20))
FRONT = (32.5, 20)


def facing_off(on, *others, **rules):
    return on.scene(on.hero("a", 2, speed=16 * on.unit), on.foe("e", 8), *others, movement_only=True, **rules)


def run_up(on):
    return on.path(3, 4, 5, 6, 7)


def in_melee(on, *others):
    scene = facing_off(on, *others)
    assert walks(scene, *run_up(on)).noted == ["direct"]
    return scene


def test_a_charge_ends_in_contact():
    scene = table(A, E)
    assert charges(scene, "e", (32.49, 20)).legal
    assert charges(scene, "e", (32.48, 20)).why == ["no_contact"]
    assert charges(scene, "e", (32.52, 20)).why == ["base"]


@pytest.mark.parametrize(("bearing", "hit"), [(89, "direct"), (90, "flank"), (135, "flank"), (136, "rear")])
@pytest.mark.parametrize("hand", [1, -1])
def test_the_bearing_decides_the_side(bearing, hit, hand):
    scene = table(A, foe("e", (35, 20), facing=180 + hand * bearing))
    assert charges(scene, "e", FRONT).noted == [hit]


@pytest.mark.parametrize(("bearing", "why", "noted"), [(90, [], ["direct"]), (91, ["seen"], [])])
def test_a_charger_who_was_seen_must_hit_the_front(bearing, why, noted):
    path = (30, 25), towards((35, 20), 180 - bearing, 5), towards((35, 20), 180 - bearing, 2.5)
    ruling = charges(table(A, E), "e", *path)
    assert (ruling.why, ruling.noted) == (why, noted)


ROUND_THE_BACK = (20, 28), (40, 28), (40, 20), (37.5, 20)
SCREEN = (33, 10), (33, 24), (35.5, 24)


@pytest.mark.parametrize(("kind", "noted"), [("wall", ["rear"]), ("curtain", ["rear"]), ("window", []), ("low", [])])
def test_a_charger_behind_a_wall_is_not_seen(kind, noted):
    assert charges(table(A, E, walls=[wall(*SCREEN, kind=kind)]), "e", *ROUND_THE_BACK).noted == noted


def test_a_glimpse_through_a_slit_is_enough():
    slit = [wall((33, 10), (33, 21)), wall((33, 21.01), (33, 24), (35.5, 24))]
    assert charges(table(A, E, walls=slit), "e", *ROUND_THE_BACK).why == ["seen"]


@pytest.mark.parametrize(("reach", "noted"), [(7.9, ["rear"]), (8.1, [])])
def test_vision_has_a_range(reach, noted):
    assert charges(table(A, E, vision_cm=reach), "e", *ROUND_THE_BACK).noted == noted


def test_earlier_drags_count_however_many_but_not_earlier_turns():
    scene = table(A, E)
    walks(scene, (20, 28), (40, 28))
    walks(scene, *[(40 + step % 2 / 1000, 28) for step in range(1, 301)])
    assert scene["a"].trail.legs == ()
    assert charges(scene, "e", (40, 20), (37.5, 20)).why == ["seen"]
    end_turns(scene, 2)
    assert charges(scene, "e", (40, 20), (37.5, 20)).noted == ["rear"]


def test_a_door_opened_later_does_not_show_what_was_walked_behind_it():
    walls = [wall(*SCREEN, kind="door", id="d")]
    scene = table(A, E, walls=walls)
    walks(scene, *ROUND_THE_BACK[:2])
    scene.do("door", door="d", open=True)
    assert charges(scene, "e", *ROUND_THE_BACK[2:]).noted == ["rear"]


@pytest.mark.parametrize(("lead", "why"), [(1.25, []), (1.27, ["zone"])])
def test_a_neighbour_screens_when_it_is_nearer_by_more_than_half_a_square(lead, why):
    scene = table(A, E, foe("f", towards((20, 20), 20, 15 - lead)))
    assert charges(scene, "e", FRONT).why == why


def test_a_screen_is_judged_from_where_the_turn_began():
    scene = table(A, E, foe("f", (32, 24)))
    walks(scene, (20, 10), (35, 10))
    assert charges(scene, "e", (32.5, 15), FRONT).why == ["zone"]


def test_the_zone_of_an_enemy_outside_the_rank_bars_a_charge():
    scene = table(A, E, foe("f", (35, 33)))
    assert charges(scene, "e", (30, 28), FRONT).why == ["zone"]


def test_only_standing_enemies_are_charged_and_at_most_two(on):
    scene = on.scene(on.hero("a", 2), on.hero("e", 8), on.foe("f", 8, 2, defeated=True), on.foe("g", 22))
    assert charges(scene, "e", *run_up(on)).why == ["no_contact"]
    assert "no_charge" in charges(scene, "efg", *run_up(on)).why


def test_there_is_no_charge_without_zones_or_outside_combat(on):
    assert charges(facing_off(on, zones=False), "e", *run_up(on)).why == ["no_charge"]
    assert charges(facing_off(on, order=[]), "e", *run_up(on)).why == ["no_charge"]


def test_house_rules_straighten_a_charge_and_close_ranks():
    assert charges(table(A, E, bent_charges=False), "e", (25, 22), FRONT).why == ["no_charge"]
    assert charges(table(A, E, foe("f", (35, 24)), charge_ranks=False), "e", FRONT).why == ["zone"]


def test_the_charger_faces_its_target_and_both_lose_their_zones():
    scene = table(A, E)
    walks(scene, (32.5, 25), FRONT, facing=200)
    models = scene.view()["models"]
    assert (models["a"]["facing"], models["a"]["zone_active"], models["e"]["zone_active"]) == (0, False, False)


def test_neither_side_moves_or_disengages_again_in_that_round(on):
    scene = in_melee(on)
    assert scene.preview("disengage", model="a", to=on.at(6)).why == ["engaged"]
    end_turns(scene)
    assert tries(scene, *on.path(9, 10), model="e").why == ["engaged"]
    end_turns(scene)
    assert tries(scene, *on.path(6, 5, 4)).legal


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("remove", {}),
        ("place", {"at": [4, 18]}),
        ("edit_model", {"fields": {"defeated": True}}),
        ("edit_model", {"fields": {"side": "neutral"}}),
    ],
)
def test_a_melee_ends_whatever_the_cause_and_the_rest_of_the_rate_is_free(on, type, fields):
    scene = in_melee(on)
    scene.do(type, model="e", **fields)
    assert (scene["a"].engaged_with, scene.view()["models"]["a"]["zone_active"]) == ((), True)
    assert walks(scene, on.at(6)).left == pytest.approx(10 * on.unit)


def test_a_melee_goes_on_while_any_enemy_touches(on):
    scene = in_melee(on, on.foe("f", 20))
    scene.do("place", model="f", at=on.at(7, 1))
    scene.do("remove", model="e")
    assert (scene["a"].engaged_with, scene["f"].engaged_with) == (("f",), ("a",))


def test_the_end_of_combat_ends_every_melee(on):
    scene = in_melee(on)
    scene.do("end_combat")
    assert (scene["a"].engaged_with, scene["e"].pinned) == ((), False)


def test_sidling_round_an_opponent_is_no_new_charge(on):
    scene = in_melee(on)
    end_turns(scene, 2)
    round_it = [on.at(7, 1)] if on.has_hexes else [on.at(7, 1), on.at(8, 1)]
    assert tries(scene, *round_it).why == ["engaged"]


def test_an_overridden_charge_engages_only_what_it_touches(on):
    scene = facing_off(on)
    scene.do("charge", model="a", targets=["e"], path=on.path(3, 4, 5, 6), override=True)
    assert (scene["a"].at, scene["a"].engaged_with) == (on.at(6), ())


def test_on_a_grid_a_move_against_a_rank_of_three_engages_two():
    scene = grid(hero("a", (2, 5)), foe("d", (7, 4)), foe("e", (7, 5)), foe("f", (7, 6)))
    assert walks(scene, *steps((2, 5), (6, 5))).legal
    assert scene["a"].engaged_with == ("e", "d")
