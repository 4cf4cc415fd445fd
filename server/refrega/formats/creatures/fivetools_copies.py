"""Fills in the monsters of 5etools that are written as a `_copy` of another, with changes in `_mod`."""

from refrega.formats.creatures.stat_block import MOST_FEATURES
from refrega.formats.importing.nodes import Node
from refrega.model.records import Json

_LONGEST_CHAIN = 5


def with_copies_filled(monsters: list[Json]) -> list[Json]:
    """One whose original is not among them keeps its `_copy`."""
    by_name: dict[str, list[Json]] = {}
    for monster in monsters:
        by_name.setdefault(Node(monster)["name"].text().lower(), []).append(monster)
    return [_filled(monster, by_name, _LONGEST_CHAIN) for monster in monsters]


def _filled(monster: Json, by_name: dict[str, list[Json]], depth: int) -> Json:
    copy = Node(monster)["_copy"]
    if not (name := copy["name"].text()) or not depth:
        return monster
    source = copy["source"].text().lower()
    namesakes = (one for one in by_name.get(name.lower(), []) if one is not monster)
    original = next((one for one in namesakes if source in ("", Node(one)["source"].text().lower())), None)
    if original is None:
        return monster
    filled = _filled(original, by_name, depth - 1) | {key: value for key, value in monster.items() if key != "_copy"}
    whole = not (copy["_templates"].value or copy["_trait"].value)
    for key, changes in (copy["_mod"].value if isinstance(copy["_mod"].value, dict) else {}).items():
        for change in _as_list(changes)[:MOST_FEATURES]:
            if (changed := _changed(_as_list(filled.get(key)), Node(change))) is not None:
                filled[key] = changed[: MOST_FEATURES + 1]
            elif not _only_renames(Node(change)):
                whole = False
    if not whole:
        filled["variant"] = [*_as_list(filled.get("variant")), {"name": f"Further changes to {name}"}]
    return filled


def _changed(entries: list[Json], change: Node) -> list[Json] | None:
    """None for a change that is not made."""
    items, mode = _as_list(change["items"].value), change["mode"].text()
    if change.value == "remove":
        return []
    if mode in ("appendArr", "appendIfNotExistsArr", "insertArr"):
        return [*entries, *items]
    if mode == "prependArr":
        return [*items, *entries]
    if mode in ("replaceArr", "replaceOrAppendArr", "removeArr"):
        gone = _as_list(change.first("replace", "names").value or change["items"].value)[:MOST_FEATURES]
        kept = [one for one in entries if (Node(one)["name"].value or one) not in gone]
        if len(kept) < len(entries) or mode == "replaceOrAppendArr":
            return kept if mode == "removeArr" else [*kept, *items]
    return None


def _only_renames(change: Node) -> bool:
    """Most copies put their own name for "the goblin", which changes no number."""
    return change["mode"].text() == "replaceTxt" and change["replace"].text().lower().startswith("the ")


def _as_list(value: Json) -> list[Json]:
    return value if isinstance(value, list) else [] if value is None else [value]
