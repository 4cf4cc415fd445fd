"""Under fog a side is sent the map that it has seen. Lengths are in squares, on either surface."""

import re
from random import Random

import numpy as np
import pytest
import shapely

from tests.support.scene import Scene, foe, hero


class Dungeon(Scene):
    """Ana stands in the west, and looks east."""

    def __init__(self, preset, *others, at=(4, 5), walls=(), terrain=(), lights=(), ana=(), **options):
        self.unit = 2.5 if preset == "skirmish" else 1
        super().__init__(
            hero("ana", self.spot(*at), **dict(ana)),
            *(other | {"at": self.spot(*other["at"])} for other in others),
            size=(40 * self.unit, 20 * self.unit),
            walls=list(map(self.scaled, walls)),
            terrain=list(map(self.scaled, terrain)),
            lights=[{"id": id, "at": self.points([at])[0], "range": far * self.unit} for id, at, far in lights],
            **{"preset": preset, "fog": True, "order": [], **options},
        )
        self.ana = self.player("ana")

    def points(self, points):
        return [[x * self.unit, y * self.unit] for x, y in points]

    def scaled(self, part):
        return part | {"points": self.points(part["points"])} if "points" in part else part

    def spot(self, x, y):
        """Where a model on that square is."""
        return [x, y] if self.unit == 1 else self.points([(x + 0.5, y + 0.5)])[0]

    def map(self):
        return self.view(self.ana)["map"]

    def shapes(self, part):
        kind = shapely.LineString if part == "walls" else shapely.Polygon
        return [kind([(x / self.unit, y / self.unit) for x, y in each["points"]]) for each in self.map()[part]]

    def go(self, x, y):
        return self.do("move", by=self.ana, model="ana", to=self.spot(x, y))

    def plan(self, x, y):
        return self.preview("move", by=self.ana, model="ana", to=self.spot(x, y))

    def column(self):
        return self["ana"].at[0] / self.unit - (self.unit > 1) / 2


def line(*points, **fields):
    return {"points": points, **fields}


def strip(left, right, kind, **fields):
    return line((left, 0), (right, 0), (right, 20), (left, 20), kind=kind, **fields)


surfaces = pytest.mark.parametrize("preset", ["skirmish", "locations"])


@surfaces
def test_a_door_opens_the_next_room_and_no_more(preset):
    walls = [line((10, 0), (10, 5)), line((10, 5), (10, 6), kind="door", id="door"), line((10, 6), (10, 20))]
    walls += [line((14, 0), (14, 20)), line((20, 0), (20, 20)), line((14, 9), (20, 9), kind="door", id="far")]
    scene = Dungeon(preset, at=(9, 5), walls=walls, terrain=[strip(8, 30, "difficult")], vision_deg=360)

    def furthest():
        return [max(shape.bounds[2] for shape in scene.shapes(part)) for part in ("walls", "terrain")]

    assert furthest() == [10, 10]
    assert scene.do("door", by=scene.ana, door="door", open=True).legal
    scene.do("door", by=scene.ana, door="door", open=False)
    assert furthest() == [14, 14]
    assert [wall["id"] for wall in scene.map()["walls"] if wall["kind"] == "door"] == ["door"]


@surfaces
@pytest.mark.parametrize(("x", "slant"), [(10, 0), (9.995, 0), (10.1, 0.37), (10.1, 4)])
def test_nothing_shows_of_a_secret_door_or_of_the_passage_behind_it(preset, x, slant):
    def on_wall(y, beyond=0):
        return x + slant * y / 20 + beyond, y

    def view_with(walls):
        return Dungeon(preset, walls=walls, vision_cm=17).map()

    low, high = on_wall(5.2), on_wall(6.3)
    secret = [line(on_wall(0), low), line(low, high, kind="door", secret=True), line(high, on_wall(20))]
    # The editor and the importers join a wall to another's side by taking it a hair through.
    passage = [line(on_wall(8, -0.0005), on_wall(8, 6)), line(low, on_wall(5.2, 6)), line(high, on_wall(6.3, 6))]

    assert view_with(secret + passage) == view_with([line(on_wall(0), on_wall(20))])
    assert view_with(secret)["walls"]


