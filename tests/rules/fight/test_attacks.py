import pytest

from refrega.geometry.plane import towards
from refrega.model.errors import ForbiddenError
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero

SWORD = {"name": "Sword", "damage": "1d8+1", "bonus": 1}
BOW = {"name": "Bow", "kind": "ranged", "range": 20}


def duel(on, attacker=(), target=(), **rules):
    """The two stand in contact, face to face."""
    return on.scene(on.hero("a", 4) | dict(attacker), on.foe("e", 5, hp=10) | dict(target), **rules)


def table_duel(attacker=(), target=(), **rules):
    """The same on the open table, for what is measured in centimetres and degrees."""
    return Scene(hero("a", (10, 30)) | dict(attacker), foe("e", (12.5, 30), hp=10) | dict(target), **rules)


def attack(scene, *faces, **fields):
    scene.random = LoadedDice(*faces)
    ruling = scene.do("attack", model="a", target="e", **fields)
    assert not scene.random.faces
    return ruling


def needs(ruling):
    return next(note["needs"] for note in ruling.notes if note["code"] == "needs")


@pytest.mark.parametrize(("faces", "hp"), [((3, 3, 4), 5), ((3, 2), 10)])
def test_2d6_and_skill_must_reach_6_and_defence_and_shield(on, faces, hp):
    scene = duel(on, {"stats": {"combat": 2}, "weapons": [SWORD]}, {"stats": {"defence": 1, "shield": 2}})
    attack(scene, *faces)
    assert scene["e"].hp == hp


@pytest.mark.parametrize(("faces", "hp"), [((11, 4), 6), ((10,), 10)])
def test_elsewhere_a_d20_and_the_bonus_must_reach_the_ac(on, faces, hp):
    scene = duel(on, {"stats": {"attack": 4}}, {"stats": {"AC": 15}}, tests="flat")
    attack(scene, *faces)
    assert scene["e"].hp == hp


def test_the_preview_lists_the_odds_and_rolls_nothing(on):
    scene = duel(on, {"stats": {"combat": 2}, "weapons": [SWORD]}, {"stats": {"defence": 1}})
    texts = [note["text"] for note in scene.preview("attack", model="a", target="e", edge=-1).notes]
    assert texts == ["From the front: a shield counts", "Rolls 2d6 dis+3; damage 1d8+1", "Needs 7 to hit e"]


@pytest.mark.parametrize(("bearing", "total"), [(0, 8), (89.9, 8), (90, 6), (180, 6)])
def test_the_shield_counts_under_90_degrees(bearing, total):
    scene = table_duel({"at": towards((12.5, 30), 180 - bearing, 2.5)}, {"stats": {"shield": 2}})
    assert needs(scene.preview("attack", model="a", target="e")) == total


@pytest.mark.parametrize(
    ("facing", "path", "approach", "total"),
    [
        (180, [[15, 33], [18, 33], [18, 32.5]], "direct", 8),
        (70, [[15.5, 30]], "flank", 6),
        (0, [[15.5, 30]], "rear", 6),
    ],
)
def test_a_charge_settles_the_shield(facing, path, approach, total):
    scene = table_duel(target={"at": [18, 30], "facing": facing, "stats": {"shield": 2}})
    assert approach in scene.do("charge", model="a", targets=["e"], path=path).noted
    assert needs(scene.preview("attack", model="a", target="e")) == total


@pytest.mark.parametrize(
    ("kind", "gap", "zones", "legal"),
    [
        ("melee", 0.01, True, True),
        ("melee", 0.02, True, False),
        ("reach", 5, True, True),
        ("reach", 5.02, True, False),
        ("reach", 2.5, False, True),
        ("reach", 2.52, False, False),
        ("ranged", 80, True, True),
    ],
)
def test_each_kind_of_attack_has_its_range(kind, gap, zones, legal):
    scene = table_duel(target={"at": [12.5 + gap, 30]}, zones=zones)
    assert scene.preview("attack", model="a", target="e", kind=kind).why == ([] if legal else ["out_of_range"])


@pytest.mark.parametrize(
    ("surface", "x", "legal"),
    [
        ("table", 32.5, True),
        ("table", 32.6, False),
        ("grid", 30, True),
        ("grid", 31, False),
        ("hex_rows", 30, True),
        ("hex_rows", 31, False),
    ],
)
def test_a_ranged_weapon_carries_as_far_as_its_range(surface, x, legal):
    scene = table_duel({"weapons": [BOW]}, {"at": [x, 30]}, surface=surface)
    assert scene.preview("attack", model="a", target="e").legal is legal


