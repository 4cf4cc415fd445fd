from random import Random

import pytest

from refrega.rules.paths.judge import judge_path
from refrega.rules.routes.search import find_route, furthest_legal
from tests.rules.routes.worlds import random_grid, random_table, random_walk
from tests.support.scene import Scene, foe, hero


def furthest(scene, type="move", **fields):
    """Where the offer ends, once it has been seen to be a legal move."""
    [reason] = [reason for reason in scene.preview(type, model="a", **fields).reasons if reason["code"] == "too_far"]
    if not reason.get("furthest"):
        return None
    assert scene.preview("move", model="a", path=reason["furthest"][1:]).legal
    return reason["furthest"][-1]


def test_it_is_where_the_movement_runs_out():
    mud = {"kind": "difficult", "points": [[20, 0], [40, 0], [40, 60], [20, 60]]}
    assert furthest(Scene(hero("a", (10, 30)), terrain=[mud]), path=[[40, 30]]) == pytest.approx([22.5, 30], abs=0.001)


def test_it_is_short_of_a_wall_that_comes_first():
    scene = Scene(hero("a", (10, 30)), walls=[{"points": [[20, 0], [20, 60]]}])
    assert furthest(scene, path=[[40, 30]]) == pytest.approx([18.75, 30], abs=0.01)


def test_it_is_never_inside_a_lane():
    scene = Scene(hero("a", (10, 30)), foe("p", (22, 34)), foe("q", (22, 26)))
    assert furthest(scene, path=[[40, 30]]) == pytest.approx([15.65, 30], abs=0.01)


def test_a_charge_that_falls_short_stops_at_the_zone():
    scene = Scene(hero("a", (10, 30)), foe("e", (30, 30)))
    assert furthest(scene, "charge", targets=["e"]) == pytest.approx([22.5, 30], abs=0.01)


def test_with_nothing_left_there_is_none():
    assert furthest(Scene(hero("a", (10, 30), speed=0)), path=[[20, 30]]) is None


def test_on_a_grid_it_is_not_on_an_ally():
    scene = Scene(hero("a", (0, 0), speed=4), hero("b", (4, 0)), surface="grid")
    assert furthest(scene, to=[40, 0]) == [3, 0]


def test_on_a_grid_it_may_be_a_square_that_is_not_paid_in_full():
    scene = Scene(hero("a", (0, 0), speed=3), preset="locations", terrain=[{"kind": "difficult", "squares": [[3, 0]]}])
    assert furthest(scene, path=[[x, 0] for x in range(1, 9)]) == [3, 0]


@pytest.mark.parametrize("seed", range(6))
def test_every_offer_passes_the_referee(seed):
    random = Random(seed)
    table, grid = random_table(random), random_grid(random, ["skirmish", "pool", "locations"][seed % 3])
    walks = [(table, random_walk(random, table["a"].at, 60)) for _ in range(15)]
    walks += [(grid, find_route(grid.encounter, grid["a"], (x, y)).path) for x in (0, 4, 8) for y in (0, 7)]
    offers = [(scene, part) for scene, walk in walks if (part := furthest_legal(scene.encounter, scene["a"], walk))]
    assert offers
    for scene, part in offers:
        verdict = judge_path(scene.encounter, scene["a"], part)
        assert (verdict.reasons, verdict.targets) == ((), ())
