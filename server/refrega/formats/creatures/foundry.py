"""Actors of Foundry's dnd5e system. An export holds only what was typed in, so the totals are worked out here."""

from typing import Any

from refrega.formats.creatures.foundry_items import Wielder, feet, formula_number, read_item, spell_list
from refrega.formats.creatures.stat_block import BY_SHORT_NAME, GAITS, SENSES, StatBlock, proficiency_at
from refrega.formats.importing.nodes import Node
from refrega.formats.rosters.cells import read_number
from refrega.model.records import replace

_SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
_SKILLS = {
    "ste": ("stealth", "dex"),
    "acr": ("acrobatics", "dex"),
    "ath": ("athletics", "str"),
    "prc": ("perception", "wis"),
}
# The base of an armour class without armour, and the abilities that add to it.
_UNARMOURED = {
    "mage": (13, ("dex",)),
    "draconic": (13, ("dex",)),
    "unarmoredMonk": (10, ("dex", "wis")),
    "unarmoredBarb": (10, ("dex", "con")),
}
_MOST_DEXTERITY = {"light": 99, "medium": 2, "heavy": 0}
_PHYSICAL = ("bludgeoning", "piercing", "slashing")


def is_foundry_actor(record: dict[str, Any]) -> bool:
    return _system(Node(record))["attributes"]["hp"].value is not None


def _system(node: Node) -> Node:
    """Before Foundry 10 it was called `data`."""
    return node["system"] if node["system"].value else node["data"]


def read_foundry_actor(node: Node) -> StatBlock:
    system = _system(node)
    attributes, traits = system["attributes"], system["traits"]
    items = [(item["name"].text(), item["type"].text(), _system(item)) for item in node["items"].items()]
    levels = round(sum(item["levels"].number(1, low=0, high=30) for _, kind, item in items if kind == "class"))
    scores = {short: system["abilities"][short]["value"].number(10, low=0, high=100) for short in BY_SHORT_NAME}
    modifiers = {short: int(score - 10) // 2 for short, score in scores.items()}
    proficiency = proficiency_at(levels or int(read_number(str(system["details"]["cr"].value)) or 0))
    item_names = {item["_id"].text(): item["name"].text() for item in node["items"].items()}
    wielder = Wielder(modifiers, proficiency, attributes["spellcasting"].text(), item_names)

    def trained(short: str, degree: Node) -> int:
        return modifiers[short] + int(degree.number(0, low=0, high=2) * proficiency)

    spells = [(name, item) for name, kind, item in items if kind == "spell"]
    features = [read_item(name, item, wielder) for name, kind, item in items if kind in ("weapon", "feat")]
    casting = [one for one in features if "Spellcasting" in one.name]
    features = [one for one in features if one not in casting]
    # A monster of 2024 casts by an action, whose text has the uses. Its spells as items have none.
    if spells and not any(one.section == "action" and "Day" in one.text for one in casting):
        features.append(spell_list(spells, system, wielder, levels))
    else:
        ability = BY_SHORT_NAME.get(wielder.casts_with, "")
        features += [replace(one, text=f"With {ability}. {one.text}") for one in casting]
    movement, senses = attributes["movement"], attributes["senses"]
    return StatBlock(
        name=node["name"].text(),
        size=_SIZES.get(traits["size"].text(), traits["size"].value),
        kind=system.first("details.type.value", "details.type").text(),
        challenge=system["details"]["cr"].value,
        hit_points=attributes.first("hp.max", "hp.value").value,
        armour=_armour(attributes["ac"], [item for _, kind, item in items if kind == "equipment"], wielder),
        initiative=modifiers["dex"] + (formula_number(attributes["init"]["bonus"].value, wielder) or 0),
        speeds={gait: feet(movement[gait], movement["units"]) for gait in GAITS},
        scores={ability: scores[short] for short, ability in BY_SHORT_NAME.items()},
        saves={name: trained(short, system["abilities"][short]["proficient"]) for short, name in BY_SHORT_NAME.items()},
        skills={name: trained(short, system["skills"][key]["value"]) for key, (name, short) in _SKILLS.items()},
        senses=", ".join(
            f"{one} {feet(senses.first(f'ranges.{one}', one), senses['units']) or 0} ft" for one in SENSES
        ),
        resists=_defences(traits["dr"]),
        immune=f"{_defences(traits['di'])}; {_defences(traits['ci'])}",
        vulnerable=_defences(traits["dv"]),
        legendary_uses=round(system["resources"]["legact"]["max"].number(0, low=0, high=100)) or 3,
        features=tuple(features),
        is_character=node["type"].text() == "character",
    )


def _armour(ac: Node, equipment: list[Node], wielder: Wielder) -> float | str | None:
    """A formula that cannot be worked out is handed on as it is, to be reported."""
    method, dexterity = ac["calc"].text(), wielder.modifiers["dex"]
    worn = {
        item.first("type.value", "armor.type").text(): item["armor"] for item in equipment if item["equipped"].flag()
    }
    values = {kind: armour["value"].number(0) + armour["magicalBonus"].number(0) for kind, armour in worn.items()}
    shield = values.get("shield", 0)
    if method in ("", "flat", "natural"):
        flat = read_number(str(ac.first("flat", "value").value))
        return flat and flat + (shield if method == "natural" else 0)
    if method == "custom":
        total = formula_number(ac["formula"].value, wielder)
        return f"= {ac['formula'].text()}" if total is None else total + shield
    for kind in (kind for kind in _MOST_DEXTERITY if kind in worn and method == "default"):
        most = worn[kind]["dex"].number(_MOST_DEXTERITY[kind])
        return values[kind] + (0 if kind == "heavy" else min(dexterity, most)) + shield
    base, abilities = _UNARMOURED.get(method, (10, ("dex",)))
    return base + sum(wielder.modifiers[short] for short in abilities) + shield


def _defences(trait: Node) -> str:
    names = [one.text() for one in trait["value"].items()]
    if trait["bypasses"].value or "physical" in names:
        physical = [name for name in _PHYSICAL if name in names or "physical" in names]
        names.append(f"{', '.join(physical)} from nonmagical attacks")
    return "; ".join([*names, trait["custom"].text()])
