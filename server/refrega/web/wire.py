"""The Socket.IO server as a table's transport. It drops a client that has stopped reading."""

import json
import re
from collections import Counter
from typing import Any

from flask import Flask
from flask_socketio import SocketIO

from refrega.formats.json_text import without_half_pairs
from refrega.formats.limits import MEGABYTE
from refrega.model.errors import RefregaError
from refrega.model.records import Json, frozen
from refrega.table.clients.watchers import Watcher
from refrega.table.diffing.json_text import spliced, to_text
from refrega.web import runner, websocket
from refrega.web.failures import error_body

UNREADABLE = "unreadable"
_MESSAGE = "4"  # The type of Engine.IO packet that carries one of Socket.IO's.
_MOST_WAITING_PACKETS = 1_000
_MOST_WAITING_BYTES = 16 * MEGABYTE
_FEW_PACKETS = 8
_QUERY = re.compile(r'2\d*\["query"')
_MOST_OPEN_QUERIES = 8


@frozen
class Encoded:
    """An acknowledgement as its JSON text. Socket.IO would walk through a dict, with every table waiting."""

    text: str


class _Codec:
    """JSON for packets. An event that cannot be parsed still reaches a handler, so that it is acknowledged."""

    @staticmethod
    def dumps(value: Json, **_: Any) -> str:
        match value:
            case [Encoded(text)]:
                return f"[{text}]"
        return to_text(value)

    @staticmethod
    def loads(text: str, **_: Any) -> Json:
        if not text.startswith("["):
            return json.loads(text)
        try:
            event = without_half_pairs(json.loads(text), text)
        except (ValueError, RecursionError):
            return [UNREADABLE]
        return event if event and isinstance(event[0], str) else [UNREADABLE]


class Wire:
    def __init__(self, app: Flask) -> None:
        # Handlers of one client run one after another, so that its commands keep their order.
        self.server = SocketIO(
            app,
            async_mode=runner.ASYNC_MODE,
            async_handlers=False,
            transports=["websocket"],
            max_http_buffer_size=MEGABYTE,
            ping_interval=10,
            ping_timeout=20,
            json=_Codec,
        ).server
        websocket.install(self.server.eio)
        self._open_queries: Counter[str] = Counter()
        self._handle_in_turn = self.server.eio.handlers["message"]
        self.server.eio.on("message", self._handle)

    def send(self, event: str, data: Json, to: list[Watcher]) -> None:
        # Encoded here, once: `emit` would first walk through the whole message in search of binary parts.
        packet = f"2[{to_text(event)},{spliced(data)}]"
        frame = websocket.framed(_MESSAGE + packet)
        for watcher in to:
            if not (connection := self.keeping_up(watcher.address)):
                continue
            # Engine.IO has a queue and a writer for each client. While that writer is idle, waking it only costs time.
            queue = self.server.eio.sockets[connection].queue
            is_idle = queue.getting() and not queue.qsize()
            if not (is_idle and websocket.send_at_once(self.server.environ[connection], frame)):
                self.server.eio.send(connection, packet)

    def dismiss(self, watcher: Watcher, why: RefregaError) -> None:
        self.send("closed", error_body(why, watcher.language)["error"], [watcher])
        runner.spawn(lambda: self.server.disconnect(watcher.address))

    def keeping_up(self, address: str) -> str | None:
        """The client's connection, unless it is gone, or so far behind that it is cut off now. It can then resync."""
        connection: str | None = self.server.manager.eio_sid_from_sid(address, "/")
        socket = self.server.eio.sockets.get(connection)
        if socket is None or socket.closing or socket.closed:
            return None
        waiting = socket.queue.queue
        if len(waiting) > _FEW_PACKETS and (
            len(waiting) > _MOST_WAITING_PACKETS
            or sum(len(packet.data) for packet in waiting if packet and packet.data) > _MOST_WAITING_BYTES
        ):
            runner.hang_up(self.server.environ[connection])
            return None
        return connection

    def _handle(self, connection: str, packet: str | bytes) -> None:
        """A query changes nothing and may search for long, so a few at a time need not keep their place in the line."""
        if isinstance(packet, str) and _QUERY.match(packet) and self._open_queries[connection] < _MOST_OPEN_QUERIES:
            self._open_queries[connection] += 1
            runner.spawn(lambda: self._answer(connection, packet))
        else:
            self._handle_in_turn(connection, packet)
        # A client whose messages are already here would otherwise be served until it ran out of them.
        runner.sleep(0)

    def _answer(self, connection: str, packet: str) -> None:
        try:
            self._handle_in_turn(connection, packet)
        finally:
            self._open_queries -= Counter([connection])
