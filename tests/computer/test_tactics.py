"""What the computer does in a position, played through the query `suggest`."""

import pytest

from refrega.computer.sheets import might_of, temperament_of
from refrega.rules.board.bases import gap
from tests.support.scene import Scene, foe, hero

SWORD = {"weapons": [{"name": "Sword", "damage": "1d8"}]}
BOW = {"weapons": [{"name": "Bow", "kind": "ranged", "range": 20}]}
GRID = {"size": (30, 12), "preset": "d20"}


def suggested(scene, model, **asker):
    answer = scene.ask("suggest", model=model, **asker)
    return answer["commands"], answer["why"]["text"]


def sent(send, command):
    return send(command["type"], **{name: value for name, value in command.items() if name != "type"})


def play_turn(scene, model):
    """Every command of the turn, each of which must be legal."""
    played = []
    while not played or played[-1]["type"] != "end_turn":
        assert len(played) < 12
        for command in suggested(scene, model)[0]:
            assert sent(scene.do, command).legal, command
            played.append(command)
    return played


def types(commands):
    return [command["type"] for command in commands]


def apart(scene, first, second):
    return gap(scene.encounter, scene[first], scene[second])


def test_it_charges_the_flank_of_an_enemy_that_looks_away_and_says_so():
    cora = hero("cora", (30, 30), name="Cora", hp=30, facing=225, stats={"shield": 3})
    scene = Scene(foe("orc", (30, 40), stats={"combat": 1}, **SWORD), cora)
    commands, why = suggested(scene, "orc")
    assert types(commands) == ["charge", "attack"]
    assert why == "Charges Cora in the flank: 83% to hit"
    assert sent(scene.do, commands[0]).noted == ["flank"]


@pytest.mark.parametrize("preset", ["skirmish", "pool", "pace", "locations", "d20"])
@pytest.mark.parametrize("surface", ["table", "grid", "hex_rows", "hex_columns"])
def test_it_goes_round_a_wall_to_attack(preset, surface):
    unit = 2.5 if surface == "table" else 1
    wall = {"points": [[7 * unit, 0], [7 * unit, 8 * unit]]}
    models = foe("orc", (3 * unit, 3 * unit), temperament="bold", **SWORD), hero("ana", (11 * unit, 3 * unit), hp=50)
    scene = Scene(*models, size=(16 * unit, 12 * unit), surface=surface, walls=[wall], order=["orc"], preset=preset)
    assert any("attack" in types(play_turn(scene, "orc")) for _ in range(4))


def test_the_cautious_wait_beyond_a_charge_and_the_bold_do_not():
    def after_a_turn(temperament):
        scene = Scene(foe("orc", (50, 30), temperament=temperament, **SWORD), hero("ana", (25, 30), **SWORD))
        play_turn(scene, "orc")
        return apart(scene, "orc", "ana")

    assert after_a_turn("bold") < 8
    assert 15 < after_a_turn("cautious") < 17
    assert after_a_turn("guard") == 22.5


def test_the_quick_keep_in_line_with_the_slow():
    band = foe("wolf", (25, 5), speed=10, **SWORD), foe("orc", (25, 7), speed=4, **SWORD)
    scene = Scene(*band, hero("ana", (1, 5), **SWORD), **GRID)
    play_turn(scene, "wolf")
    assert apart(scene, "wolf", "ana") == apart(scene, "orc", "ana") - 5


def test_the_wounded_step_behind_a_friend_where_that_is_free():
    band = foe("imp", (6, 5), hp=2, max_hp=9, **SWORD), foe("orc", (6, 6), hp=20, **SWORD)
    scene = Scene(*band, hero("ana", (5, 5), hp=50, **SWORD), size=(30, 12), preset="pool")
    assert types(play_turn(scene, "imp")) == ["attack", "move", "end_turn"]
    assert apart(scene, "imp", "ana") == 3


def test_two_cautious_sides_come_to_blows_in_the_end():
    scene = Scene(foe("orc", (70, 30), **SWORD), hero("ana", (25, 30), **SWORD))
    assert any("attack" in types(play_turn(scene, scene.encounter.combat.active[0])) for _ in range(10))


