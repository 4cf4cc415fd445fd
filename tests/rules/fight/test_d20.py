import pytest

from refrega.model.presets import PRESETS
from refrega.rules.consequences.saves import save_test
from refrega.rules.standard import RULESET
from tests.support.scene import Scene, foe, hero

BOW = {"kind": "ranged", "damage": "1d6", "range": 20, "short_range": 5}


def d20(*others, mine=None, at=(1, 0), theirs=None, **rules):
    enemy = foe("e", at, **{"hp": 50, "stats": {"ac": 11}, **(theirs or {})})
    return Scene(hero("a", (0, 0), **mine or {}), enemy, *others, **{"preset": "d20", **rules})


def chance(scene):
    return scene.preview("attack", model="a", target="e").odds[0]["chance"]


def dexterity_save(scene):
    test = save_test(RULESET, scene.encounter, scene["e"], "dexterity", 10, (0.5, 0.5))
    return test.bonus, test.edge


@pytest.mark.parametrize(("bonus", "rolled", "hp"), [(-30, 20, 45), (30, 1, 50), (30, 2, 47)])
def test_a_twenty_doubles_the_dice_and_a_one_misses(bonus, rolled, hp):
    scene = d20(mine={"weapons": [{"damage": "2d1+1", "bonus": bonus}]})
    scene.do("attack", model="a", target="e", rolled=rolled)
    assert scene["e"].hp == hp


def test_the_odds_count_criticals():
    (odds,) = d20(mine={"weapons": [{"damage": "1d6+2"}]}).preview("attack", model="a", target="e").odds
    assert (odds["chance"], odds["damage"]) == pytest.approx((0.5, 0.45 * 5.5 + 0.05 * 9))


@pytest.mark.parametrize(
    ("at", "mine", "theirs", "expected"),
    [
        ((5, 0), {}, {}, 0.5),
        ((6, 0), {}, {}, 0.25),
        ((1, 0), {}, {}, 0.25),
        ((3, 0), {}, {"prone": True}, 0.25),
        ((3, 0), {"prone": True}, {}, 0.25),
        ((1, 0), {"weapons": []}, {"prone": True}, 0.75),
    ],
)
def test_range_contact_and_lying_prone(at, mine, theirs, expected):
    position = {"mine": {"weapons": [BOW], **mine}, "at": at, "theirs": theirs}
    assert chance(d20(**position)) == pytest.approx(expected)
    assert chance(d20(**position, preset="locations")) == pytest.approx(0.5)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_dash_buys_the_speed_once_more(preset):
    scene = d20(preset=preset, dash=True, mine={"speed": 6}, at=(40, 40))
    assert scene.do("dash", model="a").left == 12
    assert preset == "skirmish" or scene.do("dash", model="a").why == ["no_action"]


def test_a_dodge_lasts_until_the_next_turn():
    scene = d20(order=["e", "a"])
    scene.do("dodge", model="e")
    scene.do("end_turn")
    assert chance(scene) == pytest.approx(0.25)
    assert dexterity_save(scene) == (0, 1)
    scene.do("end_turn")
    assert not scene["e"].dodging


def test_a_mount_stops_dodging_when_it_is_ridden():
    scene = d20(hero("h", (0, 1), pc=False, rideable=True), order=["h", "a", "e"])
    scene.do("dodge", model="h")
    scene.do("end_turn")
    scene.do("mount", model="a", target="h")
    assert not scene["a"].mount.dodging


def test_help_serves_one_attack():
    scene = d20(hero("b", (5, 5)), order=["b", "a", "e"], mine={"attacks": 2})
    assert scene.do("help", model="b", target="e").why == ["no_target"]
    scene.do("help", model="b", target="a")
    scene.do("end_turn")
    assert chance(scene) == pytest.approx(0.75)
    scene.do("attack", model="a", target="e")
    assert chance(scene) == pytest.approx(0.5)


def test_cover_adds_two_and_is_never_full():
    crate = [{"kind": "obstacle", "squares": [[2, 0]]}]
    scene = d20(mine={"weapons": [BOW]}, at=(3, 0), terrain=crate)
    assert chance(scene) == pytest.approx(0.4)
    assert dexterity_save(scene) == (2, 0)
    scene.do("edit_model", model="e", fields={"prone": True})
    assert chance(scene) == pytest.approx(0.16)


def test_a_drop_hurts_without_a_check():
    ledge = [{"kind": "level", "level": 2, "squares": [[0, 0]]}]
    scene = d20(mine={"hp": 20, "stats": {"athletics": 99}}, at=(9, 9), terrain=ledge, fall_die=1)
    scene.do("move", model="a", path=[[1, 0]])
    assert (scene["a"].at, scene["a"].hp, scene["a"].prone) == ((1, 0), 18, True)


def test_sight_goes_to_any_distance():
    scene = d20(at=(95, 55), fog=True)
    assert "e" in scene.view(scene.player("a"))["models"]
