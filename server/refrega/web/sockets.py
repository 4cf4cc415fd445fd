"""Socket.IO events. Every one is acknowledged, with the same body as over HTTP."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple

from socketio.exceptions import ConnectionRefusedError as Refusal

from refrega.formats.derive import load, tolerating_strays
from refrega.language import negotiate
from refrega.model.declarations import Size
from refrega.model.errors import ElsewhereError, ForbiddenError, MalformedError, RefregaError, UnknownError
from refrega.model.records import Json, record
from refrega.model.requests import AT_THE_TABLE, EVERYBODY, Role
from refrega.model.values import Id
from refrega.model.words import N_
from refrega.table.campaigns import exits
from refrega.table.clients import signals
from refrega.table.clients.elsewhere import tell_who_is_elsewhere
from refrega.table.clients.watchers import Watcher
from refrega.table.diffing.json_text import Written
from refrega.table.table import Table
from refrega.web import runner
from refrega.web.failures import as_ours, error_body
from refrega.web.gate import presented
from refrega.web.render import request_language
from refrega.web.site import Site
from refrega.web.wire import UNREADABLE, Encoded, Wire

_BEAT_SECONDS = 1


@record
class Auth:
    """Without a `key`, the cookie of `role` is used. With `beat`, the client hears from the server every second."""

    table: Id
    key: Annotated[str, Size(0, 1_000)] | None = None
    role: Role | None = None
    language: Id | None = None
    beat: bool = False


class Event(NamedTuple):
    roles: frozenset[Role]
    handle: Callable[[Table, Watcher, Json], Json]


def _command(table: Table, watcher: Watcher, data: Json) -> Json:
    reply = exits.submit(table, watcher.actor, data, watcher.language)
    signals.end_drag(table, watcher)
    return reply._asdict()


def _preview(table: Table, watcher: Watcher, data: Json) -> Json:
    reply, show_drag = signals.preview(table, watcher, data)
    runner.spawn(show_drag)  # It runs before this client's next event, and its packets leave after the answer.
    return reply._asdict()


def _query(table: Table, watcher: Watcher, data: Json) -> Json:
    return Encoded(table.query(watcher.actor, data, watcher.language).text)


def _signal(table: Table, watcher: Watcher, data: Json) -> Json:
    signals.relay(table, watcher, data)
    return {"seq": table.seq}


def _sync(table: Table, watcher: Watcher, _: Json) -> Json:
    table.resync(watcher)
    return {"seq": table.seq}


EVENTS: Mapping[str, Event] = {
    "command": Event(AT_THE_TABLE, _command),
    "preview": Event(AT_THE_TABLE, _preview),
    "query": Event(EVERYBODY, _query),
    "signal": Event(AT_THE_TABLE, _signal),
    "sync": Event(EVERYBODY, _sync),
}


class Sockets:
    """Only `connect` needs a request's context, so the handlers go straight on the Socket.IO server."""

    def __init__(self, site: Site, wire: Wire) -> None:
        self._site = site
        self._wire = wire
        self._clients: dict[str, tuple[Table, Watcher]] = {}
        # Clients who have been let in: the key of each, and the first view that it is still to get.
        self._unwelcomed: dict[str, tuple[str, Written]] = {}
        wire.server.on("connect", self._connect)
        wire.server.on("disconnect", self._disconnect)
        wire.server.on("*", self._receive)

    def _connect(self, address: str, environ: dict[str, Any], data: Json = None) -> None:
        with environ["flask.app"].request_context(environ) as context:
            # No route has this address. The error's traceback would keep this frame, and so the view's text, alive.
            context.request.routing_exception = None
            language = request_language()
            try:
                with tolerating_strays():
                    auth = load(Auth, data or {}, "auth")
                language = negotiate(auth.language, language)
                key = auth.key or presented(auth.role).key
                actor = self._site.gate.admit(key, auth.table, EVERYBODY)
                view = self._site.hall.open(auth.table).written_view(actor, language)
                # Until it has a watcher, only being opened last keeps it from being closed as idle.
                table = self._site.hall.open(auth.table)
            except Exception as cause:
                body = error_body(as_ours(cause), language)
                raise Refusal(body["error"]["text"], body) from None
        self._clients[address] = (table, Watcher(address, actor, language))
        self._unwelcomed[address] = (key, view)
        # Clients expect events only once they are told that they are connected, which happens when this returns.
        runner.spawn(lambda: self._welcome(address))
        if auth.beat:
            runner.spawn(lambda: self._beat(address))

    def _beat(self, address: str) -> None:
        """Lets a page notice a silent network. Socket.IO's own pings stop while a slow command is being judged."""
        runner.sleep(_BEAT_SECONDS)
        while client := self._clients.get(address):
            self._wire.send("beat", {}, [client[1]])
            runner.sleep(_BEAT_SECONDS)

    def _welcome(self, address: str) -> None:
        if address in self._unwelcomed:
            table, watcher = self._clients[address]
            with table.queue:
                if waiting := self._unwelcomed.pop(address, None):
                    self._let_watch(table, watcher, *waiting)

    def _let_watch(self, table: Table, watcher: Watcher, key: str, view: Written) -> None:
        try:
            # Again, since the seat may have been renamed or removed while the view was written.
            watcher.actor = self._site.gate.admit(key, table.id, EVERYBODY)
            table.watch(watcher, view)
        except ElsewhereError as error:
            self._wire.send("moved", {"table": error.params["table"]}, [watcher])
            return
        except Exception as cause:
            self._wire.dismiss(watcher, as_ours(cause))
            return
        tell_who_is_elsewhere(table, self._site.hall.open_tables.values())
        following = table.card.moved_to
        if following and following in self._site.gate.seats_of(key) and not self._is_archived(following):
            table.watchers.send("moved", {"table": following}, [watcher])

    def _is_archived(self, table_id: str) -> bool:
        return self._site.hall.listing(table_id).card.archived

    def _disconnect(self, address: str, _reason: object = None) -> None:
        self._unwelcomed.pop(address, None)
        if client := self._clients.pop(address, None):
            # Later, since a dead connection may be found in the midst of sending to the table's watchers.
            runner.spawn(lambda: self._leave(*client))

    def _leave(self, table: Table, watcher: Watcher) -> None:
        table.watchers.remove(watcher)
        tell_who_is_elsewhere(table, self._site.hall.open_tables.values())
        signals.end_drag(table, watcher)

    def _receive(self, name: str, address: str, data: Json = None, *_: Json) -> Json:
        self._welcome(address)
        if address not in self._clients or not self._wire.keeping_up(address):
            return None
        table, watcher = self._clients[address]
        try:
            with self._site.pacer.turn_of(watcher.actor, is_query=name == "query"):
                answer = _event(name, table, watcher).handle(table, watcher, data)
            if name == "command":
                self._site.hall.campaigns.settle(table.id)
            return answer
        except Exception as cause:
            return error_body(as_ours(cause), watcher.language)


def _event(name: str, table: Table, watcher: Watcher) -> Event:
    error: RefregaError
    if name == UNREADABLE:
        error = MalformedError(N_("The request could not be read."))
    elif name not in EVENTS:
        error = UnknownError(N_("There is no such event."))
    elif watcher not in table.watchers:
        error = ForbiddenError(N_("You have no seat at this table."))
    elif watcher.actor.role not in EVENTS[name].roles:
        error = ForbiddenError(N_("A screen can only watch."))
    else:
        return EVENTS[name]
    raise error