def test_what_is_sent_lies_by_what_was_seen_and_what_was_plainly_seen_is_sent():
    random = Random(3)

    def anywhere():
        return round(random.uniform(1, 39), 2), round(random.uniform(1, 19), 2)

    walls = [
        line((x, y), (x + random.uniform(-4, 4), y + random.uniform(-4, 4))) for x, y in (anywhere() for _ in range(40))
    ]
    scene = Dungeon("skirmish", walls=walls, terrain=[strip(0, 40, "floor")], vision_deg=360, vision_cm=20)
    truth, seen = shapely.MultiLineString([wall["points"] for wall in walls]), shapely.Polygon()
    for _ in range(6):
        for ring in scene.view(scene.ana)["fog"]["sight"]["ana"]:
            steps = np.array(re.findall(r"-?\d+", ring), float).reshape(-1, 2)
            seen |= shapely.Polygon(steps.cumsum(axis=0) / 250).buffer(0)
        sent = shapely.union_all(scene.shapes("walls"))
        plainly = seen.buffer(-0.4).buffer(0.41) & shapely.box(0, 0, 40, 20)
        assert (truth.buffer(0.001) & seen.buffer(1.4)).covers(sent)
        # A crumb may be missing in a sharp corner, where no cell's centre fits.
        assert ((truth & plainly) - sent.buffer(0.001)).length <= 0.02 * (truth & plainly).length
        assert shapely.union_all(scene.shapes("terrain")).buffer(0.3).covers(plainly)
        scene.do("place", model="ana", at=scene.points([anywhere()])[0], override=True)


def test_squares_of_terrain_are_sent_one_by_one():
    marsh = {"kind": "difficult", "squares": [[8, 5], [9, 5], [10, 5], [11, 5]]}
    scene = Dungeon("pool", walls=[line((10, 0), (10, 20))], terrain=[marsh])
    assert [area["squares"] for area in scene.map()["terrain"]] == [[[8, 5], [9, 5]]]


@surfaces
def test_a_light_is_sent_once_it_or_its_glow_is_seen(preset):
    lights = [("here", (7, 5), 2), ("round-the-corner", (11, 10), 5), ("walled-off", (11, 2), 3)]
    scene = Dungeon(preset, at=(4, 5), walls=[line((10, 0), (10, 10.5))], lights=lights, ambient_light="dark")
    assert [light["id"] for light in scene.map()["lights"]] == ["here", "round-the-corner"]
    assert len(scene.view(scene.ana)["lighting"]) == 2


def test_a_side_gets_its_own_drawings_and_of_the_others_what_it_has_seen():
    scene = Dungeon("pool", walls=[line((10, 0), (10, 20))])
    scene.do("draw", kind="label", text="Ambush here", points=[[15, 5]])
    scene.do("draw", kind="stroke", points=[[8, 5], [15, 5], [15, 8], [8, 8]])
    scene.do("draw", by=scene.ana, kind="label", text="Treasure?", points=[[15, 5]])

    seen = [each["text"] or each["points"] for each in scene.view(scene.ana)["drawings"].values()]
    assert seen == [[[8, 5], [9.5, 5]], [[9.5, 8], [8, 8]], "Treasure?"]


def test_what_the_gm_reveals_is_sent_even_to_a_player_with_no_model():
    scene = Dungeon("pool", walls=[line((10, 0), (10, 20)), line((20, 0), (20, 20))])
    idle = scene.player()
    assert scene.view(idle)["map"]["walls"] == []
    scene.do("paint_fog", points=[[18, 2], [22, 2], [22, 4], [18, 4]])
    assert [wall["points"] for wall in scene.view(idle)["map"]["walls"]] == [((20, 1.5), (20, 4.5))]


@surfaces
@pytest.mark.parametrize("barrier", [{"walls": [line((9, 0), (9, 20))]}, {"terrain": [strip(9, 11, "impassable")]}])
def test_the_unknown_is_planned_as_open_and_the_move_stops_at_what_it_meets(preset, barrier):
    scene = Dungeon(preset, ambient_light="dark", **barrier)
    plan = scene.plan(12, 5)
    assert (plan.legal, plan.noted) == (True, ["unexplored"])

    ruling = scene.go(12, 5)
    assert (ruling.outcome, ruling.notes[0]["text"]) == ("stopped", "ana finds the way blocked, and stops")
    assert scene.column() == pytest.approx(8)
    assert scene.plan(12, 5).path != [scene.spot(8, 5), *plan.path[-4 if preset == "locations" else -1 :]]
    assert scene.plan(5, 5).noted == []


