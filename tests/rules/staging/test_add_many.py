from itertools import combinations

import pytest

from refrega.model.errors import TooMuchError
from refrega.rules.board.bases import gap
from tests.support.scene import Scene, foe, hero


def squad(name, count=1, **fields):
    return {"fields": {"name": name, **fields}, "count": count}


def added(scene, *squads, **fields):
    return [scene[model_id] for model_id in scene.do("add_models", squads=list(squads), **fields).models]


def test_models_that_share_a_name_number_themselves():
    scene = Scene(foe("old", (5, 5), name="Wolf"), order=[])
    first = added(scene, squad("Orc", 2), squad("Chief"), squad("Wolf"), squad("Guard 7"))
    assert [model.name for model in first] == ["Orc 1", "Orc 2", "Chief", "Wolf 2", "Guard 7"]
    assert [model.name for model in added(scene, squad("Orc"), squad("Guard 7"))] == ["Orc 3", "Guard 8"]


@pytest.mark.parametrize(("surface", "spot"), [("table", (30.5, 20.5)), ("grid", (30, 20))])
def test_the_first_stands_on_the_spot_and_none_overlap(surface, spot):
    scene = Scene(foe("old", (37, 20), size="huge"), surface=surface, order=[])
    models = added(
        scene, squad("Orc", 9), squad("Ogre", 3, size="large"), squad("Worm", size="gargantuan"), at=[30.5, 20.5]
    )
    assert models[0].at == spot
    assert min(gap(scene.encounter, a, b) for a, b in combinations(scene.encounter.models.values(), 2)) >= 0


def test_they_fill_their_own_room_before_the_next():
    scene = Scene(size=(20, 20), surface="grid", walls=[{"points": [[5, 5], [8, 5], [8, 7], [5, 7], [5, 5]]}])
    models = added(scene, squad("Orc", 7), at=[5.5, 5.5])
    assert {model.at for model in models[:6]} == {(x, y) for x in (5, 6, 7) for y in (5, 6)}


def test_a_full_map_still_takes_them():
    assert len(added(Scene(size=(2, 1), surface="grid"), squad("Rat", 3))) == 3


def test_a_model_can_take_anothers_place():
    scene = Scene(foe("old", (5, 5), name="Orc"), surface="grid", order=[])
    (new,) = added(scene, squad("Orc"), at=[5.5, 5.5], instead_of=["old"])
    assert (list(scene.encounter.models), new.name, new.at) == ([new.id], "Orc", (5, 5))


def test_the_limit_on_models_holds():
    with pytest.raises(TooMuchError):
        added(Scene(foe("old", (5, 5))), squad("Rat", 1_000))


def test_newcomers_face_the_nearest_enemy_in_view_unless_told_otherwise():
    lurker = hero("lurker", (30, 26), hidden=True)
    scene = Scene(hero("near", (10, 21)), hero("far", (30, 2)), lurker, order=[])
    models = added(scene, squad("Orc", 2), squad("Sentry", facing=10), at=[26, 22])
    assert [model.facing for model in models] == [180, 180, 10]


def test_a_new_character_faces_the_middle_and_so_gives_no_enemy_away():
    scene = Scene(foe("orc", (3, 12)), order=[])
    middle = scene.encounter.map.height / 2
    assert added(scene, squad("Ana", pc=True), at=[3, middle])[0].facing == 0
