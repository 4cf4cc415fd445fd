"""Turns a stat block into a model's fields. Whatever cannot be read or enforced is reported."""

import re
from collections.abc import Callable

from refrega.formats.creatures.prose import DAMAGE_TYPES, FEET, plain
from refrega.formats.creatures.repertoire import Repertoire, read_repertoire
from refrega.formats.creatures.spellcasting import Spellbook
from refrega.formats.creatures.stat_block import ABILITIES, GAITS, LONGEST_TEXT, SENSES, StatBlock, proficiency_at
from refrega.formats.rosters.cells import read_average, read_number, read_points, read_size
from refrega.formats.rosters.roster import Scale
from refrega.formats.rosters.rows import OTHER_GAIT, UNREAD
from refrega.formats.rosters.speeds import METRES_PER_FOOT, Length, read_length, read_speeds
from refrega.model.conditions import CONDITIONS
from refrega.model.provenance import MOST_UNENFORCED
from refrega.model.records import Json
from refrega.model.words import N_, Phrase, Remark

UNENFORCED = Phrase("unenforced", N_("{name}: left to the GM, wholly or in part: {titles}."))
INCOMPLETE = Phrase("incomplete", N_("{name} came without hit points or an armour class."))
NO_ORIGINAL = Phrase(
    "no_original", N_("{name} is a copy of {original}, which is not in this file. Only its own numbers were read.")
)
MAGIC_WEAPONS = N_("Magic weapons overcome its resistance")

CREATURE_TYPES = (
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
    "monstrosity", "ooze", "plant", "undead",
)  # fmt: skip
_SKILLS = {"stealth": "dexterity", "acrobatics": "dexterity", "athletics": "strength", "perception": "wisdom"}
_LENGTHS = {"speed", "fly", "darkvision", "range", "short_range", "reach", "size", "width", "push"}
# A summoned creature's "4 plus four times your level" begins with a number, but is none.
_BY_LEVEL = re.compile(r"[^(]*\b(?:times|plus|per|your|level)\b", re.IGNORECASE)
_LONGEST_FEET = 10_000
_FEET_PER_METRE = 1 / METRES_PER_FOOT


def with_lengths(fields: Json, convert: Callable[[float], float]) -> Json:
    """A sheet or an ability with each of its lengths converted."""
    if isinstance(fields, list):
        return [with_lengths(item, convert) for item in fields]
    if not isinstance(fields, dict):
        return fields
    return {
        key: convert(value) if key in _LENGTHS and isinstance(value, int | float) else with_lengths(value, convert)
        for key, value in fields.items()
    }


