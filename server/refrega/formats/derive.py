"""Marshmallow schemas, derived from the annotations of records."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import MISSING, is_dataclass
from dataclasses import fields as fields_of
from difflib import get_close_matches
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin

from marshmallow import EXCLUDE, Schema, ValidationError, post_load, pre_load
from marshmallow.fields import Field

from refrega.formats import fields
from refrega.model.errors import MalformedError, RefregaError
from refrega.model.records import (
    Between,
    Declared,
    Help,
    Json,
    Mark,
    PartOf,
    Pattern,
    Size,
    Tagged,
    Validate,
    declared,
    per_class,
)
from refrega.model.values import Spot
from refrega.model.words import N_

T = TypeVar("T")

_SCALARS: Mapping[Any, type[Field[Any]]] = {
    bool: fields.Flag,
    int: fields.Whole,
    float: fields.Number,
    str: fields.String,
}
_PLAIN = (str, float, int, NoneType)
_ARRAYS = (tuple, list)
_OBJECTS = (dict, Mapping)


class Stray(NamedTuple):
    """A key that no field has, and the field that was probably meant."""

    key: str
    nearest: str | None


_strays: ContextVar[list[Stray] | None] = ContextVar("strays", default=None)


@contextmanager
def tolerating_strays() -> Iterator[list[Stray]]:
    """Within it, unknown keys are collected and skipped. Elsewhere they are errors."""
    found: list[Stray] = []
    token = _strays.set(found)
    try:
        yield found
    finally:
        _strays.reset(token)


class RecordSchema(Schema):
    """Loads one kind of record; with no `record`, a plain mapping of the fields that were given."""

    record: ClassVar[type | None] = None

    class Meta:
        unknown = EXCLUDE

    @pre_load
    def _find_strays(self, data: Any, **_: Any) -> Any:
        for key in data if isinstance(data, Mapping) else ():
            if key not in self.fields:
                _report(
                    Stray(str(key)[:64], next(iter(get_close_matches(str(key)[:64].lower(), self.fields, 1)), None))
                )
        return data

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Any:
        if self.record is None:
            return data
        if issubclass(self.record, Tagged):
            data.pop("type", None)
        try:
            return self.record(**data)
        except RefregaError as error:  # A record may check its fields against each other in `__post_init__`.
            fields.complain(error)


def _report(stray: Stray) -> None:
    if (found := _strays.get()) is not None:
        found.append(stray)
        return
    template = N_("is not a known field; did you mean “{nearest}”?") if stray.nearest else N_("is not a known field")
    raise ValidationError({stray.key: [MalformedError(template, nearest=stray.nearest)]})


@cache
def schema_for(cls: type, *, part: bool = False) -> type[RecordSchema]:
    """The schema of a record. With `part`, of any few of the fields that people may set."""
    members: dict[str, Any] = {"record": None if part else cls, "__doc__": cls.__doc__}
    if issubclass(cls, Tagged):
        members["type"] = fields.String(required=True, validate=fields.Among([cls.tag]))
    for field in fields_of(cls):
        hint, marks = declared(cls)[field.name]
        if not (part and Mark.PROGRESS in marks):
            has_default = field.default is not MISSING or field.default_factory is not MISSING
            members[field.name] = field_for(hint, required=not (part or has_default))
    return type(cls.__name__ + "Part" * part, (RecordSchema,), members)


def field_for(hint: Any, marks: tuple[Any, ...] = (), **options: Any) -> Field[Any]:
    """The field that reads values of one annotation."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return field_for(args[0], marks + args[1:], **options)
    if origin in (Union, UnionType) and NoneType in args:
        others = tuple(arg for arg in args if arg is not NoneType)
        return field_for(Union[others], marks, **options, allow_none=True)  # noqa: UP007 - built from a tuple
    options["validate"] = [validator for mark in marks if (validator := _validator(mark))]
    if help := Declared(hint, marks).mark(Help):
        options["metadata"] = {"description": help.text or help.label}
    if part_of := Declared(hint, marks).mark(PartOf):
        return fields.Inner(schema_for(part_of.whole, part=True), **options)
    if Mark.TIDY in marks:
        return fields.TidyNumber(**options)
    return _compound_field(hint, options) if origin else _plain_field(hint, options)


def _validator(mark: object) -> Any:
    match mark:
        case Between(low, high):
            return fields.Ranged(low, high)
        case Size(least, most):
            return fields.Sized(least, most)
        case Pattern():
            return fields.Matching(mark)
        case Validate():
            return fields.checked_by(mark)
    return None


def _compound_field(hint: Any, options: dict[str, Any]) -> Field[Any]:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Literal:
        options["validate"].append(fields.Among(args))
        return _SCALARS[type(args[0])](**options)
    if origin in (Union, UnionType):
        return fields.Either([field_for(arg) for arg in args], **options)
    if origin is tuple and args[-1] is Ellipsis:
        return fields.Items(field_for(args[0]), **options)
    if origin is tuple:
        return (fields.Coordinates if hint == Spot else fields.Row)([field_for(arg) for arg in args], **options)
    if origin in (Mapping, dict):
        return fields.Keyed(field_for(args[0]), field_for(args[1]), **options)
    raise TypeError(f"no field reads {hint}")


def _plain_field(hint: Any, options: dict[str, Any]) -> Field[Any]:
    if hint is Any:
        return fields.Anything(**{**options, "allow_none": True})
    if hint in _SCALARS:
        return _SCALARS[hint](**options)
    if issubclass(hint, Tagged) and not hasattr(hint, "tag"):
        return fields.Read(partial(_read_tagged, hint), **options)
    return fields.Inner(schema_for(hint), **options)


def _read_tagged(family: type[Tagged], data: Any) -> Any:
    if not isinstance(data, Mapping):
        fields.complain(MalformedError(fields.NOT_AN_OBJECT))
    tag = data.get("type")
    if tag is None:
        raise ValidationError({"type": [MalformedError(fields.REQUIRED)]})
    if not isinstance(tag, str) or not issubclass(family.kinds.get(tag, object), family):
        raise ValidationError(
            {"type": [MalformedError(N_("“{type}” is not a known type"), type=ascii(tag).strip("'")[:64])]}
        )
    return _schema(family.kinds[tag]).load(data)


@per_class
def _schema(cls: type) -> RecordSchema:
    return schema_for(cls)()


_cached_field: Callable[[Any], Field[Any]] = cache(field_for)


def load(kind: type[T], data: Json, where: str = "") -> T:
    """Reads JSON as a record, one of a `Tagged` family, or any annotation. The error names the field and the cause."""
    try:
        return cast(T, _cached_field(kind).deserialize(data))
    except ValidationError as error:
        raise fields.first_complaint(error.messages, where) from None
    except RecursionError:
        raise MalformedError(N_("The data is nested too deeply.")) from None


def dump(value: object) -> Json:
    """Any record, or anything that holds records, as the JSON that `load` reads back."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, _ARRAYS):
        return [dump(item) for item in value]
    if isinstance(value, _OBJECTS):
        return {key: dump(item) for key, item in value.items()}
    if not is_dataclass(value):
        raise TypeError(f"{type(value).__name__} cannot be saved")
    tag: dict[str, Json] = {"type": value.tag} if isinstance(value, Tagged) else {}
    return tag | {name: dump(getattr(value, name)) for name in declared(type(value))}
