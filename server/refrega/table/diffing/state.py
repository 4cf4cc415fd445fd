"""An encounter together with its JSON in the save schema, each kept in step with the other part by part."""

from collections.abc import Mapping, Sequence, Sized
from dataclasses import is_dataclass
from typing import Any, NamedTuple

from refrega.formats.derive import check_list, dump, is_list, load, load_field
from refrega.model.declarations import Size, declared
from refrega.model.encounter import Encounter
from refrega.model.errors import TooMuchError
from refrega.model.map import Map
from refrega.model.records import Json, changed_fields, replace
from refrega.model.revisions import Revision, revised, swapped_keys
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
    cls = type(new)
    result, fields = dict(saved), declared(cls)
    for name in changed_fields(old, new):
        if name in saved:
            place = _Place(cls, name, f"{where}.{name}" if where else name)
            result[name] = _save_field(place, getattr(new, name), getattr(old, name), saved[name])
    if not fields.keys() <= saved.keys():  # Fields that are newer than the save.
        result |= {name: dump(getattr(new, name)) for name in fields if name not in saved}
    return result


class _Place(NamedTuple):
    """A field of a kind of record, and what to call it in an error."""

    owner: type
    name: str
    where: str

    def checked(self, value: object) -> Json:
        saved = dump(value)
        load_field(self.owner, self.name, saved, self.where)
        return saved


def _save_field(place: _Place, new: Any, old: Any, saved: Json) -> Json:
    if type(new) is type(old) and is_dataclass(new):
        return _save_record(new, old, saved, place.where)
    if isinstance(new, dict) and isinstance(old, dict):
        return _save_mapping(place, new, old, saved)
    if isinstance(new, tuple) and isinstance(old, tuple) and is_list(place.owner, place.name):
        return _save_list(place, new, old, saved)
    return place.checked(new)


def _save_list(place: _Place, new: Any, old: Any, saved: Json) -> Json:
    known = dict(zip(map(id, old), saved, strict=True))
    fresh = {id(item): dump(item) for item in new if id(item) not in known}
    check_list(place.owner, place.name, new, fresh.values(), place.where)
    return list(map((known | fresh).__getitem__, map(id, new)))


def _check_size(place: _Place, items: Sized) -> None:
    if (size := declared(place.owner)[place.name].mark(Size)) and len(items) > size.most:
        raise TooMuchError(N_("{field}: the limit is {most} items."), field=place.where, most=size.most)


def _save_mapping(place: _Place, new: Any, old: Any, saved: Json) -> Json:
    _check_size(place, new)
    changes, fresh = {}, {}
    swapped = swapped_keys(old, new)
    for key in _added_or_changed(old, new) if swapped is None else swapped:
        if type(new[key]) is type(old.get(key)) and is_dataclass(new[key]):
            changes[key] = _save_record(new[key], old[key], saved[key], f"{place.where}.{key}")
        else:
            fresh[key] = new[key]
    if fresh:
        changes.update(place.checked(fresh))
    result = revised(saved, changes) if isinstance(new, Revision) else saved | changes
    return result if len(result) == len(new) else {key: result[key] for key in new}


def _added_or_changed(old: Any, new: Any) -> list[str]:
    return [key for key, item in new.items() if key not in old or old[key] is not item]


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
