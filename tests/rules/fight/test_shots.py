import pytest

from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero

CHARGE = {"model": "e", "targets": ["b"], "path": [[22.5, 30]]}


def watched(bow=None, archer=(), **options):
    """An archer has named the enemy, who stands 12.5 cm from contact with the archer's friend."""
    weapons = [{"name": "Bow", "kind": "ranged", "range": bow}]
    models = foe("e", (35, 30), hp=3, stats={"reflexes": 2}), hero("a", (10, 30), weapons=weapons) | dict(archer)
    scene = Scene(*models, hero("b", (20, 30)), foe("f", (10, 20), facing=90), order=[], **options)
    assert scene.do("nominate", model="a", target="e").legal
    scene.do("start_combat", places=[{"models": ["e", "f"]}, {"models": ["a", "b"]}])
    return scene


def test_the_shot_comes_first_and_a_charger_that_falls_never_arrives():
    scene = watched(reactions="deferred")
    assert scene.do("charge", **CHARGE).outcome == "waiting"
    scene.random = LoadedDice(4, 4, 3)
    scene.answer()
    assert (scene["e"].at, scene["e"].defeated, scene["b"].engaged_with) == ((35, 30), True, ())


def test_a_charger_that_lives_arrives_and_pays_once():
    scene = watched(bow=15)
    assert scene.do("charge", **CHARGE).cost == pytest.approx(7.5, abs=0.03)
    scene.random = LoadedDice(4, 3)
    scene.answer()
    assert (scene["b"].engaged_with, scene.view()["models"]["e"]["left"]) == (("e",), pytest.approx(2.5))
    assert scene["a"].has_shot


@pytest.mark.parametrize(
    "hindrance",
    [{"bow": 9.9}, {"archer": {"facing": 180}}, {"walls": [{"points": [[15, 25], [15, 35]], "kind": "curtain"}]}],
)
def test_there_is_no_shot_out_of_range_or_sight(hindrance):
    assert watched(**hindrance).do("charge", **CHARGE).outcome == "done"


def test_an_engaged_archer_does_not_shoot():
    scene = watched()
    assert scene.do("charge", model="f", targets=["a"]).outcome == "done"
    assert scene.do("charge", **CHARGE).outcome == "done"


def test_only_a_charge_at_a_character_is_shot_at():
    scene = watched()
    assert scene.do("move", model="e", path=[[34, 30]]).outcome == "done"
    scene.do("edit_model", model="b", fields={"pc": False})
    assert scene.do("charge", **CHARGE).outcome == "done"


def test_a_nomination_changes_at_the_start_of_a_round():
    scene = watched()
    scene.do("move", model="e", path=[[36, 30]])
    scene.do("nominate", model="a", target="f")
    assert scene["a"].nominated == "e"
    scene.do("end_turn")
    scene.do("end_turn")
    assert scene["a"].nominated == "f"
    scene.do("nominate", model="a", target="e")
    assert scene["a"].nominated == "e"


def test_only_a_character_with_a_ranged_attack_names_an_enemy():
    scene = Scene(hero("a", (10, 30), weapons=[{"name": "Axe"}]), hero("b", (10, 40)), foe("e", (50, 30)))
    assert scene.do("nominate", model="a", target="e").why == ["no_shot"]
    assert scene.do("nominate", model="e", target="a").why == ["no_shot"]
    assert scene.do("nominate", model="b", target="a").why == ["no_target"]


def test_at_initiative_a_player_is_asked_among_the_enemies_they_know_of():
    archer = hero("a", (10, 30), weapons=[{"kind": "ranged"}])
    scene = Scene(archer, foe("e", (50, 30)), foe("h", (40, 30), hidden=True), order=[])
    ana = scene.player("a")
    assert scene.do("start_combat").outcome == "done"
    assert [choice["id"] for choice in scene.view(ana)["prompts"][0]["choices"]] == ["e"]
    scene.answer(by=ana, choice="e")
    assert scene.view(ana)["models"]["a"]["watching"]["target"] == "e"
    scene.do("edit_model", model="e", fields={"hidden": True})
    assert scene.view(ana)["models"]["a"]["watching"] is None
