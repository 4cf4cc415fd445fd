"""What a player is told of how a fight went."""

import pytest

from tests.support.scene import Scene, foe, hero

WALL = {"points": [[50, 0], [50, 60]]}


def ended(*fallen, imp=(30, 40), **options):
    scene = Scene(hero("ana", (10, 30)), foe("orc", (30, 30)), foe("imp", imp), **options)
    ana = scene.player("ana")
    for model in fallen:
        assert scene.do("edit_model", model=model, fields={"defeated": True}).legal
    assert scene.view(ana)["ending"] is None
    assert scene.do("end_combat").legal
    return scene, ana


@pytest.mark.parametrize(
    ("fallen", "ending"),
    [(["orc", "imp"], "victory"), (["orc"], None), ([], None), (["ana"], "defeat"), (["orc", "imp", "ana"], "defeat")],
)
def test_a_side_wins_if_it_alone_stands_and_loses_if_it_does_not_stand(fallen, ending):
    scene, ana = ended(*fallen)
    assert (scene.view(ana)["ending"], scene.view()["ending"]) == (ending, None)


@pytest.mark.parametrize(("fallen", "ending"), [(["orc"], "victory"), (["imp"], None)])
def test_an_enemy_out_of_sight_makes_no_difference(fallen, ending):
    scene, ana = ended(*fallen, imp=(80, 30), walls=[WALL], fog=True)
    assert scene.view(ana)["ending"] == ending


def test_to_see_no_enemy_is_no_victory():
    scene, ana = ended("orc", "imp", walls=[{"points": [[20, 0], [20, 60]]}], fog=True)
    assert scene.view(ana)["ending"] is None


def test_each_side_has_its_own_ending():
    scene = Scene(hero("ana", (10, 30)), foe("orc", (30, 30)))
    players = scene.player("ana"), scene.player("orc")
    scene.do("edit_model", model="ana", fields={"defeated": True})
    scene.do("end_combat")
    assert [scene.view(player)["ending"] for player in players] == ["defeat", "victory"]


def test_the_ending_stands_whatever_follows_until_the_next_fight():
    scene, ana = ended("orc", "imp")
    assert scene.do("remove", model="orc").legal
    assert scene.do("remove", model="imp").legal
    assert scene.view(ana)["ending"] == "victory"
    assert scene.do("start_combat").legal
    assert scene.view(ana)["ending"] is None
