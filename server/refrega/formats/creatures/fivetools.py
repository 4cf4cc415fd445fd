"""Monsters of 5etools, whose prose carries tags such as `{@hit 4}`."""

import re
from typing import Any

from refrega.formats.creatures.stat_block import BY_SHORT_NAME, GAITS, LONGEST_TEXT, Feature, Section, StatBlock
from refrega.formats.importing.nodes import Node

_SIZES = {"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}
_LISTS: dict[str, Section] = {
    "trait": "trait",
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
    "mythic": "other",
    "variant": "other",
}
_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_WORDING = {
    "atk": "Attack:",
    "atkr": "Attack Roll:",
    "h": "Hit: ",
    "dc": "DC {}",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
}
_DEEPEST_TAGS = 3


def is_fivetools_monster(record: dict[str, Any]) -> bool:
    return "_copy" in record or (isinstance(record.get("hp"), dict) and bool({"ac", "size", "str"} & record.keys()))


def read_fivetools_monster(node: Node) -> StatBlock:
    size, armour, speed = node["size"].head().text(), node["ac"].head(), node["speed"]
    features = [_feature(one, section) for key, section in _LISTS.items() for one in node[key].items()]
    return StatBlock(
        name=node["name"].text(),
        size=_SIZES.get(size, size),
        kind=_text(node.first("type.type", "type")),
        challenge=node.first("cr.cr", "cr").value,
        hit_points=node.first("hp.average", "hp.formula", "hp.special").value,
        armour=armour.first("ac", "special").value if isinstance(armour.value, dict) else armour.value,
        speeds={gait: speed.first(f"{gait}.number", gait).value for gait in GAITS}
        if isinstance(speed.value, dict)
        else str(speed.value or ""),
        scores={ability: node[short].value for short, ability in BY_SHORT_NAME.items()},
        saves={ability: node["save"][short].value for short, ability in BY_SHORT_NAME.items()},
        skills=node["skill"].value if isinstance(node["skill"].value, dict) else {},
        senses=_text(node["senses"]),
        resists=_defences(node, "resist"),
        immune=f"{_defences(node, 'immune')}; {_defences(node, 'conditionImmune')}",
        vulnerable=_defences(node, "vulnerable"),
        legendary_uses=round(node["legendaryActions"].number(3, low=0, high=100)),
        features=(*features, *map(_spellcasting, node["spellcasting"].items())),
        missing_original=node["_copy"]["name"].text(),
    )


def _untagged(tag: re.Match[str]) -> str:
    kind, (shown, *_) = tag[1], tag[2].split("|")
    if kind == "hit":
        return f"{shown if shown.startswith(('+', '-')) else f'+{shown}'} "
    if kind == "recharge":
        return f"(Recharge {shown or 6})"
    if kind == "actSave":
        return f"{BY_SHORT_NAME.get(shown, shown).title()} Saving Throw:"
    return _WORDING.get(kind, "{}").format(shown)


def _text(node: Node) -> str:
    """Entries nest. A named one gets a line of its own, as a book gives it."""
    if isinstance(node.value, list):
        return "\n".join(map(_text, node.items()))[:LONGEST_TEXT]
    if isinstance(node.value, dict):
        name, body = _text(node["name"]), _text(node.first("entries", "entry", "items", "choose"))
        return f"{name.rstrip('.')}. {body}" if name else body
    text = node.text()[:LONGEST_TEXT]
    for _ in range(_DEEPEST_TAGS):
        text = _TAG.sub(_untagged, text)
    return text.replace("  ", " ").replace(" ,", ",")


def _feature(node: Node, section: Section) -> Feature:
    return Feature(section, _text(node["name"]), _text(node["entries"]))


def _defences(node: Node, key: str) -> str:
    return "; ".join(one.text() or f"{_text(one[key])} {one['note'].text()}" for one in node[key].items())


def _spellcasting(node: Node) -> Feature:
    lists = {"At will": node["will"]} | {f"{times[:1]}/day": one for times, one in node["daily"].members().items()}
    for level, one in node["spells"].members().items():
        lists["Cantrips" if level == "0" else f"{level}th level ({one['slots'].value or 1} slots)"] = one["spells"]
    lines = [f"{heading}: {', '.join(map(_text, one.items()))}" for heading, one in lists.items() if one.value]
    name = _text(node["name"])
    return Feature(
        "trait",
        name if "Spellcasting" in name else f"Spellcasting: {name}",
        "\n".join([_text(node["headerEntries"]), *lines]),
    )
