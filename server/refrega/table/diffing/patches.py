"""The patch that leads from one view to the next."""

from typing import NamedTuple

from refrega.model.records import Json
from refrega.table.diffing.changes import as_patch, changes_between
from refrega.table.diffing.json_text import Written, to_text_in_slices

# With more operations than this, a part is sent whole.
_MOST_OPS = 1_000


class _Difference(NamedTuple):
    """`text` is the JSON of `ops`, less the brackets. The parts are kept so that Python cannot reuse their ids."""

    old: Json
    new: Json
    ops: list[Json]
    text: str


class Comparer:
    """For one change of a table. Readers share most parts of their views, so each pair is compared and written once."""

    def __init__(self) -> None:
        self._compared: dict[tuple[str, int, int], _Difference] = {}

    def patch_between(self, old: Json, new: Json) -> Written | None:
        """None if nothing but `seq` differs."""
        prev, seq = old["seq"], new["seq"]
        if old.keys() == new.keys():
            changed = [name for name, part in new.items() if part is not old[name] and name != "seq"]
            found = [each for name in changed if (each := self._difference(name, old[name], new[name])).ops]
        else:
            ops = as_patch(changes_between(old | {"seq": seq}, new))
            found = [_Difference(old, new, ops, to_text_in_slices(ops)[1:-1])]
        if not found:
            return None
        found.append(self._difference("seq", prev, seq))
        patch = {"prev": prev, "seq": seq, "ops": [op for each in found for op in each.ops]}
        texts = ",".join([each.text for each in found if each.ops])
        return Written(patch, f'{{"prev":{prev},"seq":{seq},"ops":[{texts}]}}')

    def _difference(self, name: str, old: Json, new: Json) -> _Difference:
        if (pair := (name, id(old), id(new))) not in self._compared:
            ops = [] if new == old else _ops_of(name, old, new)
            if len(ops) > _MOST_OPS:
                ops = [{"op": "replace", "path": f"/{name}", "value": new}]
            self._compared[pair] = _Difference(old, new, ops, to_text_in_slices(ops)[1:-1] if ops else "")
        return self._compared[pair]


def _ops_of(name: str, old: Json, new: Json) -> list[Json]:
    return as_patch(changes_between({name: old}, {name: new}))
