import pytest

from refrega.model.effects import MAX_EFFECTS
from refrega.model.errors import MalformedError, TooMuchError
from tests.support.positions import end_turns
from tests.support.scene import Scene, foe, hero


def fight(**setup):
    return Scene(hero("a", (10, 10)), hero("b", (10, 30)), foe("c", (80, 10)), **setup)


def turns_survived(scene, most=12):
    """How many turns can end before c's effect is gone."""
    for ended in range(most):
        if not scene["c"].effects:
            return ended
        end_turns(scene)
    return None


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ({"until": "start", "of": "a"}, 3),
        ({"until": "end", "of": "a"}, 4),
        ({"until": "start", "of": "b"}, 1),
        ({"until": "end", "of": "b"}, 2),
        ({"until": "end"}, 3),
        ({"turns": 2}, 6),
        ({"rounds": 1}, 3),
        ({"rounds": 3}, 9),
        ({}, None),
    ],
)
def test_each_duration_set_in_the_first_of_three_turns(duration, turns):
    scene = fight()
    scene.do("add_effect", model="c", name="Blinded", **duration)
    assert turns_survived(scene) == turns


@pytest.mark.parametrize("leaving", ["remove", "surrender"])
def test_it_ends_when_the_turn_of_one_who_left_would_have_come(leaving):
    scene = fight()
    end_turns(scene, 2)
    scene.do("add_effect", model="c", name="Marked", of="b", turns=5)
    scene.do(leaving, model="b")
    assert turns_survived(scene) == 2


def test_rounds_go_on_without_the_model_on_whose_turn_they_were_set():
    scene = fight()
    scene.do("add_effect", model="c", name="Slowed", rounds=3)
    end_turns(scene)
    scene.do("remove", model="a")
    assert turns_survived(scene) == 6


def test_it_ends_even_if_its_model_is_not_in_the_order():
    scene = fight(order=["a", "b"])
    scene.do("add_effect", model="c", name="Dazed", until="end")
    assert turns_survived(scene) == 2


def test_reordering_neither_ends_it_nor_makes_it_act():
    scene = fight()
    scene.do("edit_model", model="c", fields={"hp": 10})
    scene.do("add_effect", model="c", name="Burning", until="start", of="c", pulses=[{"kind": "damage"}])
    assert scene.do("set_order", places=[{"models": [key]} for key in "cba"]).legal
    assert (len(scene["c"].effects), scene["c"].hp) == (1, 10)


def test_the_end_of_a_fight_ends_only_what_was_about_to_lapse():
    scene = fight()
    for name, duration in (("Brief", {"until": "end"}), ("Long", {"rounds": 10}), ("Curse", {})):
        scene.do("add_effect", model="c", name=name, **duration)
    scene.do("end_combat")
    assert [effect.name for effect in scene["c"].effects] == ["Long", "Curse"]


def test_setting_it_again_renews_it():
    scene = fight()
    scene.do("add_effect", model="c", name="Slowed", rounds=1)
    end_turns(scene)
    scene.do("add_effect", model="c", name="Slowed", rounds=1)
    assert (len(scene["c"].effects), turns_survived(scene)) == (1, 3)


def test_naming_the_bearer_as_its_source_renews_it_too_even_when_there_is_no_room_for_more():
    scene = fight()
    for number in range(MAX_EFFECTS):
        scene.do("add_effect", model="c", name=f"Curse {number}")
    scene.do("add_effect", model="c", name="Curse 7", source="c")
    assert len({effect.name for effect in scene["c"].effects}) == MAX_EFFECTS
    with pytest.raises(TooMuchError):
        scene.do("add_effect", model="c", name="Curse 7", source="a")


def test_the_gm_removes_one():
    scene = fight()
    effect = scene.do("add_effect", model="c", name="Curse").effect
    scene.do("remove_effect", model="c", effect=effect)
    assert scene.log()[-1] == "Curse ends for c"


