"""The rules as a value. Each file declares a `Rule`, and a `Ruleset` is some of those in an order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from refrega.model.encounter import Encounter
from refrega.model.events import Event
from refrega.model.requests import Actor

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class Hook(Generic[P, R]):
    """Names a question that any rule may answer, or a step that any rule may add to. It holds nothing."""


class Rule:
    """What one file adds to the game. It has no effect until it is part of a `Ruleset`."""

    def __init__(self) -> None:
        self.handlers: list[tuple[type, Callable[..., Any]]] = []
        self.listeners: list[tuple[object, Callable[..., Any]]] = []

    def handles(self, kind: type) -> Callable[[F], F]:
        """Marks the one function that carries out a kind of request.

        For a `Command` or a `Task` it is `(play, it) -> None`. For a `Query` it is `(inquiry, it) -> answer`, whose
        return type tells the browser its shape. Records and remarks may stand anywhere in it.
        """

        def add(handler: F) -> F:
            self.handlers.append((kind, handler))
            return handler

        return add

    def on(self, *kinds: type[Event]) -> Callable[[F], F]:
        """Marks a function `(play, event) -> None` that runs as soon as such an event happens."""

        def add(listener: F) -> F:
            self.listeners += [(kind, listener) for kind in kinds]
            return listener

        return add

    def hooks(self, hook: Hook[P, R]) -> Callable[[Callable[P, R]], Callable[P, R]]:
        """Marks a function that is called whenever the hook is."""

        def add(listener: Callable[P, R]) -> Callable[P, R]:
            self.listeners.append((hook, listener))
            return listener

        return add


class Ruleset:
    """Rules that listen for the same thing run in the order given here, and within a file from top to bottom."""

    def __init__(self, *rules: Rule) -> None:
        self.rules = rules
        self.handlers: Mapping[type, Callable[..., Any]] = _handlers_of(rules)
        self._listeners: dict[object, list[Callable[..., Any]]] = {}
        for rule in rules:
            for key, listener in rule.listeners:
                self._listeners.setdefault(key, []).append(listener)

    def listeners(self, key: Hook[..., Any] | type[Event]) -> Sequence[Callable[..., Any]]:
        return self._listeners.get(key, ())

    def call(self, hook: Hook[P, R], /, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        """Each rule's answer."""
        return [listener(*args, **kwargs) for listener in self.listeners(hook)]

    def gather(self, hook: Hook[P, Iterable[T]], /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        """All that the rules yield, in one list."""
        return [item for listener in self.listeners(hook) for item in listener(*args, **kwargs)]


def _handlers_of(rules: Iterable[Rule]) -> dict[type, Callable[..., Any]]:
    handlers: dict[type, Callable[..., Any]] = {}
    for rule in rules:
        for kind, handler in rule.handlers:
            if handlers.setdefault(kind, handler) is not handler:
                raise ValueError(f"two rules handle {kind.__name__}")
    return handlers


class Inquiry(NamedTuple):
    """What a query is answered from: the encounter as its asker knows it."""

    ruleset: Ruleset
    known: Encounter
    actor: Actor
