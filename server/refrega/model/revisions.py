"""Mappings that remember how they were made, so that a command which changes one model of 1,000 looks at that one.

The functions take any mapping that is never changed in place. They are quick on those that `revised` made.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from itertools import compress, count
from operator import is_not
from typing import Any, NamedTuple, Optional, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

# How many revisions back a mapping remembers, and how many keys one may change. Past that, a fresh look is as quick.
_MOST_STEPS = 64
_MOST_KEYS = 32
_FEW_KEYS = 4


class _Step(NamedTuple):
    """One revision: the keys that it changed, in order, and the step before. It holds no values, so those are freed."""

    keys: tuple[str, ...]
    previous: Optional["_Step"]
    depth: int


class Revision(dict[str, V]):
    """A dict that is never changed. `places` has each key's position, and is shared by all with the same keys."""

    __slots__ = ("groups", "places", "step")

    def __init__(self, items: Mapping[str, V]) -> None:
        dict.__init__(self, items)
        self.step = _Step((), None, 0)
        self.places: dict[str, int] | None = None
        self.groups: dict[Callable[[V], Any], dict[Any, tuple[str, ...]]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Revision, (dict(self),)


def tracked(mapping: Mapping[str, V]) -> Revision[V]:
    return mapping if isinstance(mapping, Revision) else Revision(mapping)


def revised(mapping: Mapping[str, V], changes: Mapping[str, V]) -> Revision[V]:
    """A copy with those keys set."""
    old, new = tracked(mapping), Revision(mapping)
    new.update(changes)
    if len(new) == len(old):
        new.places = places = _places(old)
        if len(changes) <= _MOST_KEYS:
            keys = sorted([key for key in changes if new[key] is not old[key]], key=places.__getitem__)
            if old.step.depth < _MOST_STEPS:
                new.step = _Step(tuple(keys), old.step, old.step.depth + 1)
            if old.groups:
                new.groups = old.groups.copy()
                for key in keys:
                    _regroup(new, key, old[key])
    return new


def without(mapping: Mapping[str, V], keys: Set[str]) -> Revision[V]:
    """A copy less those keys. If they are more than a few, it takes over only the groupings that are empty."""
    new = Revision(mapping)
    gone = {key: new.pop(key) for key in keys if key in new}
    for by, groups in tracked(mapping).groups.copy().items():
        if not groups:
            new.groups[by] = groups
        elif len(gone) <= _FEW_KEYS:
            kept = new.groups[by] = groups.copy()
            for left in set(map(by, gone.values())) - {None}:
                if rest := tuple(filter(new.__contains__, kept.pop(left))):
                    kept[left] = rest
    return new


def _places(mapping: Revision[Any]) -> dict[str, int]:
    if mapping.places is None:
        mapping.places = dict(zip(mapping, count()))
    return mapping.places


def _regroup(mapping: Revision[V], key: str, old: V) -> None:
    new = mapping[key]
    for by, groups in mapping.groups.items():
        if (left := by(old)) != (joined := by(new)):
            groups = mapping.groups[by] = groups.copy()
            if left is not None and (rest := tuple(other for other in groups.pop(left) if other != key)):
                groups[left] = rest
            if joined is not None:
                groups[joined] = tuple(in_order(mapping, (*groups.get(joined, ()), key)))


def in_order(mapping: Mapping[str, Any], keys: Iterable[str]) -> list[str]:
    """Some of its keys, in the mapping's own order."""
    return sorted(keys, key=_places(tracked(mapping)).__getitem__)


def grouped(mapping: Mapping[str, V], by: Callable[[V], K | None]) -> Mapping[K, Sequence[str]]:
    """The keys, sorted into groups by what `by` says of their values; those of which it says None are left out.

    The groups are kept up to date through later revisions, so `by` must be one lasting function of the value alone.
    """
    kept = tracked(mapping).groups
    if by not in kept:
        groups: dict[K, list[str]] = {}
        for key, value in mapping.items():
            if (group := by(value)) is not None:
                groups.setdefault(group, []).append(key)
        kept[by] = {group: tuple(keys) for group, keys in groups.items()}
    return kept[by]


def changed_keys(old: Mapping[str, object], new: Mapping[str, object]) -> Sequence[str]:
    """The keys of `new` whose values are other objects than in `old`."""
    swapped = swapped_keys(old, new)
    return [key for key, value in new.items() if old.get(key) is not value] if swapped is None else swapped


def swapped_keys(old: Mapping[str, object], new: Mapping[str, object]) -> Sequence[str] | None:
    """`changed_keys`, or None unless both have the same keys in the same order."""
    if old is new:
        return ()
    if isinstance(old, Revision) and isinstance(new, Revision) and new.places and new.places is old.places:
        if new.step.previous is old.step:
            return list(new.step.keys)
        step: _Step | None = new.step
        keys: set[str] = set()
        while step and step is not old.step:
            keys.update(step.keys)
            step = step.previous
        if step:
            return [key for key in in_order(new, keys) if new[key] is not old[key]]
    elif len(old) != len(new) or list(old) != list(new):
        return None
    return list(compress(new, map(is_not, old.values(), new.values())))
