"""Giving a model or a seat another id, everywhere that it is named. The annotations say what is an id."""

from collections.abc import Mapping
from itertools import count
from typing import Any, get_args

from refrega.model.converting import Converter, converted
from refrega.model.declarations import declared, marks_of
from refrega.model.encounter import Encounter
from refrega.model.records import replace
from refrega.model.values import Id

_ID_SIZE = get_args(Id)[1]
# Their ids name walls, kinds and maps.
_NAMING_NOBODY = ("map", "doors", "rules", "origin")


def renamed(encounter: Encounter, new_ids: Mapping[str, str]) -> Encounter:
    if not new_ids:
        return encounter

    def converter_for(hint: Any) -> Converter | None:
        is_id = _ID_SIZE in marks_of(hint) and get_args(hint)[0] is str
        return (lambda key: new_ids.get(key, key)) if is_id else None

    parts = {name: field.hint for name, field in declared(Encounter).items() if name not in _NAMING_NOBODY}
    return replace(
        encounter, **{name: converted(getattr(encounter, name), hint, converter_for) for name, hint in parts.items()}
    )


def spare_id(key: str, taken: set[str]) -> str:
    """One like `key` that is not `taken`, and is from now on."""
    spare = next(spare for number in count(2) if (spare := f"{key[:56]}-{number}") not in taken)
    taken.add(spare)
    return spare
