"""How data is declared. A record's annotations are the one source of its schema, its form and its secrecy."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from enum import Enum, IntEnum
from functools import cache, lru_cache, wraps
from itertools import compress
from operator import is_not
from typing import (
    Annotated,
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    TypeVar,
    cast,
    dataclass_transform,
    get_origin,
    get_type_hints,
)

Json = Any
T = TypeVar("T")
R = TypeVar("R")

# The one attribute beside its fields that a record passes on to those that are made from it.
HANDED_ON = "_game_caches"


@dataclass_transform(kw_only_default=True, frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A frozen dataclass with keyword-only fields. Change one with `replace`."""
    made = dataclass(frozen=True, kw_only=True)(cls)
    made.__getstate__ = _without_caches  # type: ignore[method-assign, assignment]
    return made


def _without_caches(instance: object) -> dict[str, Any]:
    """What a record is pickled as. Its caches hold locks and indexes, and are built again when they are needed."""
    return {name: getattr(instance, name) for name in declared(type(instance))}


@dataclass(frozen=True)
class Between:
    """The range of a number, ends included."""

    low: float
    high: float


@dataclass(frozen=True)
class Size:
    """How many characters a text, or items a collection, may have."""

    least: int
    most: int


@dataclass(frozen=True)
class Pattern:
    """A regular expression that a whole text must match."""

    regex: str
    example: str


@dataclass(frozen=True)
class Validate:
    """A further test of a value that was read. It raises `MalformedError`."""

    test: Callable[[Any], object]


@dataclass(frozen=True)
class Help:
    """A field's label and one-line explanation, both marked for translation."""

    label: str
    text: str = ""


@dataclass(frozen=True)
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


def per_class(compute: Callable[[type], R]) -> Callable[[type], R]:
    """`functools.cache`, typed so that it takes a class."""
    return cast(Callable[[type], R], cache(compute))


@per_class
def declared(cls: type) -> Mapping[str, Declared]:
    """A record's fields by name."""
    hints = get_type_hints(cls, include_extras=True)
    return {field.name: Declared(hints[field.name], _marks(hints[field.name])) for field in fields(cls)}


def replace(old: T, /, **changes: Any) -> T:
    """A changed copy of a dataclass. Unlike `dataclasses.replace`, it hands on a game's caches, and is much faster."""
    fields, new = declared(type(old)), object.__new__(type(old))
    if not changes.keys() <= fields.keys():
        raise TypeError(f"{type(old).__name__} has no field {min(changes.keys() - fields.keys())!r}")
    values = {**vars(old), **changes}
    if len(values) > len(fields):  # What was cached on the old record is not true of the new.
        values = {name: value for name, value in values.items() if name in fields or name == HANDED_ON}
    object.__setattr__(new, "__dict__", values)
    if finish := getattr(new, "__post_init__", None):
        finish()
    return new


def _marks(hint: Any) -> tuple[Any, ...]:
    return tuple(hint.__metadata__) if get_origin(hint) is Annotated else ()


def named_models(value: object) -> Iterator[str]:
    """The ids in a record's `ModelId` fields, optional ones and tuples of them included."""
    for name in _model_fields(type(value)):
        found = getattr(value, name)
        yield from (found,) if isinstance(found, str) else found or ()


@per_class
def _model_fields(cls: type) -> tuple[str, ...]:
    def names_model(hint: Any) -> bool:
        return Mark.MODEL in _marks(hint) or any(names_model(part) for part in getattr(hint, "__args__", ()))

    return tuple(name for name, field in declared(cls).items() if names_model(field.hint))


class Tagged:
    """A family of records that are told apart by a `type` in JSON.

    A direct subclass founds a family; `class Move(Command, tag="move")` joins one. A released tag never changes.
    """

    tag: ClassVar[str]
    kinds: ClassVar[dict[str, type[Any]]]

    def __init_subclass__(cls, tag: str | None = None) -> None:
        if Tagged in cls.__bases__:
            cls.kinds = {}
        if tag is not None:
            if tag in cls.kinds:
                raise TypeError(f"{cls.kinds[tag].__qualname__} already has the tag {tag!r}")
            cls.tag = tag
            cls.kinds[tag] = cls


class Same(Generic[T]):
    """A cache key that stands for one very object, which would be slow to hash."""

    def __init__(self, value: T) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


def changed_keys(old: Mapping[str, object], new: Mapping[str, object]) -> Sequence[str]:
    """The keys of `new` whose values are other objects than in `old`."""
    swapped = swapped_keys(old, new)
    return [key for key, value in new.items() if old.get(key) is not value] if swapped is None else swapped


def swapped_keys(old: Mapping[str, object], new: Mapping[str, object]) -> Sequence[str] | None:
    """`changed_keys` at the speed of C, or None unless both have the same keys in the same order."""
    if old is new:
        return ()
    return _swapped_keys(Same(old), Same(new)) if len(old) == len(new) else None


@lru_cache(maxsize=8)
def _swapped_keys(old: Same[Mapping[str, object]], new: Same[Mapping[str, object]]) -> tuple[str, ...] | None:
    """The rules, the save and the views all ask about the same two mappings, neither of which ever changes."""
    if list(old.value) != list(new.value):
        return None
    return tuple(compress(new.value, map(is_not, old.value.values(), new.value.values())))


def per_record(compute: Callable[[T], R]) -> Callable[[T], R]:
    """Caches a function of one record on that very record, so the result costs no hashing and dies with it."""
    slot = f"{compute.__module__}.{compute.__qualname__}"

    @wraps(compute)
    def cached(owner: T) -> R:
        store: dict[str, R] = vars(owner)
        if slot not in store:
            store[slot] = compute(owner)
        return store[slot]

    return cached