class SheetMaker:
    """`row` is the creature's place in its file, by which `warnings` name it."""

    def __init__(self, block: StatBlock, row: int, book: Spellbook) -> None:
        self.block, self.row, self.book = block, row, book
        self.name = block.name[:120]
        self.warnings: list[Remark] = []
        self.unenforced: dict[str, str] = {}
        scores = {name: self._number(name, block.scores.get(name), 0, 100) for name in ABILITIES}
        self.scores = {name: 10 if score is None else score for name, score in scores.items()}
        self.modifiers = {name: (score - 10) // 2 for name, score in self.scores.items()}

    def fields(self, scale: Scale) -> Json:
        block, challenge = self.block, self._challenge()
        proficiency = proficiency_at(int(challenge or 0))
        repertoire = read_repertoire(block, self.book, self.modifiers, proficiency)
        self.unenforced |= repertoire.unenforced
        fields = {
            "name": self.name,
            "size": self._checked("size", block.size, read_size(str(block.size))),
            "creature_type": next((kind for kind in CREATURE_TYPES if kind in plain(block.kind)), block.kind[:120]),
            "challenge": challenge,
            "pc": block.is_character or None,
            "hp": self._hit_points(),
            **self._movement(),
            "darkvision": self._darkvision(),
            "stats": self._stats(),
            "saves": {name: self._bonus(name, block.saves.get(name), name) for name in ABILITIES},
            "resists": self._defences(block.resists),
            "immune": self._defences(block.immune),
            "vulnerable": self._defences(block.vulnerable),
            **_fields_of(repertoire),
            "unenforced": list(self.unenforced)[:MOST_UNENFORCED],
            "notes": "\n\n".join(f"{name}. {text}" for name, text in self.unenforced.items() if text)[:LONGEST_TEXT],
        }
        if block.missing_original:
            self.warnings.append(NO_ORIGINAL(name=self.name, original=block.missing_original[:120]))
        elif fields["hp"] is None or "ac" not in fields["stats"]:
            self.warnings.append(INCOMPLETE(name=self.name))
        if self.unenforced:
            self.warnings.append(UNENFORCED(name=self.name, titles=", ".join(self.unenforced)))
        given = {key: value for key, value in fields.items() if value not in (None, "", [], {})}
        # Programs that read a roster's answer count on `weapons`.
        return with_lengths(given | {"weapons": repertoire.weapons}, lambda feet: scale.convert(feet, "ft"))

    def _checked(self, key: str, written: Json, read: Json) -> Json:
        if read is None and written not in (None, ""):
            self.warnings.append(UNREAD(row=self.row, column=key, text=str(written)[:60]))
        return read

    def _number(self, key: str, written: Json, low: int, high: int) -> int | None:
        found = read_number(str(written)[:200])
        checked: int | None = self._checked(
            key, written, round(found) if found is not None and low <= found <= high else None
        )
        return checked

    def _bonus(self, key: str, written: Json, ability: str) -> int:
        found = self._number(key, written, -100, 100)
        return self.modifiers[ability] if found is None else found

    def _hit_points(self) -> Json:
        written = str(self.block.hit_points)[:200]
        points = None if _BY_LEVEL.match(written) else read_points(written) or read_average(written)
        return self._checked("hit_points", self.block.hit_points, points if (points or 0) <= 1_000_000 else None)

    def _challenge(self) -> Json:
        found = re.match(r"1/([248])\b|[0-9]{1,2}(?:\.[0-9]{1,3})?(?![0-9])", str(self.block.challenge))
        rating = found and (1 / int(found[1]) if found[1] else float(found[0]))
        return self._checked("challenge_rating", self.block.challenge, rating)

    def _feet(self, written: Json, length: Length | None) -> Json:
        feet = length and length.amount * (_FEET_PER_METRE if length.unit == "m" else 1)
        return self._checked("speed", written, feet if (feet or 0) <= _LONGEST_FEET else None)

    def _movement(self) -> Json:
        written = self.block.speeds
        if isinstance(written, str):
            lengths = read_speeds(written) or [self._checked("speed", written, None)]
            speeds = {length.gait: self._feet(written, length) for length in reversed(lengths) if length}
        else:
            speeds = {gait: self._feet(written.get(gait), read_length(str(written.get(gait)))) for gait in GAITS}
        gait = next((gait for gait in GAITS if speeds.get(gait)), "walk")
        if gait != "walk":
            self.warnings.append(OTHER_GAIT(name=self.name))
        if speeds.get("burrow"):
            self.unenforced[N_("Burrowing")] = ""
        ways = {"swims": bool(speeds.get("swim")), "climbs": bool(speeds.get("climb")), "fly": speeds.get("fly")}
        return {"speed": speeds.get(gait), **{name: value for name, value in ways.items() if value}}

    def _darkvision(self) -> int | None:
        """Every sense that needs no light counts as darkvision. What else it can do is left to the GM."""
        ranges = re.findall(rf"({'|'.join(SENSES)}):? {FEET}", plain(self.block.senses))
        self.unenforced |= {sense.capitalize(): "" for sense, feet in ranges if sense != "darkvision" and int(feet)}
        return max((int(feet) for sense, feet in ranges if sense != "tremorsense"), default=0) or None

    def _stats(self) -> Json:
        block = self.block
        stats = {
            "dexterity": self.scores["dexterity"],
            "initiative": self._bonus("initiative", block.initiative, "dexterity"),
            "constitution": self._bonus("constitution", block.saves.get("constitution"), "constitution"),
            **{skill: self._bonus(skill, block.skills.get(skill), ability) for skill, ability in _SKILLS.items()},
        }
        armour = self._number("armor_class", block.armour, -1_000, 1_000)
        return stats if armour is None else stats | {"ac": armour}

    def _defences(self, written: str) -> list[str]:
        """Types of damage, and conditions. A weapon is taken to be an ordinary one, and no rarer case to hold."""
        names = []
        for part in plain(written).split(";"):
            if re.search(r"non[- ]?magic", part) and "stoneskin" not in part:
                self.unenforced[MAGIC_WEAPONS] = part.strip()
            elif re.search(r"\b(?:from|while|wielded)\b", part):
                self.unenforced[N_("Resistance in special cases")] = part.strip()
                continue
            names += [word for word in re.findall(r"[a-z]+", part) if word in (*DAMAGE_TYPES, *CONDITIONS, "prone")]
        return list(dict.fromkeys(names))


def _fields_of(repertoire: Repertoire) -> Json:
    has_bonus_action = any(one.get("cost", {}).get("action") == "bonus" for one in repertoire.abilities)
    return {
        "attacks": repertoire.attacks if repertoire.attacks > 1 else None,
        "has_bonus_action": has_bonus_action or None,
        "weapons": repertoire.weapons,
        "abilities": repertoire.abilities,
        "resources": [{"name": name, "value": most, "max": most} for name, most in repertoire.resources.items()],
        "refills": repertoire.refills,
        "effects": repertoire.effects,
    }
