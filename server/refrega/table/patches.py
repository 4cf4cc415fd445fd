"""The operations that lead from one view to the next."""

from refrega.model.records import Json
from refrega.table.changes import as_patch, changes_between
from refrega.table.text import Written

# With more operations than this, a part that was compared ahead is sent whole.
_MOST_OPS = 1_000


class Comparer:
    """For one change of a table. Readers share most parts of their views, so each pair of parts is compared once."""

    def __init__(self) -> None:
        # Parts are known by their addresses, which stay theirs for as long as they are held here.
        self._compared: dict[tuple[str, int, int], tuple[Json, Json, list[Json]]] = {}

    def ops_between(self, old: Json, new: Json) -> list[Json]:
        """All but that of `seq`."""
        if old.keys() != new.keys():
            return as_patch(changes_between(old | {"seq": new["seq"]}, new))
        ops = []
        for name, part in new.items():
            if part is not (was := old[name]) and name != "seq":
                pair = (name, id(was), id(part))
                if pair not in self._compared:
                    self._compared[pair] = (was, part, [] if part == was else _ops_of(name, was, part))
                ops += self._compared[pair][2]
        return ops

    def compare_ahead(self, old: Json, new: Json) -> None:
        """Compares some parts of a view that is to come, and writes their operations' text. For a worker thread."""
        for name in new.keys() & old.keys():
            was, part = old[name], new[name]
            if (pair := (name, id(was), id(part))) not in self._compared:
                ops = _ops_of(name, was, part)
                if len(ops) > _MOST_OPS:
                    ops = [{"op": "replace", "path": f"/{name}", "value": part}]
                self._compared[pair] = (was, part, [Written(op) for op in ops])


def _ops_of(name: str, old: Json, new: Json) -> list[Json]:
    return as_patch(changes_between({name: old}, {name: new}))