def test_rounds_and_turns_do_not_mix():
    with pytest.raises(MalformedError, match="rounds"):
        fight().do("add_effect", model="c", name="Odd", rounds=1, turns=1)


def test_the_view_says_when_it_ends_without_naming_the_unseen():
    scene = fight()
    ana = scene.player("a")
    scene.do("edit_model", model="c", fields={"hidden": True})
    effect = scene.do("add_effect", model="a", name="Hexed", until="end", of="c", source="c", concentration=True).effect
    assert scene.view()["effect_ends"]["a"][effect]["text"] == "Until the next turn of c ends"
    assert scene.view(ana)["effect_ends"]["a"][effect]["text"] == "Ends within a round"
    assert (scene.view()["concentrating"], scene.view(ana)["concentrating"]) == ({"c": ["Hexed"]}, {})


def test_a_secret_effect_reaches_no_player():
    scene = fight()
    ana = scene.player("a")
    scene.do("add_effect", model="a", name="Lycanthropy", secret=True, pulses=[{"kind": "save", "dc": 99}])
    end_turns(scene, 3)
    assert "Lycanthropy" in str((scene.view(), scene.log()))
    assert "Lycanthropy" not in str((scene.view(ana), scene.log(ana)))
    assert "99" not in str(scene.log(ana))


def test_a_round_lasts_until_the_order_comes_round_though_its_bearer_acts_before():
    scene = fight(order=["a", "c", "b"])
    scene.do("add_effect", model="c", name="Slowed", rounds=1)
    assert turns_survived(scene) == 3


def test_a_turn_that_is_given_back_counts_for_an_effect_that_was_set_since_the_skip():
    scene = fight(order=["c", "a", "b"])
    scene.do("skip_turn")
    scene.do("add_effect", model="c", name="Dazed", until="end")
    scene.do("give_turn", model="c")
    assert turns_survived(scene) == 2


@pytest.mark.parametrize(("type", "fields", "turns"), [("damage", {"amount": "9"}, 0), ("surrender", {}, 1)])
def test_an_upkeep_ends_when_nobody_is_left_to_pay_it(type, fields, turns):
    scene = fight()
    scene.do("edit_model", model="b", fields={"hp": 5, "resources": [{"name": "Chakra", "value": 9}]})
    scene.do("add_effect", model="c", name="Bind", source="b", pulses=[{"kind": "upkeep", "resource": "Chakra"}])
    scene.do(type, model="b", **fields)
    assert turns_survived(scene) == turns


def test_a_source_outside_the_order_pays_each_round():
    scene = fight(order=["a", "c"])
    scene.do("edit_model", model="b", fields={"resources": [{"name": "Chakra", "value": 1}]})
    scene.do("add_effect", model="c", name="Bind", source="b", pulses=[{"kind": "upkeep", "resource": "Chakra"}])
    assert turns_survived(scene) == 4


@pytest.mark.parametrize(("speed", "left", "effects"), [(10, 6, 1), (3, 3, 0)])
def test_concentrating_costs_a_pool_its_four_each_later_round_or_lapses(speed, left, effects):
    scene = Scene(hero("a", (1, 1), speed=speed), foe("c", (8, 1)), preset="pool")
    for bearer in "ac":
        scene.do("add_effect", model=bearer, name="Bane", source="a", concentration=True)
    assert scene.view()["models"]["a"]["left"] == speed
    end_turns(scene, 2)
    assert (scene.view()["models"]["a"]["left"], len(scene["c"].effects)) == (left, effects)


def test_rounds_on_a_ridden_mount_are_counted_on_its_riders_turns():
    scene = Scene(hero("a", (10, 10)), foe("c", (80, 10)), hero("h", (12.5, 10), pc=False, hp=20, rideable=True))
    scene.do("add_effect", model="h", name="Burning", rounds=3, pulses=[{"kind": "damage"}])
    assert scene.do("mount", model="a", target="h").legal
    end_turns(scene, 10)
    horse = scene.encounter.creature("h")
    assert (horse.hp, horse.effects) == (17, ())
