"""The differences between two JSON documents: what the journal stores, undo reverses and patches carry.

Documents are never changed in place. Parts that two documents share are skipped by identity, so the work is in
proportion to what changed.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import is_
from typing import Literal, NamedTuple

from refrega.model.records import Json
from refrega.model.revisions import swapped_keys

Path = Sequence[str | int]
_ARRAYS = (list, tuple)
_CONTAINERS = (dict, *_ARRAYS)


class Change(NamedTuple):
    """One operation of a JSON Patch that also knows what it overwrote, and so can be reversed."""

    op: Literal["add", "remove", "replace"]
    path: Path
    before: Json
    after: Json


def changes_between(old: Json, new: Json, path: Path = ()) -> list[Change]:
    """`path` says where the two lie, if they are parts of documents."""
    found: list[Change] = []
    _compare(old, new, path, found)
    return found


def reverse(changes: Sequence[Change]) -> list[Change]:
    return [
        Change("add" if op == "remove" else "remove" if op == "add" else op, path, after, before)
        for op, path, before, after in reversed(changes)
    ]


def as_patch(changes: Iterable[Change]) -> list[Json]:
    """The operations of RFC 6902."""
    return [
        {"op": op, "path": _pointer(*path)} if op == "remove" else {"op": op, "path": _pointer(*path), "value": after}
        for op, path, _, after in changes
    ]


def apply(document: Json, changes: Iterable[Change]) -> Json:
    """A changed copy that shares all else with the document.

    Raises `LookupError` if a change does not find what it once overwrote.
    """
    copies: dict[int, Json] = {}

    def copy_of(part: Json) -> Json:
        if not isinstance(part, _CONTAINERS):
            raise LookupError(part)
        part = dict(part) if isinstance(part, dict) else list(part)
        copies[id(part)] = part
        return part

    holder = [document]
    for op, path, before, after in changes:
        parent: Json = holder
        last: Json = 0
        for step in path:
            if id(part := parent[last]) not in copies:
                part = parent[last] = copy_of(part)
            parent, last = part, step
        if isinstance(parent, list) != isinstance(last, int) or (op != "add" and parent[last] != before):
            raise LookupError(last)
        if op == "remove":
            del parent[last]
        elif op == "add" and isinstance(parent, list):
            parent.insert(last, after)
        else:
            parent[last] = after
    return holder[0]


@lru_cache(maxsize=1_024)
def _pointer(*path: str | int) -> str:
    return "".join(["/" + str(step).replace("~", "~0").replace("/", "~1") for step in path])


def _compare(old: Json, new: Json, path: Path, found: list[Change]) -> None:
    if isinstance(old, dict) and isinstance(new, dict):
        _compare_objects(old, new, path, found)
    elif isinstance(old, _ARRAYS) and isinstance(new, _ARRAYS):
        _compare_arrays(old, new, path, found)
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        found.append(Change("replace", path, old, new))


def _compare_objects(old: Json, new: Json, path: Path, found: list[Change]) -> None:
    swapped = swapped_keys(old, new)
    for key in new if swapped is None else swapped:
        if key not in old:
            found.append(Change("add", (*path, key), None, new[key]))
        elif old[key] is not new[key]:
            _compare(old[key], new[key], (*path, key), found)
    if swapped is None and not old.keys() <= new.keys():
        found.extend(Change("remove", (*path, key), value, None) for key, value in old.items() if key not in new)


def _compare_arrays(old: Json, new: Json, path: Path, found: list[Change]) -> None:
    if not (old and new and isinstance(new[0], _CONTAINERS)):  # A point or a list of ids goes as a whole.
        if list(old) != list(new):
            found.append(Change("replace", path, old, new))
        return
    if len(old) == len(new) > 1 and old[1] is new[0] and all(map(is_, old[2:], new[1:])):  # A full log takes an entry.
        found += Change("remove", (*path, 0), old[0], None), Change("add", (*path, len(new) - 1), None, new[-1])
        return
    # An item that both arrays hold stays where it is. Between those, items are compared in pairs, added or removed.
    in_old, in_new = set(map(id, old)), set(map(id, new))
    if in_old.isdisjoint(in_new) and len(old) != len(new):
        in_old, in_new, old = _match_by_value(old, new)
    taken = 0
    for index, item in enumerate(new):
        while taken < len(old) and id(item) in in_old and id(old[taken]) not in in_new:
            found.append(Change("remove", (*path, index), old[taken], None))
            taken += 1
        if taken == len(old) or (id(old[taken]) in in_new and id(item) not in in_old):
            found.append(Change("add", (*path, index), None, item))
            continue
        if old[taken] is not item:
            _compare(old[taken], item, (*path, index), found)
        taken += 1
    found.extend(Change("remove", (*path, len(new)), item, None) for item in old[taken:])


def _match_by_value(old: Json, new: Json) -> tuple[set[int], set[int], list[Json]]:
    """For an array that was rebuilt: replaces each old item by the equal new one, so that they match by identity."""
    twins = {repr(item): item for item in new}
    matched = [twins.get(repr(item), item) for item in old]
    return set(map(id, matched)), set(map(id, new)), matched
