"""Seeded random skirmishes. What holds for all of them holds whatever the position."""

import copy
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from refrega.geometry.plane import between, distance, heading, path_length, stretches, towards
from refrega.model.map import SURFACES
from refrega.rules.spots.standing import can_stand
from tests.support.positions import box, steps, table, wall
from tests.support.scene import foe, hero

SIZES = ["small", "medium", "medium", "medium", "large"]


def skirmish(random, surface):
    """A crowd in the middle of a board 40 squares wide, and a move into it."""
    geometry, on_grid = SURFACES[surface], surface != "table"
    square = geometry.square

    def spot(spread=7):
        at = [(20 + random.uniform(-spread, spread)) * square for _ in "xy"]
        return list(geometry.snap(at))

    models = [hero("a", spot(4), speed=10 * square, size=random.choice(SIZES))]
    for key in "bcde":
        kind = random.choice([foe, foe, hero])
        models.append(kind(key, spot(), size=random.choice(SIZES), facing=random.randrange(0, 360, 45)))
    walls = [
        wall(spot(12), spot(12), kind=random.choice(["wall", "window", "curtain"])) for _ in range(random.randrange(3))
    ]
    (left, right), (bottom, top) = (sorted(pair) for pair in zip(spot(), spot(), strict=True))
    terrain = [box("difficult", left, bottom, right + 1, top + 1)]
    corners, target = [spot() for _ in range(random.randrange(1, 3))], models[1]
    if random.random() < 0.5 and on_grid:
        corners[-1] = [target["at"][0] - (2 if models[0]["size"] == "large" else 1), target["at"][1]]
    elif random.random() < 0.5:
        radii = sum({"small": 1, "medium": 1.25, "large": 2.5}[model["size"]] for model in models[:2])
        before = (models[0]["at"], *corners)[-2]
        corners[-1] = corners[-1] if on_grid else list(towards(target["at"], heading(target["at"], before), radii))
    path = path_through(surface, models[0]["at"], *corners)
    return {"models": models, "walls": walls, "terrain": terrain, "path": path, "surface": surface, "side": 40 * square}


def path_through(surface, *corners):
    if surface == "grid":
        return steps(*(tuple(map(round, at)) for at in corners))
    return [list(at) for a, b in pairwise(corners) for at in list(SURFACES[surface].straight(a, b))[1:]]


def scene_of(world, **rules):
    setup = {key: world[key] for key in ("walls", "terrain", "surface")}
    return table(*world["models"], size=(world["side"],) * 2, **setup, **rules)


def turned(world, degrees, mirrored):
    """The same world, mirrored and then turned about its middle."""
    middle, on_grid = (world["side"] / 2,) * 2, world["surface"] == "grid"

    def angle(old):
        return (180 - old if mirrored else old) + degrees

    def point(at, width=0):
        centre = [part + width / 2 for part in at]
        moved = [part - width / 2 for part in towards(middle, angle(heading(middle, centre)), distance(middle, centre))]
        return [round(part) for part in moved] if on_grid else moved

    world = copy.deepcopy(world)
    widths = [(2 if model["size"] == "large" else 1) * on_grid for model in world["models"]]
    for model, width in zip(world["models"], widths, strict=True):
        model |= {"at": point(model["at"], width), "facing": angle(model["facing"])}
    for shape in world["walls"] + world["terrain"]:
        shape["points"] = [point(at) for at in shape["points"]]
    return world | {"path": [point(at, widths[0]) for at in world["path"]]}


def gist(ruling):
    return [sorted((remark["code"], remark.get("by", "")) for remark in ruling[part]) for part in ("reasons", "notes")]


@pytest.mark.parametrize("surface", ["table", "grid"])
def test_rulings_survive_turning_and_mirroring_the_table(surface):
    random, met = Random(1), Counter()
    for _ in range(100):
        world = skirmish(random, surface)
        degrees = random.randrange(0, 360, 90) if surface == "grid" else random.uniform(0, 360)
        other = turned(world, degrees, random.random() < 0.5)
        first, second = (scene_of(one).preview("move", model="a", path=one["path"]) for one in (world, other))
        assert gist(first) == gist(second), world
        assert first.cost == pytest.approx(second.cost, abs=1e-4)
        met.update(first.why + first.noted + ["legal"] * first.legal)
    assert {"legal", "wall", "zone", "base", "too_far", "direct", "provokes"} <= met.keys()


@pytest.mark.parametrize("surface", SURFACES)
def test_a_preview_is_the_commit(surface):
    random = Random(2)
    for _ in range(80):
        world = skirmish(random, surface)
        scene = scene_of(world)
        move = {"model": "a", "path": world["path"], "by": scene.player("a")}
        assert scene.preview("move", **move) == scene.do("move", **move), world


def test_no_point_of_a_legal_path_overlaps_a_wall_or_a_base():
    random, checked = Random(3), 0
    for _ in range(150):
        world = skirmish(random, "table")
        scene = scene_of(world)
        ruling = scene.preview("move", model="a", path=world["path"])
        if ruling.legal and "squeeze" not in ruling.noted and can_stand(scene.encounter, scene["a"], scene["a"].at):
            points = [between(a, b, step / 20) for a, b in stretches(ruling.path) for step in range(21)]
            assert all(can_stand(scene.encounter, scene["a"], at) for at in points), world
            checked += 1
    assert checked > 15


def wander(random, scene, world):
    """One random command for the model whose turn it is, or an answer if play is waiting."""
    if scene.encounter.prompts:
        return scene.answer(random.random() < 0.5)
    mover = scene[scene.encounter.combat.active[0]]
    to = towards(mover.at, random.uniform(0, 360), random.uniform(0, 5) * scene.encounter.map.square)
    path = path_through(world["surface"], mover.at, to)
    if mover.defeated or random.random() < 0.25:
        return scene.do("end_turn")
    return scene.do("move", by=scene.player(mover.id), model=mover.id, path=path)


@pytest.mark.parametrize("surface", SURFACES)
def test_nobody_walks_further_than_they_pay_for_however_they_are_interrupted(surface):
    random, outcomes = Random(4), Counter()
    for _ in range(12):
        world = skirmish(random, surface) | {"terrain": []}
        world["models"][-1]["hidden"] = True
        scene = scene_of(world, movement_only=False)
        for _ in range(30):
            before = scene.encounter
            outcomes[wander(random, scene, world).outcome] += 1
            walked = Counter()
            for stride in scene.decision.strides:
                walked[stride.model] += len(stride.path) - 1 if surface == "grid" else path_length(stride.path)
            for key, length in walked.items():
                assert scene[key].spent.movement - before.models[key].spent.movement == pytest.approx(length, abs=0.011)
            assert all(key in scene[other].engaged_with for key in before.models for other in scene[key].engaged_with)
    assert {"done", "refused", "stopped", "waiting"} <= outcomes.keys()
