"""The clients that are connected to one table, and what each was last sent."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Protocol

from refrega.model.errors import RefregaError
from refrega.model.records import Json
from refrega.model.requests import Actor
from refrega.table.diffing.patches import Comparer

ViewFor = Callable[[Actor, str], dict[str, Json]]


@dataclass(eq=False)
class Watcher:
    """`address` is the transport's name for the connection."""

    address: str
    actor: Actor
    language: str
    view: dict[str, Json] = field(default_factory=dict)
    dragged: str | None = None
    drag_seen_by: list["Watcher"] = field(default_factory=list)


# A patch, and who gets it.
Delivery = tuple[Json, list[Watcher]]


class Transport(Protocol):
    """Neither method may wait for the client, or let another handler run."""

    def send(self, event: str, data: Json, to: list[Watcher]) -> None: ...

    def dismiss(self, watcher: Watcher, why: RefregaError) -> None: ...


class Watchers:
    def __init__(self, transport: Transport, view_for: ViewFor) -> None:
        self._transport = transport
        self._view_for = view_for
        self._watchers: list[Watcher] = []

    def __iter__(self) -> Iterator[Watcher]:
        return iter(self._watchers.copy())

    def __len__(self) -> int:
        return len(self._watchers)

    @property
    def online(self) -> frozenset[str]:
        """The seats that are connected."""
        return frozenset(watcher.actor.seat for watcher in self._watchers if watcher.actor.seat)

    def add(self, watcher: Watcher, view: dict[str, Json]) -> None:
        before = self._presence()
        self._watchers.append(watcher)
        self.sync(watcher, view)
        self.send("presence", self._presence(), [watcher] if self._presence() == before else None)

    def remove(self, watcher: Watcher) -> None:
        if watcher in self._watchers:
            before = self._presence()
            self._watchers.remove(watcher)
            if self._presence() != before:
                self.send("presence", self._presence())

    def dismiss(self, unwanted: Callable[[Actor], bool], why: RefregaError) -> None:
        for watcher in self:
            if unwanted(watcher.actor):
                self.remove(watcher)
                self._transport.dismiss(watcher, why)

    def send(self, event: str, data: Json, to: list[Watcher] | None = None) -> None:
        """Sends to every client, or to those of `to` who are still here."""
        if receivers := (self._watchers if to is None else [one for one in to if one in self._watchers]):
            self._transport.send(event, data, receivers)

    def sync(self, watcher: Watcher, view: dict[str, Json]) -> None:
        """Sends a whole view."""
        watcher.view = dict(view)  # Without the text that it may carry, a megabyte for a big map.
        self.send("view", view, [watcher])

    def patches(self) -> list[Delivery]:
        """Builds a patch for each view that has changed, on a worker thread. The others get not even the new `seq`."""
        comparer = Comparer()
        updates = [(watcher, watcher.view, self._view_for(watcher.actor, watcher.language)) for watcher in self]
        patches: dict[str, Delivery] = {}
        for watcher, old, new in updates:
            if patch := comparer.patch_between(old, new):
                watcher.view = new
                patches.setdefault(patch.text, (patch, []))[1].append(watcher)
        return list(patches.values())

    def deliver(self, patches: list[Delivery]) -> None:
        for patch, receivers in patches:
            self.send("patch", patch, receivers)

    def _presence(self) -> Json:
        return {"seats": sorted(self.online), "gm": any(watcher.actor.is_gm for watcher in self._watchers)}
