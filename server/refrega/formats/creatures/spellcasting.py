"""Reads a creature's list of spells, and makes abilities of those that a spellbook has. Lengths are in feet."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from refrega.formats.creatures.actions import read_cost
from refrega.formats.creatures.prose import plain
from refrega.formats.creatures.stat_block import ABILITIES, Feature
from refrega.model.records import Json, frozen

# By `spell_key`. A spell is an ability that lacks its caster's numbers, with a `level`; see `spells.py`.
Spellbook = Mapping[str, Json]

_HEADING = re.compile(
    r"(?:\bcantrips?(?: \(at will\))?|\bat will|(?P<daily>[1-9])/day(?: each)?"
    r"|(?:[1-9]\w\w-)?(?P<level>[1-9])\w\w[- ]level \((?P<slots>[1-9])[^()]{0,30}\)) ?:"
)
_NAMED = re.compile(
    r"\bcasts? (?!the following|one of)(?:the )?([a-z' ,/]{3,80}?)"
    r"(?: at will| in response|, req|,? using| spell| \(|\.)"
)
# The levels at which a cantrip gains a die.
_CANTRIP_STEPS = (5, 11, 17)


@frozen
class Caster:
    """The defaults are a first-level character's."""

    dc: int = 13
    bonus: int = 5
    modifier: int = 3
    level: int = 1


@dataclass
class Spells:
    """`slots` are by the name of their resource. `unenforced` names the spells that the referee cannot cast whole."""

    abilities: list[Json] = field(default_factory=list)
    slots: dict[str, int] = field(default_factory=dict)
    unenforced: list[str] = field(default_factory=list)


def spell_key(name: str) -> str:
    """The books name some spells after a wizard, and the SRD does not."""
    return re.sub(r"^(?:melf|evard|tasha|otiluke|mordenkainen)'s ", "", plain(name))


def cast_by(spell: Json, caster: Caster, cost: Json) -> Json:
    """A spell of the book as one caster's ability."""
    ability = {key: value for key, value in spell.items() if key not in ("level", "in_part")}
    ability["cost"] = spell.get("cost", {}) | cost
    if "save" in spell:
        ability["save"] = spell["save"] | {"dc": caster.dc}
    if "attack" in spell:
        ability["attack"] = spell["attack"] | {"bonus": caster.bonus}
    if pulses := spell.get("effect", {}).get("pulses"):
        ability["effect"] = spell["effect"] | {"pulses": [pulse | {"dc": caster.dc} for pulse in pulses]}
    for key in {"damage", "heal"} & spell.keys():
        ability[key] = spell[key].replace("+MOD", f"{caster.modifier:+}" if caster.modifier else "")
    if spell["level"] == 0 and "damage" in spell:
        times = 1 + sum(caster.level >= step for step in _CANTRIP_STEPS)
        if spell["target"].get("repeats"):
            ability["target"] = spell["target"] | {"count": times}
        else:
            ability["damage"] = f"{times}{spell['damage'][1:]}"
    return ability


def read_spells(feature: Feature, book: Spellbook, caster: Caster) -> Spells | None:
    """None for a feature that casts none."""
    text = plain(re.sub(r"\n\* ?(?=The )", ". ", feature.text))
    listed = list(_listed(text, read_cost(feature))) if "spellcasting" in plain(feature.name) + text else []
    if not listed:
        return None
    spells = Spells()
    for name, cost, slots in listed:
        if slots:
            spells.slots[cost["resource"]] = slots
        if spell := book.get(spell_key(name)):
            spells.abilities.append(cast_by(spell, caster, cost))
        if not spell or spell.get("in_part"):
            spells.unenforced.append(spell["name"] if spell else name.capitalize())
    return spells


def _listed(text: str, own_cost: Json) -> Iterator[tuple[str, Json, int]]:
    """Each spell's name, its cost, and the number of slots of its level."""
    headings = list(_HEADING.finditer(text))
    opening = text[: headings[0].start()] if headings else text
    if named := _NAMED.search(opening):
        yield from ((name, own_cost, 0) for name in _names(re.sub(r"\b(?:and|or)\b", ",", named[1])))
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        cost: Json = {"uses": int(heading["daily"])} if heading["daily"] else {}
        if heading["level"]:
            cost = {"resource": f"Level {heading['level']} slots"}
        names = _names(text[heading.end() : following.start() if following else None])
        yield from ((name, cost, int(heading["slots"] or 0)) for name in names)


def _names(text: str) -> list[str]:
    names = re.sub(r"\([^()]*\)", "", text).partition(".")[0].split(",")
    return [name for written in names if (name := written.strip(" -•")[:100])]


def read_caster(text: str, modifiers: Mapping[str, int], proficiency: int) -> Caster:
    """The first numbers in a `plain` text count."""
    ability = re.search("|".join(ABILITIES), text)
    modifier = modifiers[ability[0] if ability else "charisma"]
    dc = int(found[1]) if (found := re.search(r"save dc ([0-9]{1,2})", text)) else 8 + proficiency + modifier
    bonus = re.search(r"([-+][0-9]{1,2}) to hit", text)
    level = re.search(r"([0-9]{1,2})\w\w[- ]level spellcaster", text)
    return Caster(dc, int(bonus[1]) if bonus else dc - 8, modifier, int(level[1]) if level else 1)
