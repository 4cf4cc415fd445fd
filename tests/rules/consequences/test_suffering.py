"""The one path: its steps, its events, and real dice."""

import pytest

from refrega.model.consequences import Consequence, DiceTest, Suffering
from refrega.model.dice import Die
from refrega.model.effects import Effect
from refrega.model.errors import MalformedError
from refrega.model.records import replace
from tests.support.grid import area, east, grid
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import foe, hero


def duel(**rules):
    return grid("locations", hero("a", (0, 0), weapons=[{"damage": "1d6+2"}]), foe("e", (1, 0), hp=6), **rules)


def events(scene):
    return [type(event).__name__ for event in scene.decision.events]


def test_an_attack_is_told_as_events_with_their_dice():
    scene = duel()
    scene.random = LoadedDice(3, 17, 4)
    scene.do("attack", model="a", target="e", edge=1)
    assert events(scene)[:8] == ["Attempted", "Threatened", "Rolled", "Needed", "Hit", "Rolled", "Damaged", "Fell"]
    assert scene.decision.events[2].roll.dice == (Die(20, 3, kept=False), Die(20, 17))


@pytest.mark.parametrize(("save", "after"), [(11, (1, 1, True, (3, 0))), (12, (4, 0, False, (1, 0)))])
def test_a_passed_save_halves_the_damage_and_wards_off_the_rest(save, after):
    does = Consequence(damage="1d6", effect=Effect(id="-", name="Dazzled"), prone=True, push=2)
    test = DiceTest(dice="1d20", needs=12)
    blast = Suffering(model="e", source="a", cause="area", consequence=does, save=test, halves=True)
    scene = duel()
    scene.encounter, scene.random = replace(scene.encounter, agenda=(blast,)), LoadedDice(save, 5)
    scene.do("face", model="a", facing=0)
    target = scene["e"]
    assert (target.hp, len(target.effects), target.prone, target.at) == after


def test_a_total_typed_for_the_roll_to_hit_never_becomes_the_damage():
    scene = duel()
    scene.random = LoadedDice(1)
    scene.do("attack", model="a", target="e", outcome="hit", rolled=18)
    assert scene["e"].hp == 3


def test_a_players_typed_damage_must_fit_the_dice_and_is_marked():
    scene = duel(players_type_rolls=True)
    ana = scene.player("a")
    for impossible in (2, 9):
        with pytest.raises(MalformedError, match=f"damage: 1d6\\+2 cannot show {impossible}"):
            scene.do("attack", by=ana, model="a", target="e", rolled=15, damage=impossible)
    scene.do("attack", by=ana, model="a", target="e", rolled=15, damage=4)
    assert (scene["e"].hp, "Damage: 1d6+2: ✎ 4" in scene.log(ana)) == (2, True)


def test_luck_rerolls_a_save_before_anything_lands():
    scene = grid("pace", hero("a", (0, 0), hp=10, luck=1), hero("b", (1, 0), hp=10))
    scene.random = LoadedDice(6, 2, 2, 18)
    scene.do("affect_area", models=["a", "b"], damage="1d6", save={"dc": 10}, effect="Singed")
    assert (scene["a"].hp, scene["b"].hp) == (10, 4)
    scene.answer()
    assert (scene["a"].hp, scene["a"].effects, scene["a"].luck) == (7, (), 0)


@pytest.mark.parametrize(("accept", "hp"), [(True, 8), (False, 1)])
def test_luck_rerolls_grave_damage_that_allows_no_save(accept, hp):
    lava = area("difficult", (1, 0), hazard={"damage": "1d10"})
    scene = grid("pace", hero("a", (0, 0), hp=10, luck=1), terrain=[lava])
    scene.random = LoadedDice(9, 2)
    scene.do("move", model="a", path=east(2))
    scene.answer(accept)
    assert (scene["a"].hp, scene["a"].at) == (hp, (2, 0))
