"""Pushes, throws and falls go through the walk."""

from random import Random

import pytest

from refrega.geometry.hexes import HEX_ROWS
from refrega.model.requests import GM, Command
from refrega.rules.core.play import Play
from refrega.rules.movement.events import Moved
from refrega.rules.movement.forced import push
from tests.support.scene import Scene, foe, hero

FIRE = {"damage": "3"}


@pytest.fixture(params=["grid", "table", "hex_rows"])
def ground(request):
    return Ground(request.param)


class Ground:
    """One row of squares, played on each kind of surface. `a` starts on square 2."""

    def __init__(self, surface):
        self.surface, self.square = surface, 2.5 if surface == "table" else 1

    def at(self, x):
        if self.surface == "hex_rows":
            return list(HEX_ROWS.numbered(x, 4))
        return [x, 4] if self.surface == "grid" else [(x + 0.5) * 2.5, 11.25]

    def area(self, first, last, kind="difficult", **fields):
        left, right, top = first * self.square, (last + 1) * self.square, 10 * self.square
        return {"kind": kind, "points": [[left, 0], [right, 0], [right, top], [left, top]], **fields}

    def wall(self, x, **fields):
        return {"points": [[x * self.square, 0], [x * self.square, 10 * self.square]], **fields}

    def scene(self, *others, **fields):
        size = 20 * self.square, 10 * self.square
        return Scene(hero("a", self.at(2), hp=30), *others, surface=self.surface, size=size, **fields)

    def force(self, scene, x, **fields):
        return scene.do("force", model="a", to=self.at(x), **fields)


@pytest.mark.parametrize("thrown", [False, True])
@pytest.mark.parametrize("obstacle", ["wall", "ally", "edge"])
def test_it_stops_at_walls_bases_and_the_edge_and_pays_nothing(ground, obstacle, thrown):
    others = [hero("b", ground.at(6))] if obstacle == "ally" else []
    scene = ground.scene(*others, walls=[ground.wall(6)] if obstacle == "wall" else [])
    before = scene["a"]
    foreseen = scene.preview("force", model="a", to=ground.at(25), thrown=thrown)
    ruling = ground.force(scene, 25, thrown=thrown)
    assert scene["a"].at == pytest.approx(ground.at(19 if obstacle == "edge" else 5))
    assert (foreseen.path, foreseen.noted) == (ruling.path, ["stops_short"])
    assert (scene["a"].spent, scene["a"].facing, scene["a"].trail) == (before.spent, before.facing, before.trail)
    assert [event.path[-1] for event in scene.decision.events if isinstance(event, Moved)] == [scene["a"].at]


@pytest.mark.parametrize("how", ["push", "throw", "place"])
def test_a_cliff_and_a_hazard_harm_whoever_is_forced_onto_them(ground, how):
    scene = ground.scene(terrain=[ground.area(0, 3, "level", level=2), ground.area(6, 7, hazard=FIRE)], fall_die=1)
    command = {"at": ground.at(7), "forced": True} if how == "place" else {"to": ground.at(7), "thrown": how == "throw"}
    ruling = scene.do("place" if how == "place" else "force", model="a", rolled=1, **command)
    assert ruling.noted[:2] == ["check", "hazard"]
    assert (scene["a"].hp, scene["a"].at) == (30 - 2 - 3, pytest.approx(ground.at(7)))


@pytest.mark.parametrize("hidden", [False, True])
def test_a_throw_clears_what_a_push_meets(ground, hidden):
    terrain = [ground.area(4, 5, hazard=FIRE | {"stop": True}, hidden=hidden)]
    pushed, thrown = ground.scene(terrain=terrain), ground.scene(terrain=terrain)
    ground.force(pushed, 8)
    ground.force(thrown, 8, thrown=True)
    assert (pushed["a"].hp, thrown["a"].hp) == (27, 30)
    assert pushed["a"].at[0] <= ground.at(4)[0]
    ground.force(thrown, 5, thrown=True)
    assert thrown["a"].hp == 27


def test_a_chasm_stops_a_push_and_a_short_throw_but_not_a_long_one(ground):
    for to, thrown, end in ((8, False, 3), (5, True, 3), (8, True, 8)):
        scene = ground.scene(terrain=[ground.area(4, 5, "impassable")])
        ground.force(scene, to, thrown=thrown)
        assert scene["a"].at == pytest.approx(ground.at(end), abs=0.05)


def test_nobody_is_pushed_up_a_cliff(ground):
    scene = ground.scene(terrain=[ground.area(4, 9, "level", level=1)])
    assert ground.force(scene, 8).noted == ["stops_short"]
    assert scene["a"].at[0] < 4 * ground.square


@pytest.mark.parametrize("thrown", [False, True])
def test_a_zone_does_not_stop_it_but_its_owner_may_strike(ground, thrown):
    scene = ground.scene(foe("e", ground.at(10)))
    assert ground.force(scene, 8, thrown=thrown).noted == ["provokes"]
    assert scene["a"].at == pytest.approx(ground.at(8))
    scene.answer(False)
    assert (scene.encounter.prompts, scene.encounter.agenda) == ((), ())


def test_a_push_within_a_ring_does_not_provoke_its_owner(ground):
    assert ground.force(ground.scene(foe("e", ground.at(1))), 3).noted == []


def test_dropping_into_a_ring_provokes_even_on_a_walk():
    cliff = {"kind": "level", "level": 1, "points": [[0, 0], [40, 0], [40, 30], [0, 30]]}
    models = hero("a", (20, 29)), foe("e", (26.5, 30))
    assert Scene(*models).preview("move", model="a", path=[[19.5, 31]]).noted == []
    assert Scene(*models, terrain=[cliff]).preview("move", model="a", path=[[19.5, 31]]).noted == ["provokes", "check"]


@pytest.mark.parametrize(("squares", "end"), [(3, 0), (1, 1), (-2, 4), (-9, 5)])
def test_a_rule_pushes_away_from_a_point_or_pulls_towards_it(ground, squares, end):
    scene = ground.scene(hero("b", ground.at(6)))
    play = Play(scene.referee.ruleset, scene.encounter, scene.encounter, Command(), GM, Random(0))
    push(play, "a", (6.5 * ground.square, 4.5 * ground.square), squares * ground.square)
    assert play.model("a").at == pytest.approx(ground.at(end))


def test_a_forced_placing_still_goes_through_walls(ground):
    scene = ground.scene(walls=[ground.wall(6)])
    scene.do("place", model="a", at=ground.at(9), forced=True, facing=180)
    assert (list(scene["a"].at), scene["a"].facing) == (ground.at(9), 180)


def test_a_push_ends_a_move_that_waits_for_an_answer(ground):
    scene = ground.scene(foe("e", ground.at(1)))
    assert scene.do("move", model="a", to=ground.at(7)).outcome == "waiting"
    ground.force(scene, 4)
    assert scene["a"].at == pytest.approx(ground.at(4))
    scene.answer(False)
    assert (scene["a"].at, scene.encounter.agenda) == (pytest.approx(ground.at(4)), ())
