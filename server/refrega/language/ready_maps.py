"""Which texts of a ready map are for people, and so are translated for each reader."""

from collections.abc import Callable
from typing import Any

_TEXTS = frozenset({"name", "title", "description", "notes", "text", "effect", "side", "resource", "ammunition"})
# The rules and the pages know these by their English.
_BUILT_IN_SIDES = ("heroes", "foes", "neutral")


def reworded(part: Any, word: Callable[[str], str], key: str = "") -> Any:
    """A copy of an encounter file's JSON, with each such text passed through `word`."""
    if isinstance(part, dict):
        # The keys of `refills` are the names of resources.
        return {word(name) if key == "refills" else name: reworded(value, word, name) for name, value in part.items()}
    if isinstance(part, list):
        return [reworded(item, word) for item in part]
    return word(part) if key in _TEXTS and part and part not in _BUILT_IN_SIDES else part


def texts_of(file: Any) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    reworded(file, note)
    return found
