import pytest

from refrega.model.errors import TooMuchError
from tests.support.scene import Scene, foe, hero

PICTURE = {"hash": "a" * 64, "x": 0, "y": 0, "width": 30, "height": 20}


def furnished(**more):
    archer = hero("ana", (2, 3), speed=6, darkvision=12, weapons=[{"kind": "ranged", "range": 16}])
    scene = Scene(
        archer,
        foe("ogre", (10, 10), size="large"),
        size=(30, 20),
        surface="grid",
        walls=[{"id": "gate", "kind": "door", "locked": True, "points": [[5, 0], [5, 4]]}],
        terrain=[{"squares": [[1, 1], [2, 1]]}],
        lights=[{"at": [4, 4], "range": 6}],
        **{"order": [], **more},
    )
    scene.do("set_picture", picture=PICTURE)
    return scene


def test_switching_the_surface_converts_everything():
    scene = furnished()
    scene.do("set_surface", surface="table")
    ground, ana = scene.encounter.map, scene["ana"]
    assert (ground.surface, ground.width, ground.height, ground.picture.width) == ("table", 75, 50, 75)
    assert (ground.walls[0].points, ground.lights[0].at, ground.lights[0].range) == (
        ((12.5, 0), (12.5, 10)),
        (10, 10),
        15,
    )
    assert (ana.at, ana.speed, ana.darkvision, ana.weapons[0].range) == ((6.25, 8.75), 15, 30, 40)
    assert (scene["ogre"].at, scene.encounter.rules.zone_cm, scene.encounter.doors["gate"].locked) == (
        (27.5, 27.5),
        5,
        True,
    )


def test_switching_there_and_back_changes_nothing():
    scene = furnished()
    scene.do("paint_fog", points=[[0, 0], [4, 0], [4, 4]])
    before = scene.encounter
    scene.do("set_surface", surface="table")
    assert scene.encounter.veils[0].points[2] == (10, 10)
    scene.do("set_surface", surface="grid")
    assert scene.encounter == before


def test_the_surface_stays_during_combat():
    assert furnished(order=None).do("set_surface", surface="table").why == ["in_combat"]


def test_models_that_would_share_a_square_are_set_apart():
    scene = Scene(hero("a", (10.4, 11), size="tiny"), hero("b", (12, 11), size="tiny"), order=[])
    scene.do("set_surface", surface="grid")
    assert scene["a"].at == (4, 4) != scene["b"].at


def test_resizing_shifts_the_contents_and_keeps_models_on_the_map():
    scene = furnished()
    scene.do("resize_map", width=12, height=22, shift=[2, 1])
    ground = scene.encounter.map
    assert (ground.width, ground.height, ground.picture.x, ground.terrain[0].squares) == (12, 22, 2, ((3, 2), (4, 2)))
    assert (scene["ana"].at, scene["ogre"].at) == ((4, 4), (10, 11))


def test_scaling_enlarges_the_map_but_not_the_models():
    scene = furnished()
    scene.do("scale_map", factor=2)
    ground = scene.encounter.map
    assert (ground.width, ground.picture.width, ground.lights[0].range) == (60, 60, 12)
    assert set(ground.terrain[0].points) == {(2, 2), (6, 2), (6, 4), (2, 4)}
    assert (scene["ogre"].at, scene["ana"].speed) == ((21, 21), 6)


def test_a_slightly_wrong_drag_still_gives_whole_squares():
    scene = furnished()
    scene.do("scale_map", factor=0.81, corner=[5.02, 2.48])
    ground = scene.encounter.map
    assert (ground.width, ground.height, ground.picture.x, ground.picture.width) == (24, 16, 0, 24)


def test_a_picture_with_a_margin_is_shifted_onto_the_grid():
    scene = furnished()
    scene.do("scale_map", factor=1, corner=[5.4, 2.5])
    ground = scene.encounter.map
    assert (ground.width, ground.height, ground.picture.x, ground.picture.y) == (31, 21, 0.6, 0.5)


def test_a_map_cannot_be_scaled_past_the_limit():
    scene = furnished()
    scene.do("scale_map", factor=1_000)
    with pytest.raises(TooMuchError):
        scene.do("scale_map", factor=10)


def test_a_new_map_takes_the_tables_surface_and_keeps_the_fight():
    scene = Scene(hero("ana", (90, 50), hp=7), foe("orc", (95, 50)))
    door = {"id": "d", "kind": "door", "points": [[1, 0], [1, 1]]}
    new = {"surface": "grid", "width": 10, "height": 8, "walls": [door]}
    assert scene.do("replace_map", map=new, doors={"d": {"secret": True}}).legal
    ground = scene.encounter.map
    assert (ground.surface, ground.width, ground.walls[0].points) == ("table", 25, ((2.5, 0), (2.5, 2.5)))
    assert (scene.encounter.doors["d"].secret, scene.view()["turn"], scene["ana"].hp) == (True, "ana", 7)
    assert all(0 < model.at[0] < 25 and 0 < model.at[1] < 20 for model in scene.encounter.models.values())


def test_the_map_stays_put_while_a_question_is_open():
    scene = Scene(hero("ana", (10, 10)))
    scene.do("appeal", by=scene.player("ana"), command={"type": "move", "model": "ana", "path": [[90, 10]]})
    assert scene.do("resize_map", width=50, height=50).why == ["waiting"]


def test_a_map_that_is_too_small_for_its_models_needs_an_override():
    scene = Scene(hero("a", (1, 1)), hero("b", (3, 3)), size=(5, 5), surface="grid", order=[])
    assert scene.do("resize_map", width=1, height=1).why == ["base"]
    assert scene.do("replace_map", map={"surface": "grid", "width": 1, "height": 1}).why == ["base"]
    assert scene.do("resize_map", width=1, height=1, override=True).overridden


def test_small_models_still_fill_a_map_that_has_no_room_for_a_large_one():
    models = hero("ogre", (8, 8), size="large"), *(hero(f"h{x}", (x, 5)) for x in range(4, 8))
    scene = Scene(*models, size=(12, 12), surface="grid", order=[])
    assert scene.do("resize_map", width=6, height=1, override=True).overridden
    assert len({scene[f"h{x}"].at for x in range(4, 8)}) == 4


@pytest.mark.parametrize("step", [1, -1])
def test_a_model_that_a_smaller_map_takes_in_does_not_land_on_one_that_stays(step):
    models = [hero("far", (7, 4)), hero("near", (2, 4))][::step]
    scene = Scene(*models, size=(10, 10), preset="d20", order=[])
    assert scene.do("resize_map", width=3, height=10).legal
    assert scene["near"].at == (2, 4) != scene["far"].at
