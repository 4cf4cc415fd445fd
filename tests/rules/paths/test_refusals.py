"""A refusal says what is in the way."""

import pytest

from tests.support.scene import Scene, foe, hero

SURFACES = pytest.mark.parametrize(("surface", "square"), [("grid", 1), ("table", 2.5)])


def why(scene, type, **fields):
    reason = scene.preview(type, model="a", **fields).reasons[0]
    return reason["code"], reason["text"]


@pytest.mark.parametrize(("surface", "square"), [("grid", 1), ("table", 3)])
def test_two_guards_screen_the_one_behind_them(surface, square):
    def scene(*guards):
        spots = [[(c + 5) * square for c in spot] for spot in ((0, 0), (4, 4), *guards)]
        others = [foe(f"guard{number}", at) for number, at in enumerate(spots[2:])]
        return Scene(hero("a", spots[0], speed=40), foe("e", spots[1]), *others, surface=surface)

    # Neither guard is clearly nearer than the target, so neither screens it alone.
    left, right = ((4, 3), (3, 4)) if surface == "grid" else ((4.83, 2.47), (2.47, 4.83))
    assert scene(left).preview("charge", model="a", targets=["e"]).legal
    assert scene((5, 3), (3, 5)).preview("charge", model="a", targets=["e"]).legal
    assert scene(left, right).preview("charge", model="a", targets=["guard0"]).legal
    refused = why(scene(left, right), "charge", targets=["e"])
    assert refused == ("zone", "e is screened by guard0, whose zone bars the charge")


@SURFACES
@pytest.mark.parametrize(("kind", "word"), [("door", "open it"), ("window", "window"), ("wall", "a wall")])
def test_it_tells_doors_and_windows_from_walls(surface, square, kind, word):
    wall = {"kind": kind, "points": [[5 * square, 0], [5 * square, 60]]}
    scene = Scene(hero("a", (3 * square, 3 * square)), surface=surface, walls=[wall])
    code, text = why(scene, "move", to=[7 * square, 3 * square])
    assert (code, word in text) == ("wall", True)


@SURFACES
@pytest.mark.parametrize("secret", [False, True])
def test_it_shows_the_way_through_a_door_that_the_player_knows_of(surface, square, secret):
    def piece(bottom, top, **fields):
        return {"points": [[5 * square, bottom * square], [5 * square, top * square]], **fields}

    walls = [piece(0, 5), piece(5, 7, kind="door", secret=secret), piece(7, 10)]
    scene = Scene(hero("a", (3 * square,) * 2, speed=30), surface=surface, size=(10 * square,) * 2, walls=walls)
    _, text = why(scene, "move", by=scene.player("a"), to=[7 * square, 3 * square])
    assert ("door" in text) != secret


@SURFACES
@pytest.mark.parametrize(("kind", "word"), [("water_deep", "too deep"), ("slope_90", "too steep"), ("lava", "Lava")])
def test_it_says_why_the_ground_cannot_be_entered(surface, square, kind, word):
    area = {"kind": kind, "points": [[5 * square, 0], [90, 0], [90, 60], [5 * square, 60]]}
    kinds = [{"id": "lava", "name": "Lava", "impassable": True}]
    scene = Scene(hero("a", (3 * square, 3 * square)), surface=surface, terrain=[area], terrain_kinds=kinds)
    code, text = why(scene, "move", to=[7 * square, 3 * square])
    assert (code, word in text) == ("wall", True)


def test_a_move_that_is_a_hair_too_long_says_by_how_much():
    ruling = Scene(hero("a", (10, 10), speed=15)).preview("move", model="a", to=[25.04, 10])
    assert (ruling.why, ruling.reasons[0]["text"]) == (["too_far"], "Too far by 0.04 cm: 15 cm is left")
    assert ruling.reasons[0]["furthest"]
