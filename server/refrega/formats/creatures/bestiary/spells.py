"""Turns the spells of 5e-bits into those of a `Spellbook`. Lengths are in feet.

The data has no field for conditions or for the number of targets, and gives some cylinders' height for their radius.
So each spell that an ability can express is listed here, with what its data lacks.
"""

import re

from refrega.formats.creatures.prose import ROUNDS_IN
from refrega.formats.creatures.stat_block import BY_SHORT_NAME
from refrega.model.records import Json

_SELF = {"shape": "self"}
_ONE_ROUND = {"until": "start", "of": "user"}
_PART = {"in_part": True}
_DIFFICULT = {"lasts": {"terrain": "difficult"}}
_FOG = {"lasts": {"terrain": "fog"}}


def _save(stat: str, *, halves: bool = True) -> Json:
    return {"save": {"stat": stat, "halves": halves}}


def _condition(condition: str, repeated_save: str = "") -> Json:
    pulses = {"pulses": [{"kind": "save", "when": "end", "stat": repeated_save}]} if repeated_save else {}
    return {"effect": {"condition": condition, **pulses}}


def _two_types(first: str, second: str, second_type: str) -> Json:
    return {"damage": first, "more_damage": [{"damage": second, "damage_type": second_type}]}


# `lasts` and an `effect` without `until` or `rounds` take the spell's duration. `target` adds to the data's.
_ADDITIONS: dict[str, Json] = {
    **{
        index: {}
        for index in (
            "blight", "burning-hands", "circle-of-death", "cone-of-cold", "cure-wounds", "finger-of-death", "fire-bolt",
            "fireball", "heal", "healing-word", "inflict-wounds", "lightning-bolt", "poison-spray", "sacred-flame",
            "shatter",
        )
    },
    **dict.fromkeys(
        (
            "acid-arrow", "arcane-sword", "chill-touch", "delayed-blast-fireball", "freezing-sphere", "guiding-bolt",
            "harm", "shocking-grasp", "spiritual-weapon", "vicious-mockery",
        ),
        _PART,
    ),
    "acid-splash": {"target": {"count": 2}},
    # A modifier is a number, so bane and bless have 2 for their d4.
    "bane": {"effect": {"modifiers": {"attack": -2}}, "target": {"count": 3}} | _PART,
    "black-tentacles": _condition("restrained") | _DIFFICULT | _PART,
    "bless": {"effect": {"modifiers": {"attack": 2}}, "target": {"count": 3}} | _PART,
    "blindness-deafness": _condition("blinded", "constitution"),
    "call-lightning": _save("dexterity") | _PART,
    "chain-lightning": {"target": {"count": 4}},
    "charm-person": _condition("charmed") | _PART,
    "cloudkill": {"lasts": {}} | _PART,
    "darkness": _FOG | _PART,
    "dimension-door": {"damage": None, "damage_type": None, "teleport": True, "target": _SELF} | _PART,
    "disintegrate": {"target": {"shape": "model", "size": 0}},
    "eldritch-blast": {"target": {"repeats": True}},
    "entangle": _condition("restrained") | _PART,
    "false-life": {"heal": None, "temp_hp": "1d4+4", "target": _SELF},
    "fear": _condition("frightened") | _PART,
    "flame-blade": {"attack": {"kind": "melee"}, "cost": None} | _PART,
    "flame-strike": _two_types("4d6", "4d6", "radiant") | {"target": {"size": 10}},
    "flaming-sphere": _save("dexterity") | _PART,
    "fog-cloud": _FOG,
    "grease": {"prone": True} | _DIFFICULT | _PART,
    "greater-invisibility": _condition("invisible"),
    "haste": {"effect": {"modifiers": {"ac": 2}}} | _PART,
    "heat-metal": {"save": None} | _PART,
    "hellish-rebuke": {"trigger": "hit"},
    "hideous-laughter": _condition("incapacitated", "wisdom") | {"prone": True} | _PART,
    "hold-monster": _condition("paralysed", "wisdom"),
    "hold-person": _condition("paralysed", "wisdom"),
    "hypnotic-pattern": _condition("incapacitated") | {"target": {"shape": "circle", "size": 15}} | _PART,
    "ice-storm": _two_types("2d8", "4d6", "cold") | _PART,
    "incendiary-cloud": {"lasts": {}} | _PART,
    "insect-plague": {"lasts": {}} | _PART,
    "invisibility": _condition("invisible") | _PART,
    "longstrider": {"effect": {"modifiers": {"speed": 10}}},
    "mage-armor": {"effect": {"modifiers": {"ac": 3}}},
    "magic-missile": {"damage": "1d4+1", "target": {"count": 3, "repeats": True}},
    "mass-cure-wounds": {"target": {"shape": "model", "size": 0, "count": 6}},
    "mass-healing-word": {"target": {"count": 6}},
    "meteor-swarm": _two_types("20d6", "20d6", "bludgeoning") | _PART,
    "misty-step": {"teleport": True, "target": _SELF | {"range": 30}},
    "moonbeam": {"lasts": {}} | _PART,
    "produce-flame": {"target": {"range": 30}},
    "ray-of-frost": {"effect": {"modifiers": {"speed": -10}, **_ONE_ROUND}},
    "scorching-ray": {"attack": {"kind": "ranged"}, "target": {"count": 3, "repeats": True}},
    "shield": {"trigger": "attacked", "target": _SELF, "effect": {"modifiers": {"ac": 5}, **_ONE_ROUND}},
    "shield-of-faith": {"effect": {"modifiers": {"ac": 2}}},
    "slow": _PART | {
        "effect": {"modifiers": {"ac": -2}, "pulses": [{"kind": "save", "when": "end", "stat": "wisdom"}]},
        "target": {"affects": "enemies"},
    },
    "spike-growth": _DIFFICULT | _PART,
    "spirit-guardians": _save("wisdom") | _PART | {
        "damage": "3d8", "damage_type": "radiant", "target": {"shape": "circle", "size": 15, "affects": "enemies"},
    },
    "sunbeam": {"effect": {"condition": "blinded", **_ONE_ROUND}} | _PART,
    "sunburst": {"effect": _condition("blinded", "constitution")["effect"] | {"rounds": 10}},
    "thunderwave": {"push": 10, "target": {"shape": "line", "size": 15, "width": 15}},
    "vampiric-touch": _PART,
    "web": _save("dexterity", halves=False) | _condition("restrained") | _DIFFICULT | _PART,
}  # fmt: skip


