import pytest

from refrega.model.errors import UnknownError
from tests.support.positions import grid, table, tries, wall
from tests.support.scene import foe, hero


def doorway(at=(27, 20), *others, setup=None, **door):
    walls = [wall((30, 0), (30, 17)), wall((30, 17), (30, 23), id="d", kind="door", **door), wall((30, 23), (30, 60))]
    scene = table(hero("a", at), *others, walls=walls, **setup or {})
    return scene, scene.player("a")


def test_an_opened_door_lets_a_model_through():
    scene, ana = doorway()
    assert tries(scene, (35, 20)).why == ["wall"]
    assert scene.do("door", by=ana, door="d", open=True, model="a").legal
    assert tries(scene, (35, 20)).legal


@pytest.mark.parametrize(("x", "why"), [(26.25, []), (26.2, ["out_of_range"])])
def test_it_opens_from_a_square_away(x, why):
    scene, ana = doorway((x, 20))
    assert scene.do("door", by=ana, door="d", open=True).why == why


@pytest.mark.parametrize(("at", "legal"), [((4, 5), True), ((4, 6), True), ((3, 5), False), ((4, 7), False)])
def test_on_a_grid_it_opens_from_an_adjacent_square(at, legal):
    walls = [wall((5, 0), (5, 5)), wall((5, 5), (5, 6), id="d", kind="door"), wall((5, 6), (5, 16))]
    assert grid(hero("a", at), walls=walls).do("door", door="d", open=True, model="a").legal is legal


def test_it_does_not_open_through_another_wall():
    walls = [wall((30, 17), (30, 23), id="d", kind="door"), wall((29, 0), (29, 60))]
    assert table(hero("a", (27, 20)), walls=walls).do("door", door="d", open=True, model="a").why == ["out_of_range"]


def test_a_lock_is_felt_only_from_next_to_it_and_the_gm_can_override_it():
    far, ana = doorway((10, 20), locked=True)
    assert far.do("door", by=ana, door="d", open=True).why == ["out_of_range"]
    near, ana = doorway(locked=True)
    assert near.do("door", by=ana, door="d", open=True).why == ["locked"]
    assert near.do("door", door="d", open=True, override=True).overridden
    assert near.encounter.doors["d"].open


def test_a_secret_door_is_no_door_to_a_player():
    scene, ana = doorway(secret=True)
    with pytest.raises(UnknownError):
        scene.do("door", by=ana, door="d", open=True)
    assert scene.do("door", door="d", open=True).legal


def test_it_does_not_close_on_a_base():
    scene, ana = doorway((27, 20), hero("b", (31, 21)), open=True)
    assert scene.do("door", by=ana, door="d", open=False).why == ["base"]


def test_it_is_one_interaction_in_ones_own_turn():
    scene, ana = doorway((27, 20), foe("e", (80, 20)), setup={"budget": "speed"})
    assert scene.do("door", by=ana, door="d", open=True).legal
    assert scene.view()["models"]["a"]["budget"]["interaction"] == 0
    assert scene.do("door", by=ana, door="d", open=False, model="e").why == ["not_yours"]
    scene.do("end_turn")
    assert "not_your_turn" in scene.do("door", by=ana, door="d", open=False).why


def test_shutting_a_door_ends_a_melee_across_it():
    scene = grid(hero("a", (2, 5)), foe("e", (5, 5)), walls=[wall((5, 5), (5, 6), id="d", kind="door", open=True)])
    assert scene.do("charge", model="a", targets=["e"], path=[[3, 5], [4, 5]]).legal
    scene.do("door", door="d", open=False)
    assert scene["a"].engaged_with == scene["e"].engaged_with == ()
