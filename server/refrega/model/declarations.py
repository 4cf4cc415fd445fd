"""What a record's annotations say of its fields. They are the one source of its schema, its form and its secrecy."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from enum import Enum, IntEnum
from typing import Annotated, Any, NamedTuple, TypeVar, get_origin, get_type_hints

from refrega.model.records import frozen, per_class

T = TypeVar("T")


@frozen
class Between:
    """The range of a number, ends included."""

    low: float
    high: float


@frozen
class Size:
    """How many characters a text, or items a collection, may have."""

    least: int
    most: int


@frozen
class Pattern:
    """A regular expression that a whole text must match."""

    regex: str
    example: str


@frozen
class Validate:
    """A further test of a value that was read. It raises `MalformedError`."""

    test: Callable[[Any], object]


@frozen
class Help:
    """A field's label and one-line explanation, both marked for translation."""

    label: str
    text: str = ""


@frozen
class PartOf:
    """Marks a mapping as any few fields of a record, each checked as the record would check it."""

    whole: type


class Seen(IntEnum):
    """Who is sent a field. One that says nothing goes to the GM alone."""

    ALL = 0
    SIDE = 1
    GM = 2


class Mark(Enum):
    """Traits of a field that take no argument."""

    MODEL = "names a model that must exist, and that the sender must know of"
    LENGTH = "is in the surface's unit, so it is converted when the surface changes"
    TIDY = "a number that is kept as an integer if it is whole"
    PROGRESS = "a fight's progress: exported under `state`, and not set by hand"
    PUBLIC = "of something sent: is in the OpenAPI description, and so must stay in every later release"


Public = Annotated[T, Mark.PUBLIC]


class Declared(NamedTuple):
    """One field of a record: its whole annotation, and the marks that `Annotated` put on it."""

    hint: Any
    marks: tuple[Any, ...]

    def mark(self, kind: type[T]) -> T | None:
        """The outermost mark of that kind."""
        return next((mark for mark in reversed(self.marks) if isinstance(mark, kind)), None)


@per_class
def declared(cls: type) -> Mapping[str, Declared]:
    """A record's fields by name."""
    hints = get_type_hints(cls, include_extras=True)
    return {field.name: Declared(hints[field.name], marks_of(hints[field.name])) for field in fields(cls)}


def marks_of(hint: Any) -> tuple[Any, ...]:
    """What `Annotated` has put on an annotation."""
    return tuple(hint.__metadata__) if get_origin(hint) is Annotated else ()


def named_models(value: object) -> Iterator[str]:
    """The ids in a record's `ModelId` fields, optional ones and tuples of them included."""
    for name in _model_fields(type(value)):
        found = getattr(value, name)
        yield from (found,) if isinstance(found, str) else found or ()


@per_class
def _model_fields(cls: type) -> tuple[str, ...]:
    def names_model(hint: Any) -> bool:
        return Mark.MODEL in marks_of(hint) or any(names_model(part) for part in getattr(hint, "__args__", ()))

    return tuple(name for name, field in declared(cls).items() if names_model(field.hint))
