"""Lets other threads run while shapely works.

Shapely's functions give up the interpreter's lock. Since its version 2.2 the methods of a shape keep it, and the union
of two tangled shapes takes seconds. So the methods that can be slow are pointed back at the functions.
"""

from collections.abc import Callable
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

_METHODS = ("union", "intersection", "difference", "symmetric_difference", "simplify")
_TESTS = ("is_valid", "is_simple")


def let_others_run() -> None:
    for name in _METHODS:
        setattr(BaseGeometry, name, getattr(shapely, name))
    for name in _TESTS:
        setattr(BaseGeometry, name, _as_property(getattr(shapely, name)))


def _as_property(test: Callable[[BaseGeometry], Any]) -> property:
    return property(lambda shape: bool(test(shape)))
