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

    def add(self, watcher: Watcher, view: dict[str, Json] | None = None) -> None:
        self.sync(watcher, view)
        before = self._presence()
        self._watchers.append(watcher)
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
        """Sends to every client, or only to those that are picked."""
        if receivers := (self._watchers if to is None else to):
            self._transport.send(event, data, receivers)

    def sync(self, watcher: Watcher, view: dict[str, Json] | None = None) -> None:
        """Sends a whole view. One that was made ahead may be behind by now, and is then followed by a patch."""
        watcher.view = view or self._view_for(watcher.actor, watcher.language)
        self.send("view", watcher.view, [watcher])
        if view:
            self._patch([watcher], Comparer())

    def refresh(self, comparer: Comparer | None = None) -> None:
        """Patches each view that has changed. Those whose view has not are sent nothing, not even the new `seq`."""
        self._patch(self._watchers, comparer or Comparer())

    def _patch(self, watchers: list[Watcher], comparer: Comparer) -> None:
        updates = [(watcher, watcher.view, self._view_for(watcher.actor, watcher.language)) for watcher in watchers]
        patches: dict[str, tuple[Json, list[Watcher]]] = {}
        for watcher, old, new in updates:
            if patch := comparer.patch_between(old, new):
                watcher.view = new
                patches.setdefault(patch.text, (patch, []))[1].append(watcher)
        for patch, receivers in patches.values():
            self.send("patch", patch, receivers)

    def _presence(self) -> Json:
        return {"seats": sorted(self.online), "gm": any(watcher.actor.is_gm for watcher in self._watchers)}
