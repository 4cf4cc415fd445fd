"""Words a Foundry actor's weapons, features and spells as a stat block would.

From version 4 of dnd5e an item's numbers are in its `activities`; before, they were on the item itself.
"""

import html
import re
from collections.abc import Mapping

from refrega.formats.creatures.stat_block import (
    BY_SHORT_NAME,
    LONGEST_TEXT,
    Feature,
    Section,
    attack_text,
    damage_text,
    save_text,
)
from refrega.formats.importing.nodes import Node
from refrega.formats.rosters.cells import read_number
from refrega.formats.rosters.speeds import METRES_PER_FOOT
from refrega.model.records import Json, frozen

_SECTIONS: dict[str, Section] = {"action": "action", "bonus": "bonus", "reaction": "reaction", "legendary": "legendary"}
_LINK = re.compile(r"(?:\[\[([^\[\]]*)\]\]|[@&]\w+\[([^\[\]]*)\])(?:\{([^{}]*)\})?")
_AREAS = {"cone": "cone", "line": "line", "sphere": "radius", "radius": "radius", "cylinder": "radius"}


@frozen
class Wielder:
    """Abilities go by their short names. `casts_with` is one of them, or empty. `item_names` are by id."""

    modifiers: Mapping[str, int]
    proficiency: int
    casts_with: str
    item_names: Mapping[str, str]

    def modifier(self, ability: str) -> int:
        return self.modifiers.get(self.casts_with if ability in ("spell", "spellcasting") else ability, 0)


def feet(length: Node, units: Node) -> int | None:
    number = read_number(str(length.value))
    return None if number is None else round(min(number, 1e6) / (METRES_PER_FOOT if units.text() == "m" else 1))


def formula_number(written: Json, wielder: Wielder) -> int | None:
    """The value of a sum such as "13 + @abilities.dex.mod". None for anything else."""
    text = _with_numbers(str(written or 0), wielder, 0)
    return sum(map(int, re.findall(r"[-+]?[0-9]+", text))) if re.fullmatch(r"(?:(?:^|[-+])[0-9]{1,4})+", text) else None


def _with_numbers(formula: str, wielder: Wielder, modifier: int) -> str:
    text = re.sub(r"@abilities\.(\w+)\.mod", lambda found: str(wielder.modifier(found[1])), formula[:200])
    text = text.replace("@mod", str(modifier)).replace("@prof", str(wielder.proficiency))
    return re.sub(r"\[\w*\]| ", "", text).replace("+-", "-").replace("++", "+").removesuffix("+0")


def read_item(name: str, item: Node, wielder: Wielder) -> Feature:
    found = _Item(item, wielder)
    activation = found.either("activation.type").text()
    section = _SECTIONS.get(activation, "other" if activation in ("lair", "mythic") else "trait")
    price = round(found.either("activation.value", "activation.cost").number(1))
    name += found.limit() + (f" (Costs {price} Actions)" if section == "legendary" else "")
    if found.is_attack():
        return Feature(section, name, found.attack())
    return Feature(section, name, f"{found.area()} {found.description()}".strip(), f"{found.area()} {found.save()}")


