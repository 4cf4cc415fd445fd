import pytest

from refrega.model.errors import ForbiddenError, MalformedError
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero

BOTH = ["nimble", "clumsy"]
SAVE = {"stat": "reflexes", "dc": 20}


@pytest.fixture
def scene():
    """No roll of the dice can make the nimble one fail its save, or the clumsy one pass."""
    return Scene(
        hero("nimble", (10, 10), hp=30, stats={"reflexes": 20}), foe("clumsy", (30, 10), hp=30, stats={"reflexes": -20})
    )


def test_a_save_halves_the_damage_and_wards_off_the_effect(scene):
    ruling = scene.do("affect_area", models=BOTH, save=SAVE, damage="7", effect="Burning", rounds=2)
    assert ruling.saved == ["nimble"]
    assert (scene["nimble"].hp, scene["nimble"].effects) == (27, ())
    assert (scene["clumsy"].hp, [effect.name for effect in scene["clumsy"].effects]) == (23, ["Burning"])


def test_a_save_may_ward_off_all_the_damage(scene):
    scene.do("affect_area", models=BOTH, save={**SAVE, "halves": False}, damage="7")
    assert (scene["nimble"].hp, scene["clumsy"].hp) == (30, 23)


def test_the_damage_is_rolled_once_and_dealt_once_to_each(scene):
    scene.do("affect_area", models=[*BOTH, "nimble"], damage="4d6", rolled=11)
    assert (scene["nimble"].hp, scene["clumsy"].hp) == (19, 19)


def test_the_log_keeps_a_hidden_victim_from_the_players():
    scene = Scene(hero("ana", (10, 10), hp=9), foe("lurker", (30, 10), hp=9, hidden=True))
    ana = scene.player("ana")
    scene.do("affect_area", models=["ana", "lurker"], save=SAVE, damage="2")
    assert scene.log(ana)
    assert not any("lurker" in line for line in scene.log(ana))


def test_it_needs_something_to_do_and_the_gm_to_do_it(scene):
    with pytest.raises(MalformedError):
        scene.do("affect_area", models=BOTH)
    with pytest.raises(ForbiddenError):
        scene.do("affect_area", by=scene.player("nimble"), models=BOTH, damage="1")


def test_cover_from_the_origin_gives_advantage_on_a_dexterity_save():
    scene = Scene(foe("orc", (5, 2), hp=9), terrain=[{"kind": "obstacle", "squares": [[4, 2]]}], preset="locations")
    save = {"stat": "dexterity", "dc": 15}
    scene.random = LoadedDice(3, 18, 3)
    assert scene.do("affect_area", models=["orc"], save=save, origin=[1.5, 2.5]).saved == ["orc"]
    assert scene.do("affect_area", models=["orc"], save=save, origin=[8.5, 2.5]).saved == []


def test_a_player_with_real_dice_rolls_their_own_save():
    scene = Scene(hero("ana", (10, 10), hp=30), foe("orc", (30, 10), hp=30), players_type_rolls=True)
    player = scene.player("ana")
    ruling = scene.do("affect_area", models=["ana", "orc"], save={"dc": 12, "stat": "reflexes"}, damage="4d6", rolled=9)
    assert (ruling.outcome, scene["ana"].hp, len(scene.encounter.prompts)) == ("waiting", 30, 1)
    assert scene["orc"].hp < 30
    scene.answer(by=player, rolled=12)
    assert scene["ana"].hp == 26
