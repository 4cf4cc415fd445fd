"""Things that are shown to the others and never saved: a drag, a ping, the GM's camera."""

from collections.abc import Callable, Hashable
from typing import ClassVar

from refrega.formats.derive import dump, load
from refrega.model.errors import ForbiddenError
from refrega.model.records import Json, Tagged, record
from refrega.model.requests import AT_THE_TABLE, GM_ONLY, Role
from refrega.model.values import Distance, Spot
from refrega.model.words import N_
from refrega.rules.sight.knowledge import sides_of
from refrega.table.clients.watchers import Watcher
from refrega.table.table import Foreseen, Reply, Table
from refrega.views.drag_view import drag_view

# A drag as some watchers may see it, and those watchers.
_Shown = tuple[Json, list[Watcher]]


@record
class Signal(Tagged):
    roles: ClassVar[frozenset[Role]] = AT_THE_TABLE


@record
class Drag(Signal, tag="drag"):
    """The sender has let go. Until then, their previews are what the others see of the drag."""

    command: Json = None


@record
class Ping(Signal, tag="ping"):
    """Points at a spot. The GM's may `pull` everybody's view there."""

    at: Spot
    pull: bool = False


@record
class Camera(Signal, tag="camera"):
    """The part of the map that the GM is looking at, round its centre."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    at: Spot
    width: Distance
    height: Distance | None = None
    pull: bool = False


def relay(table: Table, sender: Watcher, data: Json) -> None:
    """Passes a signal on to the others, each as far as they may know of it. On the wire its tag is called `kind`."""
    if isinstance(data, dict):
        data = {"type" if name == "kind" else name: value for name, value in data.items()}
    signal, actor = load(Signal, data), sender.actor
    if actor.role not in signal.roles or (getattr(signal, "pull", False) and not actor.is_gm):
        raise ForbiddenError(N_("You may not send “{type}”."), type=signal.tag)
    if isinstance(signal, Drag):
        end_drag(table, sender)
    else:
        fields = {name: value for name, value in dump(signal).items() if name != "type"}
        _send(table, sender, signal.tag, fields, [watcher for watcher in table.watchers if watcher is not sender])


def preview(table: Table, sender: Watcher, data: Json) -> tuple[Reply, Callable[[], None]]:
    """A preview over the socket, and the way to show it to the others as the sender's drag once it is answered."""
    others = [watcher for watcher in table.watchers if watcher is not sender]
    drags: list[list[_Shown]] = []

    def study(seen: Foreseen) -> None:
        if seen.ruling.path and seen.ruling.model and seen.encounter.obeys(seen.ruling.model, sender.actor):
            drags.append(_drag_as_seen(seen, sender, others))

    def show() -> None:
        for shown in drags:
            _show_drag(table, sender, shown)

    return table.preview(sender.actor, data, sender.language, study), show


def _drag_as_seen(foreseen: Foreseen, sender: Watcher, others: list[Watcher]) -> list[_Shown]:
    encounter, command, ruling = foreseen
    audiences: dict[Hashable, list[Watcher]] = {}
    for watcher in others:
        audience = (watcher.actor.is_gm, sides_of(encounter, watcher.actor), watcher.language)
        audiences.setdefault(audience, []).append(watcher)
    return [
        ({"model": ruling.model, "ruling": seen}, group)
        for group in audiences.values()
        if (seen := drag_view(encounter, command, ruling, sender.actor, group[0].actor, group[0].language))
    ]


def end_drag(table: Table, sender: Watcher) -> None:
    _show_drag(table, sender, [])


def _show_drag(table: Table, sender: Watcher, shown: list[_Shown]) -> None:
    for fields, receivers in shown:
        _send(table, sender, "drag", fields, receivers)
    # Only those who saw the drag are told that it is over.
    seeing = [watcher for _, receivers in shown for watcher in receivers]
    gone = [watcher for watcher in sender.drag_seen_by if watcher not in seeing]
    _send(table, sender, "drag", {"model": sender.dragged, "ruling": None}, gone)
    sender.drag_seen_by, sender.dragged = seeing, shown[0][0]["model"] if shown else None


def _send(table: Table, sender: Watcher, kind: str, fields: Json, to: list[Watcher]) -> None:
    table.watchers.send("signal", {"kind": kind, "from": dump(sender.actor), **fields}, to)
