"""One invented creature, in every format that is read."""

import json
from random import Random

import pytest

from refrega.formats.rosters.reader import read_roster
from refrega.formats.rosters.roster import Scale
from tests.formats.importing.test_odd_input import outcomes, play_roster, with_odd_bytes, with_odd_value
from tests.support.files import said

BITE = (
    "Melee Weapon Attack: +4 to hit, reach 10 ft., one target. Hit: 6 (1d8 + 2) piercing damage, and the target must "
    "succeed on a DC 11 Strength saving throw or be knocked prone."
)
SPRAY = (
    "The newt spits a 15-foot cone of bile. Each creature there must make a DC 12 Dexterity saving throw, taking "
    "7 (2d6) acid damage on a failed save, or half as much damage on a successful one."
)
SPELLS = "Its spellcasting ability is Wisdom (spell save DC 11).\n2/day each: hold person, tongues"
SCORES = {"strength": 14, "dexterity": 14, "constitution": 12, "intelligence": 3, "wisdom": 12, "charisma": 6}

BOOK_2014 = f"""Bog newt
Large monstrosity, unaligned
Armor Class 13 (natural armor)
Hit Points 22 (4d8 + 4)
Speed 30 ft., fly 40 ft. (hover)
STR\tDEX\tCON\tINT\tWIS\tCHA
14 (+2)\t14 (+2)\t12 (+1)\t3 (−4)\t12 (+1)\t6 (−2)
Saving Throws Con +3
Skills Stealth +6
Damage Resistances cold
Condition Immunities poisoned
Senses darkvision 60 ft., passive Perception 11
Challenge 1/2 (100 XP)
Innate Spellcasting. {SPELLS}
Slick. It is hard to hold.
Actions
Multiattack. The newt makes two bite attacks.
Bite. {BITE}
Spray (Recharge 5–6). {SPRAY}
"""
BOOK_2024 = """BOG NEWT
Large Monstrosity, Unaligned
AC 13 Initiative +2 (12)
HP 22 (4d8 + 4)
Speed 30 ft., Fly 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 14 +2 +2 Dex 14 +2 +2 Con 12 +1 +3
Int 3 −4 −4 Wis 12 +1 +1 Cha 6 −2 −2
Skills Stealth +6
Resistances Cold
Immunities Poisoned
Senses Darkvision 60 ft.; Passive Perception 11
CR 1/2 (XP 100; PB +2)
Traits
Slick. It is hard to hold.
Actions
Multiattack. The newt makes two Bite attacks.
Bite. Melee Attack Roll: +4, reach 10 ft. Hit: 6 (1d8 + 2)
Piercing damage. If the target is a creature, it is subjected to the following effect. Strength Saving Throw: DC 11.
Failure: The target has the Prone condition.
Spray (Recharge 5–6). Dexterity Saving Throw: DC 12, each creature in a 15-foot
Cone. Failure: 7 (2d6) Acid damage. Success: Half damage.
Spellcasting. The newt casts one of the following spells, using Wisdom as the spellcasting ability (spell save DC 11):
2/Day Each: Tongues, Hold Person
"""
MARKDOWN = "\n".join(
    f"> {line}"
    for line in f"## {BOOK_2014}".replace("\t", "|")
    .replace("Armor Class", "- **Armor Class**")
    .replace("Actions", "### Actions")
    .replace("Bite.", "***Bite.***")
    .splitlines()
)
TRAITS = [{"name": "Innate Spellcasting", "desc": SPELLS}, {"name": "Slick", "desc": "It is hard to hold."}]
ACTIONS = [{"name": "Multiattack", "desc": "The newt makes two bite attacks."}, {"name": "Bite", "desc": BITE}]
COMMON = {"name": "Bog newt", "hit_points": 22, "armor_class": 13, "speed": {"walk": 30, "fly": 40}}
OPEN5E_1 = COMMON | SCORES | {
    "size": "Large",
    "type": "Monstrosity",
    "challenge_rating": "1/2",
    "constitution_save": 3,
    "skills": {"stealth": 6},
    "senses": "darkvision 60 ft.",
    "damage_resistances": "cold",
    "condition_immunities": "poisoned",
    "special_abilities": TRAITS,
    "actions": [*ACTIONS, {"name": "Spray (Recharge 5-6)", "desc": SPRAY}],
    "reactions": "",
}  # fmt: skip
PACKED = {"speed", "skills", "actions", "special_abilities"}
OPEN5E_FILE = {"fields": dict((f"{k}_json", json.dumps(v)) if k in PACKED else (k, v) for k, v in OPEN5E_1.items())}
OPEN5E_2 = COMMON | {
    "size": {"key": "large"},
    "type": {"key": "monstrosity"},
    "challenge_rating": 0.5,
    "ability_scores": SCORES,
    "saving_throws": {"constitution": 3},
    "skill_bonuses": {"stealth": 6},
    "darkvision_range": 60.0,
    "resistances_and_immunities": {
        "damage_resistances": [{"name": "Cold"}],
        "condition_immunities_display": "poisoned",
    },
    "traits": TRAITS,
    "actions": [*ACTIONS, {"name": "Spray", "desc": SPRAY, "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5}}],
}
TAGGED_BITE = (
    "{@atk mw} {@hit 4} to hit, reach 10 ft. {@h}6 ({@damage 1d8 + 2}) piercing damage, and the target must succeed "
    "on a {@dc 11} Strength saving throw or be knocked {@condition prone|PHB}."
)
FIVETOOLS = {name[:3]: score for name, score in SCORES.items()} | {
    "name": "Bog newt",
    "size": ["L"],
    "type": {"type": "monstrosity"},
    "cr": "1/2",
    "ac": [{"ac": 13, "from": ["natural armor"]}],
    "hp": {"average": 22},
    "speed": {"walk": 30, "fly": {"number": 40, "condition": "(hover)"}},
    "save": {"con": "+3"},
    "skill": {"stealth": "+6"},
    "senses": ["darkvision 60 ft."],
    "resist": ["cold"],
    "conditionImmune": ["poisoned"],
    "trait": [{"name": "Slick", "entries": ["It is hard to hold."]}],
    "spellcasting": [
        {
            "name": "Innate Spellcasting",
            "headerEntries": ["It uses Wisdom (spell save {@dc 11})."],
            "daily": {"2e": ["{@spell hold person}", "{@spell tongues}"]},
        }
    ],
    "action": [
        {"name": "Multiattack", "entries": ["The newt makes two bite attacks."]},
        {"name": "Bite", "entries": [TAGGED_BITE]},
        {"name": "Spray {@recharge 5}", "entries": [SPRAY]},
    ],
}


def item(name, kind, text="", **system):
    return {"name": name, "type": kind, "system": {"description": {"value": f"<p>{text}</p>"}, **system}}


def actor(*items):
    spell = {"level": 2, "preparation": {"mode": "innate"}, "uses": {"max": "2"}}
    system = {
        "abilities": {name[:3]: {"value": n, "proficient": int(name == "constitution")} for name, n in SCORES.items()},
        "attributes": {
            "ac": {"calc": "default"},
            "hp": {"value": 5, "max": 22},
            "movement": {"walk": 9, "fly": 12, "units": "m"},
            "senses": {"darkvision": 60},
            "spellcasting": "wis",
        },
        "details": {"cr": 0.5, "type": {"value": "monstrosity"}},
        "traits": {"size": "lg", "dr": {"value": ["cold"]}, "ci": {"value": ["poisoned"]}},
        "skills": {"ste": {"value": 2}},
    }
    usual = [
        item("Hide", "equipment", equipped=True, type={"value": "light"}, armor={"value": 11}),
        item("Slick", "feat", "It is hard to hold."),
        item("Multiattack", "feat", "The newt makes two bite attacks.", activation={"type": "action"}),
        item("Hold Person", "spell", **spell),
        item("Tongues", "spell", **spell),
    ]
    return {"name": "Bog newt", "type": "npc", "system": system, "items": [*usual, *items]}


ACTION = {"activation": {"type": "action"}}
FOUNDRY_3 = actor(
    item(
        "Bite",
        "weapon",
        BITE,
        actionType="mwak",
        range={"value": 10},
        damage={"parts": [["1d8 + @mod", "piercing"]]},
        **ACTION,
    ),
    item("Spray", "feat", SPRAY, recharge={"value": 5}, **ACTION),
)
FOUNDRY_4 = actor(
    item(
        "Bite",
        "weapon",
        "[[/attack extended]]. [[/damage extended]], and the target must succeed on a [[/save str 11 format=long]] "
        "or be knocked &amp;Reference[prone apply=false].",
        range={"reach": 10},
        damage={"base": {"number": 1, "denomination": 8, "types": ["piercing"]}},
        activities={"a": {"type": "attack", **ACTION}},
    ),
    item(
        "Spray",
        "feat",
        uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        activities={
            "a": {
                "type": "save",
                "save": {"ability": ["dex"], "dc": {"calculation": "str"}},
                "damage": {"onSave": "half", "parts": [{"number": 2, "denomination": 6, "types": ["acid"]}]},
                "target": {"template": {"type": "cone", "size": "15"}},
                **ACTION,
            }
        },
    ),
)
TEXTS = {"2014": BOOK_2014, "2024": BOOK_2024, "markdown": MARKDOWN, "windows": BOOK_2014.replace("\n", "\r\n\r\n")}
DOCUMENTS = {
    "open5e 1": {"results": [OPEN5E_1]},
    "open5e 2": OPEN5E_2,
    "open5e file": [OPEN5E_FILE],
    "5etools": {"monster": [FIVETOOLS]},
    "foundry 3": FOUNDRY_3,
    "foundry 4": FOUNDRY_4,
}
FILES = {name: text.encode() for name, text in (TEXTS | {k: json.dumps(v) for k, v in DOCUMENTS.items()}).items()}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_creature(name):
    roster = read_roster(FILES[name], Scale())
    (newt,) = roster.models
    numbers = {"size": "large", "creature_type": "monstrosity", "challenge": 0.5, "hp": 22, "speed": 6, "fly": 8}
    assert newt.items() >= (numbers | {"darkvision": 12, "resists": ["cold"], "immune": ["poisoned"]}).items()
    assert (newt["stats"]["ac"], newt["stats"]["stealth"], list(newt["saves"].values())) == (
        13,
        6,
        [2, 2, 3, -4, 1, -2],
    )
    trip = {"prone": True, "save": {"dc": 11, "stat": "strength", "halves": False}}
    bite = {"name": "Bite", "kind": "reach", "reach": 2, "bonus": 4, "damage": "1d8+2", "damage_type": "piercing"}
    assert newt["weapons"] == [bite | {"on_hit": [trip]}]
    multiattack, spray, hold = newt["abilities"]
    assert multiattack["multiattack"] == [{"name": "Bite", "count": 2}]
    assert spray == {
        "name": "Spray",
        "cost": {"recharge": 5},
        "target": {"shape": "cone", "size": 3},
        "save": {"dc": 12, "stat": "dexterity", "halves": True},
        "damage": "2d6",
        "damage_type": "acid",
    }
    assert (hold["name"], hold["cost"], hold["save"]["dc"]) == ("Hold Person", {"uses": 2}, 11)
    assert {"Slick", "Tongues"} <= set(newt["unenforced"])
    assert "Slick" in said(roster.warnings)["unenforced"]
    assert "hard to hold" in newt["notes"]


def test_several_stat_blocks_can_be_pasted_at_once():
    assert [model["name"] for model in read_roster(f"{BOOK_2014}\n{BOOK_2024}".encode(), Scale()).models] == [
        "Bog newt",
        "Bog Newt",
    ]


def test_a_title_may_be_in_sentence_case():
    (newt,) = read_roster(BOOK_2014.replace("Spray", "Acid spray").encode(), Scale()).models
    assert newt["abilities"][1]["name"] == "Acid spray"


def test_an_action_that_casts_borrows_the_difficulty_and_a_multiattack_that_may_cast_stays_one():
    text = BOOK_2024.replace(
        "two Bite attacks.", "two Bite attacks. It can replace one with Spellcasting to cast Fear."
    )
    text += "Reactions\nSpite (1/Day). The newt casts Hellish Rebuke, using the same ability as Spellcasting."
    abilities = {one["name"]: one for one in read_roster(text.encode(), Scale()).models[0]["abilities"]}
    assert (abilities["Hellish Rebuke"]["save"]["dc"], "Multiattack" in abilities) == (11, True)


def test_a_sheet_with_a_creature_in_each_column_is_no_stat_block():
    models = read_roster(b"Name\tOrc\tRat\nAC\t13\t10\nHP\t15\t1\n", Scale()).models
    assert [(model["name"], model["hp"]) for model in models] == [("Orc", 15), ("Rat", 1)]


@pytest.mark.parametrize("name", FILES)
def test_a_spoilt_file_is_read_or_refused_in_words(name):
    random, spoil = Random(name), with_odd_bytes if name in TEXTS else with_odd_value
    assert "read" in outcomes(play_roster, [spoil(FILES[name], random) for _ in range(40)])
