import json

import pytest

from refrega.formats.rosters.reader import read_roster
from refrega.formats.rosters.roster import Scale
from refrega.model.errors import MalformedError
from tests.support.files import said

REED_STALKER = {
    "name": "Reed stalker",
    "size": "Large",
    "armor_class": [{"type": "natural", "value": 12}, {"type": "spell", "value": 15}],
    "hit_points": 26,
    "speed": {"walk": "30 ft.", "swim": "40 ft."},
    "dexterity": 15,
    "proficiencies": [{"value": 6, "proficiency": {"index": "skill-stealth"}}],
    "senses": {"darkvision": "60 ft."},
    "actions": [
        {"name": "Flurry", "multiattack_type": "actions", "actions": [{"count": 2, "type": "melee"}]},
        {
            "name": "Barb",
            "desc": "reach 10 ft. or range 20/60 ft.",
            "attack_bonus": 4,
            "damage": [{"damage_dice": "1d8+2"}],
        },
    ],
}


def read(document):
    return read_roster(json.dumps(document).encode(), Scale("table"))


@pytest.mark.parametrize("document", [[REED_STALKER], REED_STALKER, {"results": [REED_STALKER]}])
def test_a_monster_brings_its_numbers_and_weapons(document):
    (model,) = read(document).models
    assert (model["size"], model["hp"], model["speed"], model["darkvision"], model["attacks"]) == (
        "large",
        26,
        15,
        30,
        2,
    )
    assert model["stats"].items() >= {"ac": 12, "initiative": 2, "stealth": 6, "acrobatics": 2}.items()
    barb = {"name": "Barb", "damage": "1d8+2", "bonus": 4}
    assert model["weapons"] == [
        barb | {"kind": "reach", "reach": 5},
        barb | {"name": "Barb (ranged)", "kind": "ranged", "range": 30, "short_range": 10},
    ]


@pytest.mark.parametrize("speed", [{"swim": "40 ft."}, {"walk": "0 ft.", "fly": "40 ft.", "hover": True}])
def test_one_that_does_not_walk_gets_its_other_speed(speed):
    roster = read([REED_STALKER | {"speed": speed}])
    assert (roster.models[0]["speed"], list(said(roster.warnings))) == (20, ["other_gait"])


def test_older_files_give_armour_as_a_number():
    assert read([REED_STALKER | {"armor_class": 17}]).models[0]["stats"]["ac"] == 17


def test_an_unreadable_number_is_reported():
    roster = read([REED_STALKER | {"hit_points": "many"}])
    assert "hp" not in roster.models[0]
    assert "hit_points: “many”" in said(roster.warnings)["unread_cell"]


def test_other_json_is_refused():
    with pytest.raises(MalformedError, match="no 5e monsters"):
        read({"map": {}})


def test_monsters_that_all_lack_a_name_are_refused_for_that():
    with pytest.raises(MalformedError, match="has a “name”"):
        read_roster(b'[{"hit_points": 7}]', Scale())


def test_damage_that_needs_a_save_is_not_added_to_the_blow():
    parts = [{"damage_dice": "1d6+2"}, {"damage_dice": "4d6", "dc": {"dc_value": 13, "success_type": "half"}}]
    (sting,) = read(REED_STALKER | {"actions": [{"name": "Sting", "attack_bonus": 4, "damage": parts}]}).models[0][
        "weapons"
    ]
    assert (sting["damage"], sting["on_hit"]) == (
        "1d6+2",
        [{"damage": "4d6", "save": {"dc": 13, "stat": "", "halves": True}}],
    )


def test_a_multiattack_with_options_counts_its_longest():
    options = [{"action_name": "Barb", "count": count, "type": "melee"} for count in (3, 2)]
    flurry = {
        "name": "Multiattack",
        "multiattack_type": "action_options",
        "action_options": {"from": {"options": options}},
    }
    assert read(REED_STALKER | {"actions": [flurry, REED_STALKER["actions"][1]]}).models[0]["attacks"] == 3