@pytest.mark.parametrize(
    ("wall", "kind", "why"),
    [
        ("wall", "ranged", ["no_sight"]),
        ("curtain", "ranged", ["no_sight"]),
        ("window", "ranged", []),
        ("window", "reach", ["out_of_range"]),
    ],
)
def test_walls_stop_shots_and_blows(on, wall, kind, why):
    scene = duel(on, target={"at": on.at(6)}, walls=[on.wall(5, kind=wall)])
    assert scene.preview("attack", model="a", target="e", kind=kind).why == why


def test_a_model_with_weapons_uses_one_of_them(on):
    scene = duel(on, {"weapons": [SWORD, BOW]}, {"at": on.at(8)})
    assert "no_weapon" in scene.preview("attack", model="a", target="e", kind="reach").why
    assert scene.preview("attack", model="a", target="e", weapon="Sword").why == ["out_of_range"]
    attack(scene, 1, 1)
    assert "a attacks e (Bow)" in scene.log()


def test_a_model_makes_at_most_its_attacks_on_its_own_turn(on):
    scene = duel(on)
    attack(scene, 1, 1)
    assert attack(scene).why == ["no_action"]
    assert scene.do("attack", model="e", target="a").why == ["not_your_turn"]
    assert scene.do("attack", model="a", target="a", override=True).why == ["no_target"]


def test_at_0_a_model_is_defeated_and_its_melee_ends(on):
    scene = duel(on, target={"at": on.at(8), "hp": 3})
    scene.do("charge", model="a", targets=["e"])
    attack(scene, 6, 6, 5)
    assert (scene["e"].hp, scene["e"].defeated, scene["a"].engaged_with) == (0, True, ())
    assert scene.log().count("e is defeated") == 1


def test_real_dice_get_the_bonus_too(on):
    scene = duel(on, {"stats": {"combat": 2}})
    attack(scene, rolled=4, damage=3)
    assert scene["e"].hp == 7


def test_the_gm_sets_any_outcome_and_a_player_none(on):
    scene = duel(on, target={"stats": {"defence": 99}})
    ana = scene.player("a")
    for wish in ({"outcome": "hit"}, {"bonus": 5}, {"edge": 1}, {"damage": 9}):
        with pytest.raises(ForbiddenError):
            attack(scene, by=ana, **wish)
    attack(scene, 2, outcome="hit")
    assert scene["e"].hp == 8


def test_the_gm_changes_a_result_afterwards(on):
    scene = duel(on)
    assert scene.do("amend", model="e", damage=1).why == ["no_blow"]
    attack(scene, outcome="hit", damage=25)
    scene.do("amend", model="e", damage=4)
    assert (scene["e"].hp, scene["e"].defeated) == (6, False)
    scene.do("amend", model="e", damage=0)
    assert scene["e"].hp == 10
    scene.do("amend", model="e", damage=10)
    assert scene["e"].defeated


def test_with_movement_only_an_attack_is_noted_and_paid_but_not_rolled(on):
    scene = duel(on, movement_only=True)
    assert attack(scene).legal
    assert (scene["e"].hp, scene.log(), attack(scene).why) == (10, ["a attacks e"], ["no_action"])


def test_attacking_gives_a_hidden_model_away(on):
    scene = duel(on, {"hidden": True})
    attack(scene, 1, 1)
    assert not scene["a"].hidden


def test_a_player_learns_none_of_an_enemys_numbers(on):
    def heard(hp, skill):
        stats = dict.fromkeys(("defence", "shield", "combat"), skill)
        scene = duel(on, target={"hp": hp, "stats": stats, "weapons": [{"damage": f"1d4+{skill}"}]})
        ana = scene.player("a")
        said = [scene.preview("attack", by=ana, model="a", target="e"), attack(scene, 6, 6, 2, by=ana)]
        said += [scene.ask(query, by=ana, model=model) for query in ("offers", "targets") for model in "ae"]
        scene.do("end_turn")
        scene.random = LoadedDice(6, 6, 4 - skill)
        scene.do("attack", model="e", target="a")
        scene.do("heal", model="e", amount="1")
        return said, scene.log(ana), scene.view(ana)["models"]

    assert heard(hp=10, skill=0) == heard(hp=40, skill=3)


def test_a_weapon_without_a_name_goes_by_its_damage(on):
    scene = on.scene(on.hero("a", 4, weapons=[{"damage": "1"}, {"damage": "4"}]), on.foe("e", 5, hp=9))
    scene.do("attack", model="a", target="e", weapon="4", outcome="hit")
    assert scene["e"].hp == 5
