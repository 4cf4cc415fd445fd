"""Shoving, grappling, dragging and breaking free."""

import pytest

from refrega.model.presets import PRESETS
from refrega.rules.board.bases import in_contact
from tests.support.scene import Scene, foe, hero

STRONG = {"stats": {"athletics": 50}}


def clinch(ana=STRONG, orc=None, preset="locations", surface="grid", **rules):
    beside = (11, 5) if surface == "grid" else (12.5, 5)
    models = hero("ana", (10, 5), **ana), foe("orc", beside, **orc or {})
    return Scene(*models, size=(40, 12), preset=preset, surface=surface, **rules)


def test_a_shove_drives_one_square_or_lays_prone_and_takes_an_attack():
    scene = clinch({**STRONG, "attacks": 2})
    scene.do("shove", model="ana", target="orc", prone=True)
    assert (scene["orc"].at, scene["orc"].prone) == ((11, 5), True)
    scene.do("shove", model="ana", target="orc")
    assert scene["orc"].at == (12, 5)
    assert set(scene.do("shove", model="ana", target="orc").why) == {"out_of_range", "no_action"}


@pytest.mark.parametrize(("acrobatics", "is_held"), [(2, True), (3, False)])
def test_the_target_resists_with_its_better_skill_and_a_tie_changes_nothing(acrobatics, is_held):
    scene = clinch({"stats": {"athletics": 3}}, {"stats": {"athletics": 0, "acrobatics": acrobatics}}, flat_dice="1d1")
    scene.do("grapple", model="ana", target="orc")
    assert bool(scene["orc"].effects) == is_held


def test_the_target_is_at_most_one_size_larger():
    assert clinch(orc={"size": "large"}).preview("grapple", model="ana", target="orc").legal
    assert clinch(orc={"size": "huge"}).preview("grapple", model="ana", target="orc").why == ["too_big"]


@pytest.mark.parametrize("surface", ["table", "grid"])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_grappler_drags_its_captive_at_half_its_rate(preset, surface):
    scene = clinch({**STRONG, "speed": 12}, preset=preset, surface=surface)
    scene.do("grapple", model="ana", target="orc")
    scene.do("end_turn", model="ana")
    assert scene.do("move", model="orc", to=[20, 5]).why == ["condition"]
    scene.do("end_turn", model="orc")
    assert "too_far" in scene.preview("move", model="ana", to=[3, 5]).why
    ruling = scene.do("move", model="ana", to=[6, 5])
    assert (ruling.outcome, ruling.left) == ("done", 2)
    assert in_contact(scene.encounter, scene["ana"], scene["orc"])
    assert scene["orc"].at[0] > 6
    assert scene["orc"].effects
    assert scene.do("let_go", model="ana").left == 4
    assert not scene["orc"].effects


@pytest.mark.parametrize(
    "command",
    [
        {"type": "force", "model": "orc", "to": [14, 5]},
        {"type": "place", "model": "ana", "at": [2, 2]},
        {"type": "add_effect", "model": "ana", "condition": "stunned"},
        {"type": "remove", "model": "ana"},
    ],
)
def test_a_hold_ends_when_the_holder_is_out_of_reach_or_cannot_act(command):
    scene = clinch()
    scene.do("grapple", model="ana", target="orc")
    scene.do(command["type"], **{key: value for key, value in command.items() if key != "type"})
    assert not scene["orc"].effects
    assert not any(model.holding for model in scene.encounter.models.values())


@pytest.mark.parametrize(("acrobatics", "is_free"), [(0, False), (100, True)])
def test_breaking_free_takes_an_action_and_a_contest(acrobatics, is_free):
    scene = clinch(orc={"stats": {"acrobatics": acrobatics}})
    scene.do("add_effect", model="orc", condition="grappled", source="ana")
    scene.do("end_turn", model="ana")
    assert scene.ask("offers", model="orc")[0]["command"]["type"] == "break_free"
    scene.do("break_free", model="orc")
    assert scene.preview("move", model="orc", to=[11, 6]).legal == is_free
    assert scene.preview("attack", model="orc", target="ana").why == ["no_action"]


@pytest.mark.parametrize("condition", ["restrained", "Restrained"])
def test_what_a_grip_does_besides_ends_with_it(condition):
    scene = clinch()
    scene.do("grapple", model="ana", target="orc")
    scene.do("add_effect", model="orc", condition=condition, source="ana")
    scene.do("let_go", model="ana")
    assert scene["orc"].effects == ()
