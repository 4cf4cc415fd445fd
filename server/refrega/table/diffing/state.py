"""An encounter together with its JSON in the save schema, each kept in step with the other part by part."""

from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from typing import Any, NamedTuple

from refrega.formats.derive import dump, load
from refrega.model.encounter import Encounter
from refrega.model.errors import TooMuchError
from refrega.model.map import Map
from refrega.model.records import Declared, Json, Size, declared, replace, swapped_keys
from refrega.model.words import N_
from refrega.table.diffing.changes import Change, apply


class State(NamedTuple):
    """Going from one state to the next costs in proportion to what changed, and shares everything else."""

    encounter: Encounter
    document: Json

    @classmethod
    def of(cls, encounter: Encounter) -> "State":
        return cls(encounter, dump(encounter))

    @classmethod
    def read(cls, document: Json) -> "State":
        return cls(load(Encounter, document), document)

    def check(self) -> None:
        """Raises `MalformedError` if the document could not be read back."""
        load(Encounter, self.document)

    def become(self, encounter: Encounter) -> "State":
        """Raises `MalformedError` if a new value could not be read back, so that no save can fail to open."""
        return State(encounter, _save_record(encounter, self.encounter, self.document, ""))

    def changed_by(self, changes: Sequence[Change]) -> "State":
        return self.reread(apply(self.document, changes))

    def reread(self, document: Json) -> "State":
        """Like `read`, but only the parts that this state does not share with the document are read."""
        return State(_read_record(document, self.document, self.encounter), document)


def _save_record(new: Any, old: Any, saved: Json, where: str) -> Json:
    if new is old:
        return saved
    result = dict(saved)
    before = vars(old)
    after = vars(new)
    for name, field in declared(type(new)).items():
        if name not in saved:  # The field is newer than the save.
            result[name] = dump(after[name])
        elif after[name] is not before[name]:
            result[name] = _save_field(field, after[name], before[name], saved[name], f"{where}.{name}".lstrip("."))
    return result


def _save_field(field: Declared, new: Any, old: Any, saved: Json, where: str) -> Json:
    if is_dataclass(new) and type(new) is type(old):
        return _save_record(new, old, saved, where)
    if isinstance(new, Mapping | tuple) and (size := field.mark(Size)) and len(new) > size.most:
        raise TooMuchError(N_("{field}: the limit is {most} items."), field=where, most=size.most)
    if isinstance(new, Mapping) and isinstance(old, Mapping):
        return _save_mapping(field, new, old, saved, where)
    if isinstance(new, tuple) and isinstance(old, tuple) and new and is_dataclass(new[0]):
        known = dict(zip(map(id, old), saved, strict=True))
        return [known.get(id(item)) or _checked(type(item), item, where) for item in new]
    return _checked(field.hint, new, where)


def _save_mapping(field: Declared, new: Any, old: Any, saved: Json, where: str) -> Json:
    result = dict(saved)
    fresh = {}
    swapped = swapped_keys(old, new)
    for key in _added_or_changed(old, new) if swapped is None else swapped:
        if is_dataclass(new[key]) and type(new[key]) is type(old.get(key)):
            result[key] = _save_record(new[key], old[key], saved[key], f"{where}.{key}")
        else:
            fresh[key] = new[key]
    if fresh:
        result.update(_checked(field.hint, fresh, where))
    return result if len(result) == len(new) else {key: result[key] for key in new}


def _added_or_changed(old: Any, new: Any) -> list[str]:
    return [key for key, item in new.items() if key not in old or old[key] is not item]


def _checked(hint: Any, value: object, where: str) -> Json:
    saved = dump(value)
    load(hint, saved, where)
    return saved


def _read_record(document: Json, known: Json, old: Any) -> Any:
    """Reads only the changed items of an encounter or its map. That is valid since no collection has a minimum size."""
    if document is known:
        return old
    fields = declared(type(old))
    if not isinstance(document, dict) or document.keys() != fields.keys() or known.keys() != fields.keys():
        return load(type(old), document)
    changed = [name for name in fields if document[name] is not known[name]]
    return replace(
        old,
        **{name: _read_field(fields[name].hint, document[name], known[name], getattr(old, name)) for name in changed},
    )


def _read_field(hint: Any, document: Json, known: Json, old: Any) -> Any:
    if isinstance(old, Map):
        return _read_record(document, known, old)
    if isinstance(old, Mapping) and isinstance(document, dict):
        fresh = load(hint, {key: document[key] for key in _added_or_changed(known, document)})
        return {key: fresh[key] if key in fresh else old[key] for key in document}
    if isinstance(old, tuple) and isinstance(document, list):
        kept = dict(zip(map(id, known), old, strict=True))
        fresh = iter(load(hint, [item for item in document if id(item) not in kept]))
        return tuple(kept[id(item)] if id(item) in kept else next(fresh) for item in document)
    return load(hint, document)