def test_a_temperament_follows_from_the_sheet():
    sheets = {"cautious": SWORD, "skirmisher": BOW, "bold": {"stats": {"courage": 6}}, "guard": {"speed": 0}}
    for temperament, sheet in (sheets | {"coward": {"attacks": 0}}).items():
        scene = Scene(foe("orc", (10, 10), **sheet))
        assert temperament_of(scene.encounter, scene["orc"]) == temperament


def test_a_wounded_coward_disengages_and_runs():
    scene = Scene(foe("rat", (10, 5), temperament="coward", hp=2, max_hp=8), hero("ana", (9, 5)), **GRID)
    assert types(play_turn(scene, "rat"))[0] == "disengage"
    assert apart(scene, "rat", "ana") >= 6


def test_a_skirmisher_shoots_and_falls_back():
    scene = Scene(foe("imp", (12, 5), **BOW), hero("ana", (7, 5), hp=40, **SWORD), **GRID)
    assert types(play_turn(scene, "imp")) == ["attack", "move", "end_turn"]
    assert apart(scene, "imp", "ana") > 6


def test_an_archer_with_no_arrow_left_draws_its_sword():
    weapons = [BOW["weapons"][0] | {"ammunition": "Arrows", "damage": "3d6"}, *SWORD["weapons"]]
    archer = foe("imp", (12, 5), weapons=weapons, resources=[{"name": "Arrows", "value": 0}])
    scene = Scene(archer, hero("ana", (7, 5), hp=40), **GRID)
    assert [one.get("weapon") for one in play_turn(scene, "imp")] == [None, "Sword", None]


def test_an_archer_takes_cover_from_another_and_shoots_from_there():
    low_wall = {"kind": "low", "points": [[19, 7], [19, 10]]}
    archers = foe("imp", (20, 3), **BOW), hero("ana", (5, 8), hp=90, **BOW)
    scene = Scene(*archers, walls=[low_wall], order=["imp"], **GRID)
    play_turn(scene, "imp")
    assert "from cover" in suggested(scene, "imp")[1]


def test_it_gangs_up_on_the_wounded():
    heroes = hero("ana", (7, 3), hp=30, **SWORD), hero("bram", (5, 7), name="Bram", hp=9, max_hp=30, **SWORD)
    scene = Scene(foe("orc", (9, 4), **SWORD), foe("grub", (4, 7), name="Grub"), *heroes, **GRID)
    assert suggested(scene, "orc")[1].startswith("Joins Grub against Bram")


@pytest.mark.parametrize("locked", [False, True])
def test_it_opens_a_door_unless_that_is_locked(locked):
    door = {"id": "door", "kind": "door", "points": [[10, 5], [10, 6]], "locked": locked}
    walls = [{"points": [[10, 0], [10, 5]]}, door, {"points": [[10, 6], [10, 12]]}]
    scene = Scene(foe("orc", (12, 5), **SWORD), hero("ana", (7, 5)), walls=walls, **GRID)
    assert types(play_turn(scene, "orc")) == (
        ["end_turn"] if locked else ["move", "door", "move", "attack", "end_turn"]
    )


def test_a_suggestion_goes_on_to_the_first_roll_or_the_end_of_the_turn():
    near = Scene(foe("orc", (9, 5), prone=True, **SWORD), hero("ana", (5, 5)), **GRID)
    assert types(suggested(near, "orc")[0]) == ["act", "move", "attack"]
    far = Scene(foe("orc", (29, 5), **SWORD), hero("ana", (1, 5), name="Ana"), **GRID)
    commands, why = suggested(far, "orc")
    assert (types(commands), why) == (["dash", "move", "end_turn"], "Closes in on Ana")


def test_it_walks_over_to_heal_the_dying():
    mend = {"name": "Mend", "heal": "2d8", "target": {"range": 1}, "cost": {"uses": 1}}
    scene = Scene(hero("ana", (5, 5), abilities=[mend]), hero("bram", (9, 5), hp=9), foe("orc", (25, 5)), **GRID)
    scene.do("damage", model="bram", amount="9")
    play_turn(scene, "ana")
    assert scene["bram"].hp > 0


def test_it_aims_an_area_past_its_ally():
    blast = {"name": "Blast", "damage": "3d6", "target": {"shape": "circle", "range": 20, "size": 2}}
    heroes = hero("ana", (12, 5), hp=20), hero("bram", (13, 6), hp=20)
    scene = Scene(foe("witch", (3, 5), abilities=[blast]), foe("orc", (11, 5), hp=20), *heroes, **GRID)
    (use,), _ = suggested(scene, "witch")
    assert {one["model"] for one in sent(scene.preview, use).aim["caught"]} == {"ana", "bram"}


