"""Monsters of 5e-bits and of Open5e: its API's versions 1 and 2, and its repository's files. They share most keys."""

from typing import Any

from refrega.formats.creatures.stat_block import (
    ABILITIES,
    BY_SHORT_NAME,
    SENSES,
    Feature,
    Section,
    StatBlock,
    attack_text,
    damage_text,
    save_text,
)
from refrega.formats.importing.nodes import Node
from refrega.formats.json_text import parse_json
from refrega.model.records import Json

_LISTS: dict[str, Section] = {
    "special_abilities": "trait",
    "traits": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
    "mythic_actions": "other",
    "lair_actions": "other",
}
_ACTION_TYPES: dict[str, Section] = {"BONUS_ACTION": "bonus", "REACTION": "reaction", "LEGENDARY_ACTION": "legendary"}


def is_database_monster(record: dict[str, Any]) -> bool:
    fields = record.get("fields")
    return bool({"hit_points", "armor_class"} & (fields if isinstance(fields, dict) else record).keys())


def read_database_monster(node: Node) -> StatBlock:
    node = _unwrapped(node)
    armour, speed = node["armor_class"], node["speed"].value
    trained = {one["proficiency"]["index"].text(): one["value"].value for one in node["proficiencies"].items()}
    saves = {ability: trained.get(f"saving-throw-{short}") for short, ability in BY_SHORT_NAME.items()}
    skills = {name.removeprefix("skill-"): bonus for name, bonus in trained.items()}
    return StatBlock(
        name=node["name"].text(),
        size=node.first("size.key", "size").value,
        kind=node.first("type.key", "type").text(),
        challenge=node.first("challenge_rating", "challenge_rating_decimal", "cr").value,
        hit_points=node["hit_points"].value,
        # The first is the monster's own; later ones need a spell or another form.
        armour=armour.items()[0]["value"].value if isinstance(armour.value, list) and armour.value else armour.value,
        initiative=node["initiative_bonus"].value,
        speeds=speed if isinstance(speed, dict) else str(speed or ""),
        scores={one: node.first(one, f"ability_scores.{one}", f"ability_score_{one}").value for one in ABILITIES},
        saves=saves | _given({one: node.first(f"{one}_save", f"saving_throws.{one}").value for one in ABILITIES}),
        skills=skills | _given(node["skills"].value) | _given(node["skill_bonuses"].value),
        senses=_senses(node),
        resists=_defences(node, "damage_resistances"),
        immune=f"{_defences(node, 'damage_immunities')}; {_defences(node, 'condition_immunities')}",
        vulnerable=_defences(node, "damage_vulnerabilities"),
        features=tuple(_feature(one, section) for key, section in _LISTS.items() for one in _list(node[key])),
    )


def _unwrapped(node: Node) -> Node:
    """The repository has each record under `fields`, and its lists as JSON in a string."""
    if not isinstance(fields := node["fields"].value, dict):
        return node
    packed = {key: value for key, value in fields.items() if key.endswith("_json") and isinstance(value, str) and value}
    return Node(fields | {key.removesuffix("_json"): parse_json(value) for key, value in packed.items()}, node.path)


def _given(values: Json) -> dict[str, Json]:
    return (
        {key.lower(): value for key, value in values.items() if value is not None} if isinstance(values, dict) else {}
    )


def _list(node: Node) -> list[Node]:
    """Open5e writes an empty text for an empty list."""
    return node.items() if node.value else []


def _senses(node: Node) -> str:
    ranges = {sense: node.first(f"senses.{sense}", f"{sense}_range").value for sense in SENSES}
    return node["senses"].text() or ", ".join(
        f"{sense} {str(feet).removesuffix('.0')} ft" for sense, feet in ranges.items() if feet
    )


def _defences(node: Node, key: str) -> str:
    holder = node["resistances_and_immunities"] if node["resistances_and_immunities"].value else node
    if shown := holder[f"{key}_display"].text() or holder[key].text():
        return shown
    return "; ".join(one.text() or one["name"].text() for one in _list(holder[key]))


def _feature(node: Node, section: Section) -> Feature:
    section = _ACTION_TYPES.get(node["action_type"].text(), section)
    name = node["name"].text() + _limit(node["usage"] if node["usage"].value else node["usage_limits"])
    if section == "legendary" and node["legendary_action_cost"].value:
        name += f" (Costs {node['legendary_action_cost'].value} Actions)"
    if node["multiattack_type"].value:
        return Feature(section, "Multiattack", node["desc"].text(), _routines(node))
    return Feature(section, name, node["desc"].text(), _numbers(node))


def _limit(usage: Node) -> str:
    kind, number = usage["type"].text().lower(), usage.first("min_value", "times", "param").value
    if "rest" in kind:
        return " (Recharges after a Short Rest)"
    return f" ({number}/Day)" if "day" in kind else f" (Recharge {number})" if "recharge" in kind else ""


def _routines(node: Node) -> str:
    choices = [one["items"].items() or [one] for one in node["action_options"]["from"]["options"].items()]
    return " or ".join(
        " and ".join(
            f"{blow['count'].value} {blow['action_name'].text() or blow['type'].text()} attacks"
            for blow in blows
            if blow["type"].text() != "ability"
        )
        for blows in choices or [node["actions"].items()]
    )


def _numbers(node: Node) -> str:
    """The action in the books' words, from its numbers."""
    parts = [(one["from"]["options"].items() or [one])[0] for one in _list(node["damage"])]
    bonus = node["damage_bonus"].number(0)
    dice = node["damage_dice"].text() and node["damage_dice"].text() + (f"{bonus:+.0f}" if bonus else "")
    damage = damage_text([(dice, ""), *(_damage(part) for part in parts if not part["dc"].value)])
    saves = [_save(part["dc"], damage_text([_damage(part)])) for part in parts if part["dc"].value]
    # The description may still have the distances.
    aim = node["desc"].text().partition("Hit:")[0]
    # Open5e gives a breath an attack bonus of 0.
    if node["attack_bonus"].value is not None and not node["dc"].value and "saving throw" not in aim:
        return " ".join([attack_text(node["attack_bonus"].number(low=-100, high=100), aim, damage), *saves])
    return f"{aim} {_save(node['dc'], damage)}" if node["dc"].value and damage else ""


def _damage(part: Node) -> tuple[str, str]:
    return part["damage_dice"].text(), part["damage_type"]["index"].text()


def _save(node: Node, damage: str) -> str:
    halves = node["success_type"].text() == "half"
    return save_text(node["dc_value"].number(10), node["dc_type"]["index"].text(), damage, halves=halves)
