"""A `cached_property` that makes no thread wait."""

import functools
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    cached_property = functools.cached_property  # noqa: TID251
else:

    class cached_property(functools.cached_property):  # noqa: N801, TID251
        """Python 3.11's holds one lock for all instances, so one table's search would stop or jam another's.

        Two threads may work out the same value at once. Both get the one that was finished first.
        """

        def __get__(self, instance: object, owner: type | None = None) -> Any:
            return self if instance is None else vars(instance).setdefault(self.attrname, self.func(instance))
