"""How rules find each other without importing each other."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])


class Hook(Generic[P, R]):
    """A moment or a question that any rule may listen to.

    Listeners run by `order`, then by name, so the order in which files were imported never matters.
    """

    def __init__(self) -> None:
        self._listeners: list[tuple[int, str, Callable[P, R]]] = []

    def listen(self, order: int = 0) -> Callable[[Callable[P, R]], Callable[P, R]]:
        def register(listener: Callable[P, R]) -> Callable[P, R]:
            self._listeners.append((order, f"{listener.__module__}.{listener.__qualname__}", listener))
            self._listeners.sort(key=lambda entry: entry[:2])
            return listener

        return register

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        """Calls every listener, and returns their answers."""
        return [listener(*args, **kwargs) for _, _, listener in self._listeners]


HANDLERS: dict[type, Callable[..., Any]] = {}


def handles(kind: type) -> Callable[[F], F]:
    """Registers the one function that carries out a kind of request.

    For a `Command` or a `Task` it is `(play, it) -> None`; for a `Query`, `(known encounter, actor, it) -> JSON`, in
    which records and remarks may stand anywhere.
    """

    def register(handler: F) -> F:
        HANDLERS[kind] = handler
        return handler

    return register
