"""Things that are shown to the others and never saved: a drag, a ping, the GM's camera."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import ClassVar

from refrega.formats.derive import dump, load
from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError
from refrega.model.records import Json, Tagged, record
from refrega.model.requests import AT_THE_TABLE, GM_ONLY, Command, Role
from refrega.model.ruling import Ruling
from refrega.model.values import Distance, Spot
from refrega.model.words import N_
from refrega.rules.sight.knowledge import sides_of
from refrega.table.clients.watchers import Watcher
from refrega.table.table import Reply, Table
from refrega.views.drag_view import drag_view
from refrega.views.wording import reader_of, word_ruling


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
    command, encounter, seq = table.read_command(data), table.encounter, table.seq
    ruling = table.foresee(sender.actor, command)
    reply = Reply(seq, word_ruling(ruling, reader_of(encounter, sender.actor, sender.language)))
    return reply, partial(_relay_drag, table, sender, encounter, command, ruling)


def _relay_drag(table: Table, sender: Watcher, encounter: Encounter, command: Command, ruling: Ruling) -> None:
    if not (ruling.path and ruling.model and encounter.obeys(ruling.model, sender.actor)):
        return
    audiences: dict[Hashable, list[Watcher]] = {}
    for watcher in table.watchers:
        if watcher is not sender:
            audience = (watcher.actor.is_gm, sides_of(encounter, watcher.actor), watcher.language)
            audiences.setdefault(audience, []).append(watcher)
    shown = [
        ({"model": ruling.model, "ruling": seen}, group)
        for group in audiences.values()
        if (seen := drag_view(encounter, command, ruling, sender.actor, group[0].actor, group[0].language))
    ]
    _show_drag(table, sender, shown)


def end_drag(table: Table, sender: Watcher) -> None:
    _show_drag(table, sender, [])


def _show_drag(table: Table, sender: Watcher, shown: list[tuple[Json, list[Watcher]]]) -> None:
    for fields, receivers in shown:
        _send(table, sender, "drag", fields, receivers)
    # Only those who saw the drag are told that it is over.
    seeing = [watcher for _, receivers in shown for watcher in receivers]
    gone = [watcher for watcher in sender.drag_seen_by if watcher not in seeing]
    _send(table, sender, "drag", {"model": sender.dragged, "ruling": None}, gone)
    sender.drag_seen_by, sender.dragged = seeing, shown[0][0]["model"] if shown else None


def _send(table: Table, sender: Watcher, kind: str, fields: Json, to: list[Watcher]) -> None:
    table.watchers.send("signal", {"kind": kind, "from": dump(sender.actor), **fields}, to)
