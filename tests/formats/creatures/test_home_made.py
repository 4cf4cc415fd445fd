"""Creatures as people write them for their own games."""

import json

import pytest

from refrega.formats.rosters.reader import read_roster
from refrega.formats.rosters.roster import Scale
from tests.support.files import said

BITE = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage."
SPRAY = "Each creature in a 15-foot cone must make a DC 12 Dexterity saving throw, taking 7 (2d6) acid damage."
HEAD = f"Newt\nSmall beast\nArmor Class 13\nHit Points 22\nSpeed 30 ft.\nActions\nBite. {BITE}\n"
NEWT = {
    "name": "Newt",
    "source": "Fen",
    "ac": [13],
    "hp": {"average": 22},
    "action": [{"name": "Bite", "entries": [BITE]}, {"name": "Claw", "entries": [BITE]}],
}


def read(content):
    return read_roster((content if isinstance(content, str) else json.dumps(content)).encode(), Scale())


def copy(name, original, changes=None, **own):
    return {"name": name, "source": "Fen", "_copy": {"name": original, "source": "Fen", "_mod": changes}, **own}


def names(entries):
    return [one["name"] for one in entries]


@pytest.mark.parametrize(
    ("title", "name"),
    [("c1aw. ", "c1aw"), ("Claw, ", "Claw"), ("Claw ", "Claw"), ("Épée — ", "Épée"), ("", "Unnamed")],
)
def test_an_attack_with_a_garbled_title_is_its_own(title, name):
    [newt] = read(f"{HEAD}{title}{BITE}").models
    assert names(newt["weapons"]) == ["Bite", name]


@pytest.mark.parametrize("title", ["acid spray. ", "Acid Spray: ", "Acid 5pray, ", "Acid Spray (Recharge 5-6) "])
def test_a_save_under_a_garbled_title_does_not_join_the_bite(title):
    [newt] = read(f"{HEAD}{title}{SPRAY}").models
    assert "on_hit" not in newt["weapons"][0]
    assert [one["damage"] for one in newt["abilities"]] == ["2d6"]


def test_a_flat_number_may_stand_in_the_brackets():
    [newt] = read(HEAD.replace("Hit: ", "Hit: 1 (1) cold damage, plus ")).models
    assert (newt["weapons"][0]["damage"], newt["weapons"][0]["more_damage"][0]["damage"]) == ("1", "1d8+2")


@pytest.mark.parametrize("written", ["2 times your level", "4 plus four times your level (it has d8s)"])
def test_hit_points_that_go_by_a_level_are_not_taken_for_their_first_number(written):
    roster = read([NEWT | {"hp": {"special": written}}])
    assert "hp" not in roster.models[0]
    assert written in said(roster.warnings)["unread_cell"]


def test_an_attack_that_adds_its_summoners_bonus_is_named():
    assert read(HEAD.replace("+4 to hit", "+4 plus PB to hit")).models[0]["unenforced"] == ["Bite"]


def test_a_monster_without_weapons_still_has_the_list():
    assert read([{"name": "Frog", "hit_points": 1}]).models[0]["weapons"] == []


def test_a_copy_has_its_originals_numbers_and_its_own_changes():
    changes = {
        "*": {"mode": "replaceTxt", "replace": "the newt", "with": "Gub"},
        "action": [
            {"mode": "replaceArr", "replace": "Bite", "items": {"name": "Gore", "entries": [BITE]}},
            {"mode": "removeArr", "names": "Claw"},
            {"mode": "appendArr", "items": {"name": "Tail", "entries": [BITE]}},
        ],
    }
    roster = read({"monster": [copy("Gub II", "Gub"), copy("Gub", "Newt", changes, hp={"average": 40}), NEWT]})
    found = [(one["hp"], one["stats"]["ac"], names(one["weapons"])) for one in roster.models]
    assert found == [(40, 13, ["Gore", "Tail"]), (40, 13, ["Gore", "Tail"]), (22, 13, ["Bite", "Claw"])]
    assert roster.warnings == []


def test_a_change_that_is_not_made_is_named():
    roster = read({"monster": [NEWT, copy("Gub", "Newt", {"action": {"mode": "scalarAddHit", "scalar": 2}})]})
    assert roster.models[1]["unenforced"] == ["Further changes to Newt"]


def test_a_copy_without_its_original_is_told_so():
    assert "Gub is a copy of Newt, which is not" in said(read([copy("Gub", "Newt")]).warnings)["no_original"]


def test_copies_of_each_other_have_no_original():
    roster = read([copy("Gub", "Newt"), copy("Newt", "Gub")])
    assert [warning.key for warning in roster.warnings] == ["no_original", "no_original"]
