"""Monsters of the 5e SRD, as the 5e-bits database and its API give them."""

import re

from refrega.formats.importing.nodes import Node
from refrega.formats.rosters.cells import read_dice, read_number, read_points, read_size
from refrega.formats.rosters.roster import Roster, Scale, check_model_count
from refrega.formats.rosters.rows import NAMELESS, OTHER_GAIT, UNREAD
from refrega.formats.rosters.speeds import read_length
from refrega.model.errors import MalformedError
from refrega.model.records import Json
from refrega.model.words import N_, Remark

_SKILLS = {"stealth": "dexterity", "acrobatics": "dexterity", "athletics": "strength", "perception": "wisdom"}
_GAITS = ("walk", "fly", "swim", "climb", "burrow")
_LONGEST_FEET = 10_000
_MOST_WEAPONS = 50


def monsters_in(document: Json) -> list[Json]:
    """The monsters of a list, of a page of results, or of a file that holds just one. Empty for anything else."""
    if isinstance(document, dict):
        document = document.get("results") or document.get("monsters") or [document]
    found = document if isinstance(document, list) else []
    return found if any(isinstance(one, dict) and {"hit_points", "armor_class"} & one.keys() for one in found) else []


def read_srd(monsters: list[Json], scale: Scale) -> Roster:
    check_model_count(len(monsters))
    models: list[Json] = []
    warnings: list[Remark] = []
    for number, monster in enumerate(monsters, 1):
        if Node(monster)["name"].text():
            models.append(_Monster(Node(monster, f"[{number - 1}]"), number, scale, warnings).model())
        else:
            warnings.append(NAMELESS(row=number))
    if not models:
        raise MalformedError(N_("None of these monsters has a “name”."))
    return Roster(models, warnings)


class _Monster:
    def __init__(self, node: Node, number: int, scale: Scale, warnings: list[Remark]) -> None:
        self.node, self.number, self.scale, self.warnings = node, number, scale, warnings
        self.name = node["name"].text()[:120]

    def model(self) -> Json:
        node = self.node
        fields = {
            "name": self.name,
            "size": self._checked("size", node["size"].value, read_size(node["size"].text())),
            "hp": self._hit_points(),
            "speed": self._speed(),
            "swims": bool(node["speed"]["swim"].value) or None,
            "climbs": bool(node["speed"]["climb"].value) or None,
            "darkvision": self._length("darkvision", node["senses"]["darkvision"].value),
            "attacks": self._attacks(),
            "stats": self._stats(),
            "weapons": [weapon for action in node["actions"].items() for weapon in self._weapons(action)][
                :_MOST_WEAPONS
            ],
        }
        return {key: value for key, value in fields.items() if value is not None}

    def _checked(self, key: str, written: Json, read: Json) -> Json:
        if read is None and written is not None:
            self.warnings.append(UNREAD(row=self.number, column=key, text=str(written)[:60]))
        return read

    def _hit_points(self) -> int | None:
        written = self.node["hit_points"].value
        points = read_points(str(written))
        checked: int | None = self._checked("hit_points", written, points if (points or 0) <= 1_000_000 else None)
        return checked

    def _length(self, key: str, written: Json) -> float | None:
        found = read_length(str(written))
        length = self._checked(key, written, found if found and found.amount <= _LONGEST_FEET else None)
        return self.scale.convert(length.amount, length.unit or "ft") if length else None

    def _speed(self) -> float | None:
        speed = self.node["speed"]
        if not isinstance(speed.value, dict):
            return self._length("speed", speed.value)
        speeds = {gait: self._length("speed", speed[gait].value) for gait in _GAITS}
        gait = next((gait for gait in _GAITS if speeds[gait]), "walk")
        if gait != "walk":
            self.warnings.append(OTHER_GAIT(name=self.name))
        return speeds[gait]

    def _modifier(self, ability: str) -> float:
        return (self.node[ability].number(10, low=0, high=100) - 10) // 2

    def _stats(self) -> dict[str, float]:
        stats = {"dexterity": self.node["dexterity"].number(10, low=0, high=100)}
        stats |= {"initiative": self._modifier("dexterity"), "constitution": self._modifier("constitution")}
        stats |= {skill: self._modifier(ability) for skill, ability in _SKILLS.items()}
        for proficiency in self.node["proficiencies"].items():
            name = proficiency["proficiency"]["index"].text().removeprefix("skill-")
            if (name := "constitution" if name == "saving-throw-con" else name) in (*_SKILLS, "constitution"):
                stats[name] = proficiency["value"].number(low=-100, high=100)
        armour = self.node["armor_class"]
        # The first is the monster's own; later ones need a spell or another form.
        written = armour.items()[0]["value"].value if isinstance(armour.value, list) and armour.value else armour.value
        found = read_number(str(written))
        if (ac := self._checked("armor_class", written, found if abs(found or 0) <= 1_000 else None)) is not None:
            stats["ac"] = ac
        return stats

    def _attacks(self) -> int | None:
        multiattack = next((one for one in self.node["actions"].items() if one["multiattack_type"].value), Node(None))
        blows = [part for part in multiattack["actions"].items() if part["type"].text() in ("melee", "ranged")]
        return min(sum(read_points(str(blow["count"].value)) or 1 for blow in blows), 100) or None

    def _weapons(self, action: Node) -> list[Json]:
        """One for each way to use an attack: a spear is both thrust and thrown."""
        parts = [
            (part["from"]["options"].items() or [part])[0]["damage_dice"].text() for part in action["damage"].items()
        ]
        damage = read_dice("+".join(filter(None, parts)))
        if action["attack_bonus"].value is None or damage is None:
            return []
        bonus = round(action["attack_bonus"].number(low=-100, high=100))
        weapon = {"name": action["name"].text()[:120], "damage": damage, "bonus": bonus}
        reach, distance = (re.search(rf"{word} ([0-9]{{1,4}})\b", action["desc"].text()) for word in ("reach", "range"))
        weapons = []
        if reach or not distance:
            weapons.append({**weapon, "kind": "reach" if reach and int(reach[1]) > 5 else "melee"})
        if distance:
            weapons.append({**weapon, "kind": "ranged", "range": self.scale.convert(int(distance[1]), "ft")})
        return weapons
