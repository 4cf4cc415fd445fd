"""The patch that leads from one view to the next."""

from collections.abc import Hashable
from typing import NamedTuple

from refrega.model.records import Json
from refrega.model.revisions import swapped_keys
from refrega.table.diffing.changes import as_patch, changes_between
from refrega.table.diffing.json_text import Written, to_text_in_slices

# With more operations than this, a part is sent whole.
_MOST_OPS = 1_000


class _Difference(NamedTuple):
    """`text` is the JSON of `ops`, less the brackets."""

    ops: list[Json]
    text: str


class Comparer:
    """For one change of a table. Readers share most parts of their views, so each pair is compared and written once.

    It tells parts apart by their ids, so the views must outlive it.
    """

    def __init__(self) -> None:
        self._compared: dict[Hashable, _Difference] = {}
        self._patches: dict[Hashable, Written | None] = {}

    def patch_between(self, old: Json, new: Json) -> Written | None:
        """None if nothing but `seq` differs. Readers whose views changed alike get the very same patch."""
        prev, seq = old["seq"], new["seq"]
        if (changed := swapped_keys(old, new)) is None:
            return _patch(prev, seq, [_difference(as_patch(changes_between(old | {"seq": seq}, new)))])
        key = (prev, *changed, *map(id, map(old.get, changed)), *map(id, map(new.get, changed)))
        if key not in self._patches:
            parts = [self._compare(name, old[name], new[name]) for name in changed if name != "seq"]
            self._patches[key] = _patch(prev, seq, parts)
        return self._patches[key]

    def _compare(self, name: str, old: Json, new: Json) -> _Difference:
        if (key := (name, id(old), id(new))) not in self._compared:
            ops = as_patch(changes_between(old, new, (name,)))
            if len(ops) > _MOST_OPS:
                ops = [{"op": "replace", "path": f"/{name}", "value": new}]
            self._compared[key] = _difference(ops)
        return self._compared[key]


def _difference(ops: list[Json]) -> _Difference:
    return _Difference(ops, to_text_in_slices(ops)[1:-1] if ops else "")


def _patch(prev: int, seq: int, parts: list[_Difference]) -> Written | None:
    if not (ops := [op for part in parts for op in part.ops]):
        return None
    texts = [part.text for part in parts if part.ops]
    if seq != prev:
        ops.append({"op": "replace", "path": "/seq", "value": seq})
        texts.append(f'{{"op":"replace","path":"/seq","value":{seq}}}')
    return Written({"prev": prev, "seq": seq, "ops": ops}, f'{{"prev":{prev},"seq":{seq},"ops":[{",".join(texts)}]}}')
