"""The shipped monsters, played."""

import pytest

from refrega.formats.creatures.bestiary import monsters, spellbook
from refrega.formats.creatures.sheet import CREATURE_TYPES, with_lengths
from refrega.formats.creatures.spellcasting import Caster, cast_by
from refrega.formats.derive import load
from refrega.model.model import Model
from tests.support.scene import Scene, hero

# Low enough to be hit, and to fail every save.
HAPLESS = {"hp": 500, "stats": {"ac": -50, "athletics": 99}, "saves": {"dexterity": -50, "wisdom": -50}}


def monster(name):
    return next(one for one in monsters() if one["name"] == name)


def meeting(name, at=(9, 5), **more):
    beast = monster(name) | {"id": "it", "side": "foes", "at": [5, 5]}
    return Scene(
        beast, hero("ana", at, **HAPLESS), size=(30, 20), surface="grid", preset="d20", criticals=False, **more
    )


def test_every_monster_is_a_model_whose_abilities_can_be_paid_for_and_has_no_prose():
    assert len(monsters()) == 334
    for fields in monsters():
        model = load(Model, fields | {"id": "it", "at": [0, 0]})
        means = {one.name for one in (*model.weapons, *model.abilities)}
        assert (model.hp > 0, model.creature_type in CREATURE_TYPES, model.notes) == (True, True, "")
        for ability in model.abilities:
            assert ability.cost.resource in {"", *(resource.name for resource in model.resources)}
            assert {part.name for part in ability.multiattack} <= means
            assert not ability.text


@pytest.mark.parametrize(
    ("name", "attacks"), [("Veteran", 3), ("Brown Bear", 2), ("Hydra", 5), ("Purple Worm", 2), ("Bandit Captain", 3)]
)
def test_a_multiattack_follows_the_text(name, attacks):
    assert monster(name)["attacks"] == attacks


def test_a_dragon_breathes_and_must_then_recharge():
    scene = meeting("Adult Red Dragon", at=(12, 6), order=["it", "ana"])
    scene.do("use", model="it", ability="Fire Breath", at=[12.5, 6.5])
    assert 18 <= 500 - scene["ana"].hp <= 108
    assert scene["it"].used == {"Fire Breath": 1}
    assert scene["it"].ability_named("Fire Breath").save.halves


def test_a_dragon_frightens_and_strikes_three_times_in_one_turn_and_lashes_out_after_it():
    scene = meeting("Adult Red Dragon", at=(8, 6), order=["it", "ana"])
    scene.do("use", model="it", ability="Frightful Presence")
    scene.do("use", model="it", ability="Multiattack", targets=["ana"])
    assert [effect.condition for effect in scene["ana"].effects] == ["frightened"]
    assert [line.split()[-1] for line in scene.log() if " attacks " in line] == ["(Bite)", "(Claw)", "(Claw)"]
    scene.do("end_turn")
    scene.do("use", model="it", ability="Tail Attack", targets=["ana"])
    assert {one.name: one.value for one in scene["it"].resources}["Legendary actions"] == 2


def test_the_mage_spends_a_slot_on_a_fireball():
    scene = meeting("Mage", at=(15, 5), order=["it", "ana"])
    scene.do("use", model="it", ability="Fireball", at=[15, 5])
    assert 8 <= 500 - scene["ana"].hp <= 48
    assert {one.name: one.value for one in scene["it"].resources}["Level 3 slots"] == 2
    assert scene["it"].ability_named("Fire Bolt").damage == "2d10"


def caster_of(name):
    spell = with_lengths(cast_by(spellbook()[name], Caster(), {}), lambda feet: feet / 5)
    models = hero("bo", (5, 5), abilities=[spell]), hero("ana", (9, 5), **HAPLESS)
    return Scene(*models, size=(30, 20), surface="grid", preset="d20", order=["bo", "ana"])


def test_a_web_holds_whoever_is_in_it_and_is_hard_to_cross():
    scene = caster_of("web")
    scene.do("use", model="bo", ability="Web", at=[10, 5])
    assert [effect.condition for effect in scene["ana"].effects] == ["restrained"]
    assert [area.kind for area in scene.encounter.map.terrain] == ["difficult"]


def test_a_fog_cloud_lies_on_the_map():
    scene = caster_of("fog cloud")
    scene.do("use", model="bo", ability="Fog Cloud", at=[15, 5])
    assert [area.kind for area in scene.encounter.map.terrain] == ["fog"]


def test_a_blessing_adds_to_attacks():
    scene = caster_of("bless")
    scene.do("use", model="bo", ability="Bless", targets=["ana"])
    assert [effect.modifiers for effect in scene["ana"].effects] == [{"attack": 2}]


def test_the_ghost_flies():
    scene = meeting("Ghost", order=["it", "ana"])
    scene.do("fly", model="it", altitude=3)
    assert scene["it"].altitude == 3


def test_whoever_breaks_a_crocodiles_grip_is_no_longer_restrained():
    scene = meeting("Crocodile", at=(7, 5), order=["it", "ana"])
    scene.do("attack", model="it", target="ana")
    assert [effect.condition for effect in scene["ana"].effects] == ["grappled", "restrained"]
    scene.do("end_turn")
    scene.do("break_free", model="ana")
    assert scene["ana"].effects == ()
