"""Marshmallow schemas, derived from the annotations of records."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import MISSING, is_dataclass
from dataclasses import fields as fields_of
from difflib import get_close_matches
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin

from marshmallow import Schema, ValidationError, missing
from marshmallow.fields import Field

from refrega.formats import fields
from refrega.model.declarations import Between, Declared, Help, Mark, PartOf, Pattern, Size, Validate, declared
from refrega.model.errors import MalformedError, RefregaError
from refrega.model.records import Json, Tagged, per_class, values_of
from refrega.model.values import Spot
from refrega.model.words import N_

T = TypeVar("T")

_SCALARS: Mapping[Any, type[Field[Any]]] = {
    bool: fields.Flag,
    int: fields.Whole,
    float: fields.Number,
    str: fields.String,
}
_PLAIN = frozenset({str, float, int, bool, NoneType})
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

    def load(self, data: Any, **_: Any) -> Any:
        """Stops at the first complaint, since no other is shown. It is several times as quick as marshmallow's."""
        if not isinstance(data, _OBJECTS):
            fields.complain(MalformedError(fields.NOT_AN_OBJECT))
        if not data.keys() <= self.fields.keys():
            self._report_strays(data)
        values = {}
        for name, field in self.fields.items():
            if name in data or field.required:
                try:
                    values[name] = field.deserialize(data.get(name, missing))
                except ValidationError as error:
                    raise ValidationError({name: error.messages}) from None
        if self.record is None:
            return values
        if issubclass(self.record, Tagged):
            del values["type"]
        try:
            return self.record(**values)
        except RefregaError as error:  # A record may check its fields against each other in `__post_init__`.
            fields.complain(error)

    def _report_strays(self, data: Mapping[Any, Any]) -> None:
        for key in (str(key)[:64] for key in data if key not in self.fields):
            _report(Stray(key, next(iter(get_close_matches(key.lower(), self.fields, 1)), None)))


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
        return fields.OfFamily(hint, _read_tagged, **options)
    return fields.Inner(schema_for(hint), **options)


def _read_tagged(family: type[Tagged], data: Any) -> Any:
    if not isinstance(data, _OBJECTS):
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
    return cast(RecordSchema, fields.shared_instance(schema_for(cls)))


_cached_field: Callable[[Any], Field[Any]] = cache(field_for)


def load(kind: type[T], data: Json, where: str = "") -> T:
    """Reads JSON as a record, one of a `Tagged` family, or any annotation. The error names the field and the cause."""
    return cast(T, _read(_cached_field(kind).deserialize, data, where))


def load_field(cls: type, name: str, data: Json, where: str = "") -> Any:
    """`load` for one field of a record."""
    return _read(_schema(cls).fields[name].deserialize, data, where)


def is_list(cls: type, name: str) -> bool:
    """Whether a record's field takes any number of items of one kind."""
    return isinstance(_schema(cls).fields[name], fields.Items)


def check_list(cls: type, name: str, items: Sequence[object], fresh: Iterable[Json], where: str) -> None:
    """Checks such a field's items as a whole. Only the `fresh` ones, which come as JSON, are checked one by one."""
    field = cast(fields.Items, _schema(cls).fields[name])
    for validator in field.validators:
        _read(validator, items, where)
    for item in fresh:
        _read(field.inner.deserialize, item, where)


def _read(read: Callable[[Any], Any], data: Json, where: str) -> Any:
    try:
        return read(data)
    except ValidationError as error:
        raise fields.first_complaint(error.messages, where) from None
    except RecursionError:
        raise MalformedError(N_("The data is nested too deeply.")) from None


def dump(value: object) -> Json:
    """Any record, or anything that holds records, as the JSON that `load` reads back."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, _ARRAYS):
        return [item if type(item) in _PLAIN else dump(item) for item in value]
    if is_dataclass(value):
        items = {"type": value.tag, **values_of(value)} if isinstance(value, Tagged) else values_of(value)
    elif isinstance(value, _OBJECTS):
        items = dict(value)
    elif isinstance(value, str | float | int):  # A subclass, such as a number from numpy.
        return float(value) if isinstance(value, float) else value
    else:
        raise TypeError(f"{type(value).__name__} cannot be saved")
    for key, item in items.items():
        if type(item) not in _PLAIN:
            items[key] = dump(item)
    return items
