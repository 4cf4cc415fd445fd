"""A creature as a book prints it, whatever file it came in. Lengths are in feet."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Literal, get_args

from refrega.model.fighting import SaveName
from refrega.model.records import Json, frozen

Section = Literal["trait", "action", "bonus", "reaction", "legendary", "other"]

ABILITIES: tuple[str, ...] = get_args(SaveName)
BY_SHORT_NAME = {ability[:3]: ability for ability in ABILITIES}
GAITS = ("walk", "fly", "swim", "climb", "burrow")
SENSES = ("darkvision", "blindsight", "tremorsense", "truesight")
MOST_FEATURES = 200
LONGEST_TEXT = 4_000


@frozen
class Feature:
    """A trait or an action. Its `name` has any limit in brackets: "Web (Recharge 5-6)".

    `spare_text` words the numbers that the file has beside the `text`. It counts only if that cannot be read, since
    real files have more slips in their numbers than in their prose.
    """

    section: Section
    name: str
    text: str
    spare_text: str = ""


@frozen
class StatBlock:
    """Values are as the file wrote them, so that one that cannot be read is reported in its own words.

    `scores` and `saves` are by ability. `senses` and the three defences are prose.
    """

    name: str
    size: Json = None
    kind: str = ""
    challenge: Json = None
    hit_points: Json = None
    armour: Json = None
    initiative: Json = None
    speeds: Mapping[str, Json] | str = ""
    scores: Mapping[str, Json] = field(default_factory=dict)
    saves: Mapping[str, Json] = field(default_factory=dict)
    skills: Mapping[str, Json] = field(default_factory=dict)
    senses: str = ""
    resists: str = ""
    immune: str = ""
    vulnerable: str = ""
    legendary_uses: int = 3
    features: tuple[Feature, ...] = ()
    is_character: bool = False
    # The creature that this one is a copy of, if the file lacks it.
    missing_original: str = ""


def proficiency_at(level: int) -> int:
    """The proficiency bonus at a character's level, or at a monster's challenge rating."""
    return 2 + max(0, level - 1) // 4


def bonuses_in(text: str) -> dict[str, str]:
    """The bonuses in "Dex +5, Stealth +6", by name in lower case. An ability has its full name."""
    pairs = re.findall(r"\b([a-z]{3,20}):? ?([-+] ?[0-9]{1,3})", text[:LONGEST_TEXT].lower())
    return {BY_SHORT_NAME.get(name, name): bonus for name, bonus in pairs}


def damage_text(parts: Iterable[tuple[str, str]]) -> str:
    """Pairs of dice and type, in the books' words."""
    return " plus ".join(f"{dice} {kind} damage" for dice, kind in parts if dice)


def attack_text(bonus: float, distances: str, damage: str) -> str:
    return f"Attack: {bonus:+.0f} to hit, {distances} Hit: {damage}."


def save_text(dc: float, ability: str, damage: str, *, halves: bool) -> str:
    half = ", or half as much on a success" if halves else ""
    return f"It makes a DC {dc:.0f} {BY_SHORT_NAME.get(ability[:3].lower(), '')} saving throw, taking {damage}{half}."