def test_it_binds_an_enemy_only_once():
    hold = {"name": "Hold", "target": {"range": 10}, "effect": {"condition": "paralysed"}}
    scene = Scene(foe("witch", (3, 5), abilities=[hold]), hero("ana", (8, 5), hp=60), order=["witch"], **GRID)
    assert "use" in types(play_turn(scene, "witch"))
    assert "use" not in types(play_turn(scene, "witch"))


@pytest.mark.parametrize("condition", ["blessed", "Invisible"])
def test_it_gives_a_helpful_condition_to_its_own_side(condition):
    boon = {"name": "Boon", "target": {"range": 10}, "effect": {"condition": condition}}
    kinds = [{"id": "blessed", "attacks": "advantage"}]
    models = foe("witch", (3, 5), abilities=[boon]), hero("ana", (12, 5), hp=60)
    scene = Scene(*models, order=["witch"], condition_kinds=kinds, **GRID)
    play_turn(scene, "witch")
    assert (len(scene["witch"].effects), len(scene["ana"].effects)) == (1, 0)


def test_its_measure_of_a_model_follows_the_house_rules():
    scene = Scene(foe("orc", (3, 5)), hero("ana", (8, 5)), default_damage="2", **GRID)
    before = might_of(scene.encounter, scene["orc"]).blows
    scene.do("set_rules", rules={"default_damage": "6"})
    assert might_of(scene.encounter, scene["orc"]).blows == pytest.approx(3 * before)


def test_a_flyer_comes_down_to_strike():
    scene = Scene(foe("bat", (9, 5), fly=8, altitude=5, **SWORD), hero("ana", (5, 5), hp=30), **GRID)
    assert types(play_turn(scene, "bat"))[:3] == ["fly", "move", "attack"]


def test_a_character_with_a_bow_names_an_enemy_for_its_reaction_shot():
    scene = Scene(hero("cora", (10, 30), **BOW), foe("orc", (70, 30), **SWORD))
    assert types(play_turn(scene, "cora")).count("nominate") == 1


def test_it_stands_up_and_takes_its_reaction():
    scene = Scene(foe("orc", (6, 5), prone=True, hp=9), hero("ana", (5, 5), hp=30), **GRID)
    assert play_turn(scene, "orc")[0]["action"] == "stand"
    assert suggested(scene, "orc")[0] == []
    scene.do("move", model="ana", path=[[4, 5]])
    assert [(one["type"], one["accept"]) for one in suggested(scene, "orc")[0]] == [("answer", True)]


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("claimed", [False, True])
def test_a_hidden_character_makes_no_difference(fog, claimed):
    def answer(*hidden):
        scene = Scene(foe("orc", (10, 5), **SWORD), hero("ana", (5, 5), hp=30), *hidden, fog=fog, **GRID)
        if claimed:
            scene.player("ana", *(one["id"] for one in hidden))
        return suggested(scene, "orc")

    assert answer() == answer(hero("pip", (9, 5), hp=1, hidden=True))


def test_a_hint_betrays_nothing_of_a_closed_sheet():
    def hint(first, second):
        scene = Scene(hero("ana", (5, 5), **SWORD), foe("orc", (8, 5), **first), foe("imp", (8, 7), **second), **GRID)
        return suggested(scene, "ana", by=scene.player("ana"))

    weak, strong = {"hp": 1, "stats": {"ac": 5}}, {"hp": 90, "speed": 20, "stats": {"ac": 20}}
    assert hint(weak, strong) == hint(strong, weak)


def test_it_looks_for_an_enemy_that_went_round_a_corner():
    models = hero("ana", (9, 10), hp=30), foe("orc", (20, 10), **SWORD)
    scene = Scene(*models, walls=[{"points": [[11, 9], [30, 9]]}, {"points": [[11, 9], [11, 0]]}], fog=True, **GRID)
    scene.do("move", model="ana", to=[10, 4])
    scene.do("end_turn")
    assert suggested(scene, "orc")[1] == "Goes to where an enemy was last seen"
    play_turn(scene, "orc")
    scene.do("end_turn")
    assert "attack" in types(play_turn(scene, "orc"))
