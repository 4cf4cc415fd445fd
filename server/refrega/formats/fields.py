"""Marshmallow fields and validators whose complaints are our own errors, and so can be translated."""

from collections.abc import Callable, Mapping, Sequence
from math import isfinite
from typing import Any, NoReturn, cast

from marshmallow import Schema, ValidationError, fields, missing, validate

from refrega.model.declarations import Pattern, Validate
from refrega.model.errors import MalformedError, RefregaError, TooMuchError
from refrega.model.records import per_class
from refrega.model.values import MAX_COORDINATE
from refrega.model.words import N_

REQUIRED = N_("is missing")
NOT_AN_OBJECT = N_("must be an object")


def complain(error: RefregaError) -> NoReturn:
    raise ValidationError([error])


class Worded:
    """Gives every way in which a field can fail one sentence: what it should have been."""

    wanted: str
    # A value of this type needs no converting.
    ready_made: type | None = None
    validators: list[Callable[[Any], Any]]

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **_: Any) -> Any:
        """Marshmallow's, less its steps for what these fields never use. Those took half of a long file's time."""
        if value is missing or value is None:
            return super().deserialize(value)  # type: ignore[misc]
        if type(value) is not self.ready_made:
            value = self._deserialize(value, attr, data)  # type: ignore[attr-defined]
        for validator in self.validators:
            validator(value)
        return value

    def make_error(self, key: str, **_: Any) -> ValidationError:
        return ValidationError([MalformedError(REQUIRED if key == "required" else self.wanted)])


class Number(Worded, fields.Float):
    wanted = N_("must be a number")

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> float:
        return value if type(value) is float and isfinite(value) else super()._deserialize(value, attr, data, **kwargs)


class TidyNumber(Number):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> float:
        number = super()._deserialize(value, attr, data, **kwargs)
        return int(number) if number.is_integer() else number


class Whole(Worded, fields.Integer):
    wanted = N_("must be a whole number")
    ready_made = int

    def _validated(self, value: Any) -> int:
        if isinstance(value, float) and not value.is_integer():
            raise self.make_error("invalid")
        return super()._validated(value)


class Flag(Worded, fields.Boolean):
    wanted = N_("must be true or false")
    ready_made = bool


class String(Worded, fields.String):
    wanted = N_("must be a text")

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        if type(value) is str and value.isascii():
            return value
        text = super()._deserialize(value, attr, data, **kwargs)
        try:
            text.encode()
        except UnicodeEncodeError:  # Half of a surrogate pair: JSON lets it in, and no file could hold it.
            raise self.make_error("invalid") from None
        return text


class Anything(Worded, fields.Raw):
    wanted = N_("must not be empty")


class Items(Worded, fields.List[Any]):
    """A list, read as a tuple. One that is too long is refused before its items are read."""

    wanted = N_("must be a list")

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, list | tuple):
            raise self.make_error("invalid")
        for validator in self.validators:
            if isinstance(validator, Sized):
                validator(value)
        return tuple(super()._deserialize(value, attr, data, **kwargs)) if value else ()


class Row(Worded, fields.Tuple):
    """A list with a fixed number of items."""

    wanted = N_("must be a list")

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple) or len(value) != len(self.tuple_fields):
            complain(MalformedError(N_("must be a list of {count} values"), count=len(self.tuple_fields)))
        return super()._deserialize(value, attr, data, **kwargs)


class Coordinates(Row):
    """A point. Maps hold tens of thousands, so a sound one skips the general machinery."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> tuple[Any, ...]:
        if type(value) is list and len(value) == 2:
            x, y = value
            if _is_coordinate(x) and _is_coordinate(y):
                return float(x), float(y)
        return super()._deserialize(value, attr, data, **kwargs)


def _is_coordinate(value: object) -> bool:
    return (type(value) is float or type(value) is int) and abs(value) <= MAX_COORDINATE


class Keyed(Worded, fields.Dict):
    wanted = NOT_AN_OBJECT

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            return super()._deserialize(value, attr, data, **kwargs)  # type: ignore[no-untyped-call]
        except ValidationError as error:
            if not isinstance(error.messages, dict):
                raise
            # Marshmallow files each complaint under "key" or "value", which are no part of the field's name.
            raise ValidationError({key: next(iter(why.values())) for key, why in error.messages.items()}) from None


@per_class
def shared_instance(schema: type) -> Schema:
    """Marshmallow would make a schema anew, with copies of all its fields, for each field that holds it."""
    return cast(Schema, schema())


class Inner(Worded, fields.Nested):
    wanted = NOT_AN_OBJECT

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return shared_instance(cast(type, self.nested)).load(value)


class OfFamily(Worded, fields.Raw):
    """Any record of a `Tagged` family. `read` is given the family and the value."""

    wanted = NOT_AN_OBJECT

    def __init__(self, family: type, read: Callable[[Any, Any], Any], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.family, self.read = family, read

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        return self.read(self.family, value)


class Either(Worded, fields.Raw):
    """A value that the first fitting field reads."""

    wanted = N_("has none of the forms that are allowed here")

    def __init__(self, options: Sequence[fields.Field[Any]], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.options = options

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        for option in self.options:
            try:
                return option.deserialize(value)
            except ValidationError:
                continue
        raise self.make_error("invalid")


class Ranged(validate.Range):
    def __call__(self, value: Any) -> Any:
        if not self.min <= value <= self.max:
            complain(MalformedError(N_("must be from {low} to {high}"), low=self.min, high=self.max))
        return value


class Sized(validate.Length):
    def __call__(self, value: Any) -> Any:
        least, most = self.min or 0, self.max or 0
        if least <= len(value) <= most:
            return value
        if isinstance(value, str):
            complain(MalformedError(N_("must have from {least} to {most} characters"), least=least, most=most))
        if len(value) < least:
            complain(MalformedError(N_("must have at least {least} items"), least=least))
        complain(TooMuchError(N_("has {count} items, and the limit is {most}"), count=len(value), most=most))


class Among(validate.OneOf):
    def __call__(self, value: Any) -> Any:
        if value not in self.choices:
            complain(MalformedError(N_("must be one of: {choices}"), choices=self.choices_text))
        return value


class Matching(validate.Regexp):
    def __init__(self, pattern: Pattern) -> None:
        super().__init__(f"^(?:{pattern.regex})$")
        self.example = pattern.example

    def __call__(self, value: Any) -> Any:
        if not self.regex.fullmatch(value):
            complain(MalformedError(N_("must look like {example}"), example=self.example))
        return value


def checked_by(check: Validate) -> Callable[[Any], None]:
    def validator(value: Any) -> None:
        try:
            check.test(value)
        except RefregaError as error:
            complain(error)

    return validator


def first_complaint(messages: Any, where: str = "") -> RefregaError:
    """The first of marshmallow's nested complaints, as one error that names its field: `models[2].at[0]`."""
    while isinstance(messages, Mapping):
        key, messages = next(iter(messages.items()))
        if isinstance(key, int):
            where += f"[{key}]"
        elif key != "_schema":
            where = f"{where}.{key}" if where else key
    first = messages[0] if isinstance(messages, list) else messages
    cause: RefregaError = first if isinstance(first, RefregaError) else MalformedError(NOT_AN_OBJECT)
    return type(cause)(N_("{field}: {cause}"), field=where or "JSON", cause=cause)
