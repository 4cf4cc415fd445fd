"""Walks another tool's JSON, so that whatever is wrong with it is named by its path."""

from refrega.geometry.plane import Point
from refrega.model.errors import MalformedError
from refrega.model.records import Json, frozen
from refrega.model.words import N_

_LARGEST = 10_000_000


@frozen
class Node:
    """A value and where it was found. A missing key and `null` are the same thing."""

    value: Json
    path: str = ""

    def __getitem__(self, key: str) -> "Node":
        found = self.value.get(key) if isinstance(self.value, dict) else None
        return Node(found, f"{self.path}.{key}" if self.path else key)

    def first(self, *paths: str) -> "Node":
        """The first of the dotted paths that holds a plain value, for fields that moved between versions."""
        for path in paths:
            node = self
            for key in path.split("."):
                node = node[key]
            if node.value is not None and not isinstance(node.value, dict):
                break
        return node

    def items(self) -> list["Node"]:
        """The members of a list; none if it is missing."""
        if self.value is None:
            return []
        if not isinstance(self.value, list):
            raise MalformedError(N_("{field} must be a list."), field=self.path)
        return [Node(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def members(self) -> dict[str, "Node"]:
        """The members of an object, by key; none of anything else."""
        return {key: self[key] for key in self.value} if isinstance(self.value, dict) else {}

    def head(self) -> "Node":
        """The first member of a list, for a field that may hold one value or several."""
        return self.items()[0] if isinstance(self.value, list) and self.value else self

    def number(self, default: float | None = None, low: float = -_LARGEST, high: float = _LARGEST) -> float:
        """A number, even one in quotes. Without a default it must be there."""
        if self.value in (None, "") and default is not None:
            return default
        try:
            number = float(self.value)
        except (TypeError, ValueError):
            raise MalformedError(N_("{field} must be a number."), field=self.path) from None
        if not low <= number <= high:
            raise MalformedError(N_("{field} must be between {low} and {high}."), field=self.path, low=low, high=high)
        return number

    def point(self) -> Point:
        return self["x"].number(), self["y"].number()

    def flag(self, default: bool = False) -> bool:
        if self.value is None:
            return default
        return str(self.value).lower() not in ("false", "0", "0.0", "")

    def text(self) -> str:
        return self.value.strip() if isinstance(self.value, str) else ""