@surfaces
def test_an_appeal_that_is_allowed_goes_through_a_known_wall_and_not_an_unknown_one(preset):
    scene = Dungeon(preset, ambient_light="dark", walls=[line((15, 0), (15, 20))], order=["ana"])

    def allow(*columns):
        move = {"type": "move", "model": "ana", "path": [scene.spot(x, 5) for x in columns]}
        assert scene.do("appeal", by=scene.ana, command=move).legal
        scene.answer()
        return scene.column()

    assert allow(*range(5, 30)) == pytest.approx(14)
    assert allow(15, 16) == pytest.approx(16)


@surfaces
def test_a_move_stops_short_of_a_drop_that_it_was_not_warned_of(preset):
    scene = Dungeon(preset, ambient_light="dark", terrain=[strip(0, 9, "level", level=2)], ana={"hp": 30})
    assert scene.plan(12, 5).noted == ["unexplored"]

    assert scene.go(12, 5).notes[0]["text"] == "ana finds dangerous ground ahead, and stops"
    assert 8 <= scene.column() < 8.5
    assert "check" in scene.plan(10, 5).noted
    scene.go(10, 5)
    assert "ana drops down" in scene.log(scene.ana)


@surfaces
def test_unseen_rough_ground_is_paid_for_and_ends_the_move_when_nothing_is_left(preset):
    def walk(squares):
        speed = {"speed": 15 if preset == "skirmish" else 6}
        scene = Dungeon(preset, ambient_light="dark", terrain=[strip(7, 20, "difficult")], order=["ana"], ana=speed)
        assert scene.plan(4 + squares, 5).cost == squares * scene.unit
        ruling = scene.go(4 + squares, 5)
        return ruling.outcome, ruling.cost / scene.unit, scene.column()

    on_table = preset == "skirmish"
    assert walk(4) == ("done", 5.5 if on_table else 6, 8)
    assert walk(6) == ("stopped", pytest.approx(6, abs=0.01), pytest.approx(8.25 if on_table else 8, abs=0.01))


@surfaces
def test_reach_and_cones_take_the_unknown_for_open_and_say_so(preset):
    def answers(walls):
        scene = Dungeon(preset, walls=walls, ambient_light="dark", order=["ana"])
        return scene.ask("reach", by=scene.ana, model="ana"), scene.ask("overlay", by=scene.ana), scene

    reach, overlay, scene = answers([line((8, 0), (8, 20))])
    assert (reach, overlay) == answers([])[:2]
    assert reach["unexplored"]
    assert overlay["unexplored"]["ana"]
    assert scene.ask("reach", model="ana")["unexplored"] is None


@surfaces
def test_in_the_dark_the_ground_that_was_walked_over_is_known_but_not_through_a_wall(preset):
    marks = {"kind": "planks", "squares": [[x, y] for x in range(40) for y in (5, 6)]}
    scene = Dungeon(preset, ambient_light="dark", walls=[line((0, 6), (40, 6))], terrain=[marks])
    scene.go(18, 5)
    [area] = scene.map()["terrain"]
    assert {(x, 5) for x in range(4, 19)} <= set(map(tuple, area["squares"]))
    assert {y for _, y in area["squares"]} == {5}


@surfaces
def test_an_ogre_in_a_room_that_was_walked_past_leaves_a_mark(preset):
    walls = [line((0, 7), (9, 7), (9, 20)), line((40, 7), (12, 7), (12, 20))]
    scene = Dungeon(preset, foe("ogre", (10, 12)), at=(2, 5), walls=walls, vision_deg=360)
    scene.go(18, 5)
    view = scene.view(scene.ana)
    assert (list(view["models"]), list(view["fog"]["last_seen"])) == (["ana"], ["ogre"])


def test_no_range_of_vision_among_trees_is_no_error():
    scene = Dungeon("pool", terrain=[strip(6, 9, "trees")], vision_cm=0)
    assert scene.go(5, 5).legal
    assert scene.view(scene.ana)["fog"]["sight"] == {"ana": []}