class _Item:
    def __init__(self, item: Node, wielder: Wielder) -> None:
        self.item, self.wielder = item, wielder
        activities = list(item["activities"].members().values())
        self.saving = next((one for one in activities if one["type"].text() == "save"), item)
        attacking = [one for one in activities if one["type"].text() == "attack"]
        self.activity = (attacking or ([self.saving] if self.saving is not item else activities) or [item])[0]

    def either(self, *paths: str) -> Node:
        """The activity's value, or else the item's."""
        own = self.activity.first(*paths)
        return own if own.value not in (None, "", []) else self.item.first(*paths)

    def is_attack(self) -> bool:
        return self.activity["type"].text() == "attack" or self.item["actionType"].text().endswith("ak")

    def limit(self) -> str:
        recovery = self.either("uses.recovery").head()
        period = recovery["period"].text() or self.item["uses"]["per"].text()
        if roll := self.item["recharge"]["value"].value or (period == "recharge" and recovery["formula"].value):
            return f" (Recharge {roll})"
        if period == "sr":
            return " (Recharges after a Short Rest)"
        return f" ({self.either('uses.max').value}/Day)" if period in ("day", "lr", "dawn") else ""

    def attack(self) -> str:
        """The numbers are Foundry's own, since a description is not updated with them. It adds what follows a hit."""
        span, properties = self.item["range"], self._properties()
        near, far, reach = (feet(span[key], span["units"]) for key in ("value", "long", "reach"))
        near = near or feet(self.activity["range"]["value"], self.activity["range"]["units"])
        is_ranged = self.either("attack.type.value", "actionType").text().startswith("r")
        is_ranged |= self.item["type"]["value"].text().endswith("R")
        is_shot = bool(near and (is_ranged or far or (reach and near > reach)))
        distances = "" if is_ranged else f"reach {reach or (not is_shot and near) or 5} ft."
        distances += f" range {near}{f'/{far}' if far else ''} ft." if is_shot else ""
        abilities = ("str", "dex") if "fin" in properties else ("dex",) if is_ranged else ("str",)
        named = self.either("attack.ability", "ability").text()
        modifier = self.wielder.modifier(named) if named else max(map(self.wielder.modifier, abilities))
        magic = round(self.item["magicalBonus"].number(0))
        bonus = formula_number(self.either("attack.bonus", "attackBonus").value, self.wielder) or 0
        if not self.either("attack.flat").flag():
            bonus += modifier + magic + self.wielder.proficiency * self.item["proficient"].flag(default=True)
        # The system's own monsters end with a line for the chat, which is no rule.
        written = re.sub(r"\nThe [^\n.]{1,80} attacks with its [^\n.]{1,80}\.$", "", self.description())
        after = re.search(r"Hit: ?(?:[0-9][^.]*?(, and .*|\.\s.*)|([A-Z].*))", written, re.DOTALL)
        damage = self._damage(self.activity, modifier, magic)
        text = attack_text(bonus, distances, damage).removesuffix(".")
        return text + (after[1] or f"{'. ' if damage else ''}{after[2]}" if after else ".")

    def area(self) -> str:
        template = self.saving["target"]["template"] if self.saving is not self.item else self.item["target"]
        size, width = (feet(one, template["units"]) for one in (template.first("size", "value"), template["width"]))
        shape = _AREAS.get(template["type"].text())
        if shape and size:
            return f"{size}-foot {shape}{f', {width} feet wide' if width and shape == 'line' else ''}."
        distance = feet(self.saving["range"]["value"], self.saving["range"]["units"])
        return f"A target within {distance} feet." if distance and self.saving is not self.item else ""

    def save(self) -> str:
        halves = self.saving["damage"]["onSave"].text() != "none"
        damage = self._damage(self.saving, 0, 0)
        return save_text(self._dc(), self._save_ability(), damage, halves=halves) if self._save_ability() else ""

    def description(self) -> str:
        written = self.item["description"]["value"].text()[: 4 * LONGEST_TEXT]
        text = html.unescape(re.sub(r"<[^<>]*>", "", re.sub(r"</p>|</li>|<br ?/?>", "\n", written)))
        return re.sub(r"\n\s+", "\n", _LINK.sub(self._link_text, text)).replace("damage damage", "damage").strip()

    def _link_text(self, link: re.Match[str]) -> str:
        inline, reference, label = link[1] or "", link[2] or "", link[3]
        if inline.startswith("/damage"):
            dice, kind = re.search(r"[0-9]+d[0-9]+(?: ?[-+] ?[0-9]+)?", inline), re.search(r"type=(\w+)", inline)
            if "extended" in inline:
                return "Hit: 0 damage"
            return damage_text([(dice[0], kind[1] if kind else "")]) if dice else self._damage(self.saving, 0, 0)
        if inline.startswith("/save") and not label:
            dc, short = re.search(r"(?:dc=| )([0-9]+)", inline), re.search(rf"\b({'|'.join(BY_SHORT_NAME)})", inline)
            ability = BY_SHORT_NAME.get(short[1] if short else self._save_ability(), "")
            return f"DC {dc[1] if dc else self._dc()} {ability.title()}{' saving throw' * ('long' in inline)}"
        if "save.dc" in inline:
            return str(self._dc())
        if inline.startswith("/item .") and not label:
            return self.wielder.item_names.get(inline.split()[1].removeprefix("."), "")
        if "@name" in inline:
            return "creature"
        return label or re.sub(r"^/(?:r|roll|item) |^(?:lookup|/).*| \w+=.*|^\w+=", "", inline or reference)

    def _properties(self) -> list[Json]:
        written = self.item["properties"].value
        return (
            [key for key in written if written[key]]
            if isinstance(written, dict)
            else [one.value for one in self.item["properties"].items()]
        )

    def _save_ability(self) -> str:
        return self.saving["save"]["ability"].head().text()

    def _dc(self) -> int:
        save = self.saving["save"]
        ability = save.first("dc.calculation", "scaling").text()
        flat = formula_number(save.first("dc.formula", "dc").value, self.wielder)
        if flat and ability in ("", "flat"):
            return flat
        return 8 + self.wielder.proficiency + self.wielder.modifier(ability)

    def _damage(self, source: Node, modifier: int, magic: int) -> str:
        parts = [_part(one) for one in source["damage"]["parts"].items()]
        base, kind = _part(self.item["damage"]["base"])
        if base and source["type"].text() == "attack" and source["damage"]["includeBase"].flag(default=True):
            parts.insert(0, (base if "@mod" in base or "d" not in base else f"{base}+@mod", kind))
        if parts and magic:
            parts[0] = (f"{parts[0][0]}+{magic}", parts[0][1])
        return damage_text((_with_numbers(dice, self.wielder, modifier), kind) for dice, kind in parts)


def _part(node: Node) -> tuple[str, str]:
    """The formula and the type of one part of the damage."""
    if isinstance(node.value, list):
        formula, kind, *_ = (*(one.text() for one in node.items()), "", "")
        return formula, kind
    dice = f"{node['number'].value or 1}d{node['denomination'].value}" if node["denomination"].value else ""
    formula = "+".join(filter(None, [dice, node["bonus"].text()]))
    kind = next((one.text() for one in node["types"].items()), "")
    return node["custom"]["formula"].text() if node["custom"]["enabled"].flag() else formula, kind


def spell_list(spells: list[tuple[str, Node]], system: Node, wielder: Wielder, levels: int) -> Feature:
    lists: dict[str, list[str]] = {}
    for name, spell in spells:
        level, uses = round(spell["level"].number(0)), spell["uses"]["max"].value
        if level and spell.first("preparation.mode", "method").text() not in ("innate", "atwill"):
            slots = system["spells"][f"spell{level}"].first("override", "max", "value").number(0, low=0, high=9)
            heading = f"{level}th level ({max(slots, 1):.0f} slots)"
        else:
            heading = f"{uses}/day" if str(uses) in list("123456789") else "At will"
        lists.setdefault(heading, []).append(name)
    level = levels or round(system.first("attributes.spell.level", "details.spellLevel").number(0))
    opening = f"A {level}th-level spellcaster, with {BY_SHORT_NAME.get(wielder.casts_with, '')}."
    return Feature(
        "trait", "Spellcasting", "\n".join([opening, *(f"{key}: {', '.join(names)}" for key, names in lists.items())])
    )
