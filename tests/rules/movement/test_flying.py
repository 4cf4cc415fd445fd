"""Rising, flying over things, distance in the air, and falling."""

import pytest

from refrega.model.presets import PRESETS
from tests.support.scene import Scene, foe, hero


def sky(*others, bat=None, **rules):
    flyer = hero("bat", (5, 5), **{"speed": 2, "fly": 8, "hp": 100, **(bat or {})})
    return Scene(flyer, *others, size=(30, 12), **{"preset": "locations", "surface": "grid", **rules})


@pytest.mark.parametrize("surface", ["table", "grid", "hex_rows"])
@pytest.mark.parametrize("preset", PRESETS)
def test_rising_costs_its_distance_of_the_flying_speed_and_coming_down_is_free(preset, surface):
    scene = sky(preset=preset, surface=surface)
    assert scene.preview("fly", model="bat", altitude=9).why == ["too_far"]
    assert scene.preview("fly", model="bat", altitude=3).left == 5
    assert (scene.do("fly", model="bat", altitude=3).left, scene["bat"].altitude) == (5, 3)
    assert scene.do("fly", model="bat", altitude=1).left == 5


def test_only_a_flyer_rises():
    assert sky(bat={"fly": None}).preview("fly", model="bat", altitude=1).why == ["no_flight"]


@pytest.mark.parametrize("surface", ["table", "grid"])
def test_it_passes_over_ground_low_walls_traps_and_models_but_not_through_walls(surface):
    strip = [[7, 0], [9, 0], [9, 12], [7, 12]]
    terrain = [
        {"kind": "water_deep", "points": strip, "hazard": {"damage": "5"}},
        {"kind": "difficult", "points": strip, "hazard": {"damage": "5"}, "hidden": True},
    ]
    walls = [{"kind": "low", "points": [[7, 0], [7, 12]]}, {"points": [[16, 0], [16, 12]]}]
    scene = sky(
        foe("orc", (10, 5)), bat={"altitude": 10, "fly": 20}, terrain=terrain, walls=walls, surface=surface, zones=True
    )
    ruling = scene.do("move", model="bat", to=[13, 5])
    assert (ruling.outcome, ruling.cost, ruling.noted, scene["bat"].hp) == ("done", 8, [], 100)
    assert "wall" in scene.preview("move", model="bat", to=[19, 5]).why
    assert scene.do("move", model="bat", to=[10, 5]).legal
    assert "base" in scene.preview("fly", model="bat", altitude=0).why


@pytest.mark.parametrize(
    ("altitude", "melee", "shot"), [(1, True, True), (2, False, True), (6, False, True), (7, False, False)]
)
def test_distance_on_a_grid_is_the_larger_of_the_way_and_the_altitude(altitude, melee, shot):
    weapons = [{"kind": "melee"}, {"kind": "ranged", "range": 6}]
    scene = sky(foe("orc", (6, 5), weapons=weapons), bat={"altitude": altitude}, order=[])
    found = [scene.preview("attack", model="orc", target="bat", kind=kind).legal for kind in ("melee", "ranged")]
    assert found == [melee, shot]


def test_rising_out_of_reach_provokes_first():
    scene = sky(foe("orc", (6, 5)), reactions="immediate")
    assert scene.do("fly", model="bat", altitude=1).outcome == "done"
    assert (scene.do("fly", model="bat", altitude=2).outcome, scene["bat"].altitude) == ("waiting", 1)
    scene.answer()
    assert scene["bat"].altitude == 2
    assert not scene.ask("threats", model="bat")["threats"]


def test_one_that_cannot_move_drops_a_level_for_two_squares_beside_whoever_is_below():
    scene = sky(foe("orc", (5, 5)), bat={"altitude": 7}, fall_die=1)
    scene.do("add_effect", model="bat", condition="restrained")
    assert (scene["bat"].altitude, scene["bat"].hp) == (0, 97)
    assert scene["bat"].at != scene["orc"].at


def test_landing_meets_the_hazard_below():
    scene = sky(bat={"altitude": 4}, terrain=[{"squares": [[5, 5]], "hazard": {"damage": "5"}}])
    scene.do("fly", model="bat", altitude=0)
    assert (scene["bat"].altitude, scene["bat"].hp) == (0, 95)
