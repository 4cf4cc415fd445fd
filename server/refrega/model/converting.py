"""Converts the values of some kinds wherever they stand in a record. Annotations say where, so no field is missed."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from refrega.model.declarations import declared
from refrega.model.records import replace

Converter = Callable[[Any], Any]


def converted(value: Any, hint: Any, converter_for: Callable[[Any], Converter | None]) -> Any:
    """`hint` is the value's annotation. Where `converter_for` has none for an annotation, it looks further inside."""
    if value is None:
        return None
    if convert := converter_for(hint):
        return convert(value)
    if is_dataclass(value) and not isinstance(value, type):
        fields = declared(type(value)).items()
        return replace(
            value, **{name: converted(getattr(value, name), own.hint, converter_for) for name, own in fields}
        )
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Annotated, Union, UnionType):
        return converted(value, next(arg for arg in args if arg is not NoneType), converter_for)
    if origin is tuple and args[-1] is Ellipsis:
        return tuple(converted(item, args[0], converter_for) for item in value)
    if origin is Mapping:
        return {
            converted(key, args[0], converter_for): converted(item, args[1], converter_for)
            for key, item in value.items()
        }
    return value