def read_spell(spell: Json) -> Json | None:
    """None for one that an ability cannot express."""
    if (added := _ADDITIONS.get(spell["index"])) is None:
        return None
    read = _from_data(spell)
    merged = read | added | {"target": read["target"] | added.get("target", {})}
    if merged["target"].get("shape") in ("cone", "line"):
        del merged["target"]["range"]
    for key in {"effect", "lasts"} & merged.keys():
        if not {"until", "rounds"} & merged[key].keys():
            merged[key] = merged[key] | _duration(spell)
    return {key: value for key, value in merged.items() if value is not None}


def _from_data(spell: Json) -> Json:
    damage, save = spell.get("damage", {}), spell.get("dc")
    action = next((word for word in ("bonus", "reaction") if word in spell["casting_time"]), None)
    return {
        "name": spell["name"],
        "level": spell["level"],
        "cost": action and {"action": action},
        "target": _target(spell),
        "attack": {"kind": spell["attack_type"]} if "attack_type" in spell else None,
        "save": save and {"stat": BY_SHORT_NAME[save["dc_type"]["index"]], "halves": save["dc_success"] == "half"},
        "damage": _lowest(damage.get("damage_at_slot_level") or damage.get("damage_at_character_level")),
        "damage_type": damage.get("damage_type", {}).get("index"),
        "heal": _lowest(spell.get("heal_at_slot_level")),
    }


def _lowest(by_level: dict[str, str] | None) -> str | None:
    return by_level[min(by_level, key=int)].replace(" ", "") if by_level else None


def _target(spell: Json) -> Json:
    distance = re.fullmatch(r"([0-9]+) (feet|mile)", spell["range"])
    target: Json = {"range": int(distance[1]) * (5_280 if distance[2] == "mile" else 1) if distance else 0}
    if area := spell.get("area_of_effect"):
        shape = area["type"] if area["type"] in ("cone", "line") else "circle"
        target |= {"shape": shape, "size": area["size"] / 2 if area["type"] == "cube" else area["size"]}
    return target


def _duration(spell: Json) -> Json:
    span = re.search(r"([0-9]+) (round|minute|hour)", spell["duration"])
    rounds = {"rounds": int(span[1]) * ROUNDS_IN[span[2]]} if span else {}
    return rounds | ({"concentration": True} if spell["concentration"] else {})
