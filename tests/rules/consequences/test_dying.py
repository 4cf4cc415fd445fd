import pytest

from refrega.model.d20 import Dying
from tests.support.scene import Scene, foe, hero


def fight(damage="12", mine=None, **rules):
    enemy = foe("e", (1, 0), hp=5, attacks=9, weapons=[{"damage": damage}])
    return Scene(
        enemy, hero("a", (0, 0), **{"hp": 10, **(mine or {})}), hero("b", (9, 9)), **{"preset": "d20", **rules}
    )


def strike(scene, rolled=15):
    return scene.do("attack", model="e", target="a", rolled=rolled)


def roll_saves(scene, *faces):
    for face in faces:
        while scene.view()["turn"] != "e":
            scene.do("end_turn")
        scene.do("end_turn", rolled=face)


def state(scene):
    model = scene["a"]
    return "defeated" if model.defeated else (model.dying.passed, model.dying.failed) if model.dying else model.hp


@pytest.mark.parametrize("preset", ["d20", "skirmish", "pool"])
def test_a_character_at_zero_is_dying_and_unconscious(preset):
    scene = fight(preset=preset, death_saves=True)
    scene.do("damage", model="a", amount="10")
    assert (state(scene), scene["a"].prone) == ((0, 0), True)
    roll_saves(scene, 10)
    assert "condition" in scene.preview("act", model="a", action="spell").why
    assert scene.view(scene.player("b"))["models"]["a"]["dying"] == {"passed": 1, "failed": 0}


def test_a_dying_character_holds_nobody_in_a_melee_until_the_blow_is_taken_back():
    scene = Scene(foe("e", (20, 10), weapons=[{"damage": "9"}]), hero("a", (10, 10), hp=5), death_saves=True)
    scene.do("charge", model="e", targets=["a"])
    scene.do("attack", model="e", target="a", outcome="hit")
    assert (state(scene), scene["e"].engaged_with) == ((0, 0), ())
    scene.do("amend", model="a", damage=1)
    assert (state(scene), scene["e"].engaged_with) == (4, ("a",))


def test_monsters_and_other_games_know_no_dying():
    scene = fight()
    scene.do("damage", model="e", amount="5")
    assert scene["e"].defeated
    scene = fight(preset="locations")
    strike(scene)
    assert state(scene) == "defeated"


@pytest.mark.parametrize(
    ("faces", "after"),
    [((10, 9), (1, 1)), ((1,), (0, 2)), ((1, 9), "defeated"), ((9, 20), 1), ((10, 11, 19, 1), (3, 0))],
)
def test_death_saves(faces, after):
    scene = fight()
    strike(scene)
    roll_saves(scene, *faces)
    assert state(scene) == after


def test_damage_is_a_failure_a_blow_from_contact_two_and_healing_ends_it():
    scene = fight("2", {"hp": 0, "max_hp": 10, "dying": {"passed": 3}})
    scene.do("damage", model="a", amount="1")
    assert state(scene) == (0, 1)
    strike(scene)
    assert state(scene) == "defeated"
    scene.do("amend", model="a", damage=0)
    assert state(scene) == (0, 1)
    scene.do("heal", model="a", amount="4")
    assert state(scene) == 4


@pytest.mark.parametrize(("damage", "after"), [("19", (0, 0)), ("20", "defeated")])
def test_massive_damage(damage, after):
    scene = fight(damage)
    strike(scene)
    assert state(scene) == after


@pytest.mark.parametrize(("damage", "after"), [(3, 7), (11, (1, 1)), (20, "defeated")])
def test_an_amended_attack_keeps_the_saves_that_still_apply(damage, after):
    scene = fight()
    strike(scene)
    roll_saves(scene, 12, 4)
    scene.do("amend", model="a", damage=damage)
    assert (state(scene), scene["a"].prone) == (after, damage > 3)


def test_a_twenty_that_was_never_needed_heals_nothing():
    scene = fight()
    strike(scene)
    roll_saves(scene, 20)
    scene.do("amend", model="a", damage=3)
    assert state(scene) == 7


def test_luck_takes_back_a_critical_and_the_fall():
    scene = fight("10d1", {"luck": 1, "hp": 15})
    strike(scene, rolled=20)
    assert state(scene) == (0, 0)
    scene.answer(rolled=15)
    assert state(scene) == 5


def test_a_player_rolls_it_with_real_dice():
    scene = fight(players_type_rolls=True)
    ana = scene.player("a")
    strike(scene)
    assert scene.do("end_turn").outcome == "waiting"
    scene.answer(by=ana, rolled=1)
    assert state(scene) == (0, 2)
    scene.do("end_combat")
    scene.do("death_save", by=ana, model="a", rolled=14)
    assert scene["a"].dying == Dying(passed=1, failed=2)


def test_the_gm_starts_and_ends_it_on_the_sheet():
    scene = fight()
    scene.do("edit_model", model="a", fields={"hp": 0})
    assert state(scene) == (0, 0)
    scene.do("edit_model", model="a", fields={"hp": 2})
    assert (state(scene), scene.log()[-1]) == (2, "a is back in the fight")
    strike(scene)
    scene.do("edit_model", model="a", fields={"dying": {"failed": 3}})
    assert (state(scene), scene.log().count("a is defeated")) == ("defeated", 1)
