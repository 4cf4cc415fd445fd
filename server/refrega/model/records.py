"""Records: values that are never changed in place, and what is cached on them."""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from functools import cache, wraps
from itertools import compress
from operator import attrgetter, is_not
from typing import Any, ClassVar, Generic, TypeVar, cast, dataclass_transform

Json = Any
T = TypeVar("T")
R = TypeVar("R")

# The one attribute beside its fields that a record passes on to those that are made from it.
HANDED_ON = "_game_caches"


@dataclass_transform(kw_only_default=True, frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A frozen dataclass with keyword-only fields. Change one with `replace`.

    All records share one set of methods. `dataclass` would compile six for each, which doubles the time to start.
    """
    described = cls.__doc__
    cls.__doc__ = cls.__name__  # Or `dataclass` works out a signature to put there.
    dataclass(init=False, repr=False, eq=False)(cls)
    cls.__doc__ = described
    for name, method in _METHODS.items():
        setattr(cls, name, method)
    return cls


@dataclass_transform(frozen_default=True)
def frozen(cls: type[T]) -> type[T]:
    """A record whose fields may also be given in order. For values that are worked out on the way, and never stored."""
    record(cls).__init__ = _init_in_order  # type: ignore[method-assign, assignment]
    return cls


class _Layout:
    """What the shared methods need to know of one class."""

    def __init__(self, cls: type) -> None:
        own = fields(cls)
        self.defaults = {field.name: field.default for field in own}
        self.size = len(own)
        self.required = {field.name for field in own if field.default is MISSING is field.default_factory}
        self.factories = [(field.name, field.default_factory) for field in own if field.default_factory is not MISSING]
        self.compared = attrgetter("__class__", *self.defaults)
        hashed = [field.name for field in own if field.hash is not False]
        self.hashed = attrgetter(*hashed) if hashed else lambda _: ()
        self.finish: Callable[[Any], None] | None = getattr(cls, "__post_init__", None)

    def values_of(self, instance: object) -> dict[str, Any]:
        values = instance.__dict__.copy()
        while len(values) > self.size:
            values.popitem()
        return values

    def fill(self, new: object, values: dict[str, Any], changes: dict[str, Any]) -> None:
        """`values` has every field in the order of declaration, and nothing else. It becomes the record's own."""
        values |= changes
        if len(values) > self.size:
            raise TypeError(f"{type(new).__name__} has no field {min(changes.keys() - self.defaults.keys())!r}")
        _set(new, "__dict__", values)


_layout: Callable[[type], _Layout] = cache(_Layout)
_set = object.__setattr__


def _init_in_order(self: object, /, *in_order: Any, **given: Any) -> None:
    names = _layout(type(self)).defaults
    if len(in_order) > len(names):
        raise TypeError(f"{type(self).__name__} has only {len(names)} fields")
    _init(self, **dict(zip(names, in_order, strict=False)), **given)


def _init(self: object, /, **given: Any) -> None:
    layout = _layout(type(self))
    if not layout.required <= given.keys():
        raise TypeError(f"{type(self).__name__} needs the field {min(layout.required - given.keys())!r}")
    for name, make in layout.factories:
        if name not in given:
            given[name] = make()
    layout.fill(self, layout.defaults.copy(), given)
    if layout.finish:
        layout.finish(self)


def _equal(self: object, other: object) -> Any:
    if type(other) is not type(self):
        return NotImplemented
    compared = _layout(type(self)).compared
    return self is other or compared(self) == compared(other)


def _hash(self: object) -> int:
    return hash(_layout(type(self)).hashed(self))


def _repr(self: object) -> str:
    return f"{type(self).__qualname__}({', '.join(f'{name}={value!r}' for name, value in values_of(self).items())})"


def _refuse_change(self: object, name: str, *_: object) -> None:
    raise FrozenInstanceError(f"cannot change the field {name!r}")


def values_of(instance: object) -> dict[str, Any]:
    """A record's fields and their values, in a new dict. What is cached on it comes after those, and is left out."""
    return _layout(type(instance)).values_of(instance)


def replace(old: T, /, **changes: Any) -> T:
    """A changed copy of a dataclass. Unlike `dataclasses.replace`, it hands on a game's caches, and is much faster."""
    layout, new = _layout(type(old)), object.__new__(type(old))
    values = layout.values_of(old)
    layout.fill(new, values, changes)
    if HANDED_ON in old.__dict__:
        values[HANDED_ON] = old.__dict__[HANDED_ON]
    if layout.finish:
        layout.finish(new)
    return new


def changed_fields(old: T, new: T) -> list[str]:
    """The fields of two records of one class whose values are other objects."""
    # Copies, because another thread may cache something on either record meanwhile.
    differing = map(is_not, old.__dict__.copy().values(), new.__dict__.copy().values())
    return list(compress(_layout(type(new)).defaults, differing))


_METHODS = {
    "__init__": _init,
    "__eq__": _equal,
    "__hash__": _hash,
    "__repr__": _repr,
    "__setattr__": _refuse_change,
    "__delattr__": _refuse_change,
    "__getstate__": values_of,  # Caches hold locks and indexes, which cannot be pickled.
}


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


def per_class(compute: Callable[[type], R]) -> Callable[[type], R]:
    """`functools.cache`, typed so that it takes a class."""
    return cast(Callable[[type], R], cache(compute))


def per_record(compute: Callable[[T], R]) -> Callable[[T], R]:
    """Caches a function of one record on that very record, so the result costs no hashing and dies with it."""
    slot = f"{compute.__module__}.{compute.__qualname__}"

    @wraps(compute)
    def cached(owner: T) -> R:
        store: dict[str, R] = owner.__dict__
        # Of two threads' results the first is kept, so that it is always the same object.
        return store[slot] if slot in store else store.setdefault(slot, compute(owner))

    return cached
