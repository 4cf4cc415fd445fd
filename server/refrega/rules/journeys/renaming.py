"""Giving a model or a seat another id, everywhere that it is named. The annotations say what is an id."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from itertools import count
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from refrega.model.encounter import Encounter
from refrega.model.records import declared, replace
from refrega.model.values import Id

_ID_SIZE = get_args(Id)[1]
# Their ids name walls, kinds and maps.
_NAMING_NOBODY = ("map", "doors", "rules", "origin")


def renamed(encounter: Encounter, new_ids: Mapping[str, str]) -> Encounter:
    if not new_ids:
        return encounter
    parts = {name: field.hint for name, field in declared(Encounter).items() if name not in _NAMING_NOBODY}
    return replace(
        encounter, **{name: _renamed(getattr(encounter, name), hint, new_ids) for name, hint in parts.items()}
    )


def spare_id(key: str, taken: set[str]) -> str:
    """One like `key` that is not `taken`, and is from now on."""
    spare = next(spare for number in count(2) if (spare := f"{key[:56]}-{number}") not in taken)
    taken.add(spare)
    return spare


def _renamed(value: Any, hint: Any, new_ids: Mapping[str, str]) -> Any:
    if is_dataclass(value) and not isinstance(value, type):
        fields = declared(type(value))
        return replace(value, **{name: _renamed(getattr(value, name), fields[name].hint, new_ids) for name in fields})
    origin, args = get_origin(hint), get_args(hint)
    if value is None:
        return None
    if origin is Annotated:
        is_id = args[0] is str and _ID_SIZE in args[1:]
        return new_ids.get(value, value) if is_id else _renamed(value, args[0], new_ids)
    if origin in (Union, UnionType):
        return _renamed(value, next(arg for arg in args if arg is not NoneType), new_ids)
    if origin is tuple and args[-1] is Ellipsis:
        return tuple(_renamed(item, args[0], new_ids) for item in value)
    if origin is Mapping:
        return {_renamed(key, args[0], new_ids): _renamed(item, args[1], new_ids) for key, item in value.items()}
    return value
