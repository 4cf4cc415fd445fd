"""A Socket.IO client without threads: it reads only when asked to, so a test decides the order of everything."""

import json
from collections import defaultdict, deque

import websocket


class RefusedError(Exception):
    """The server turned the connection down. The argument is its error."""


class Socket:
    """Keeps `view` up to date from the patches that it reads, as a page does."""

    def __init__(self, port, auth, **options):
        address = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.wire = websocket.create_connection(
            address, timeout=30, skip_utf8_validation=True, http_no_proxy=["127.0.0.1"], **options
        )
        self.view = None
        self.events = defaultdict(deque)
        self.acks = {}
        self._sent = 0
        self._connected = False
        self.wire.recv()
        self.wire.send("40" + json.dumps(auth))
        while not self._connected:
            self.read()

    @classmethod
    def of(cls, caller, **auth):
        """Connects a `Caller` to their table, and reads their first view."""
        socket = cls(caller.server.port, {"table": caller.table, "key": caller.key, **auth})
        socket.next("view")
        return socket

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.wire.shutdown()

    def emit(self, event, *data):
        """Sends an event without waiting, and returns the number that its acknowledgement will have."""
        self._sent += 1
        self.wire.send(f"42{self._sent}{json.dumps([event, *data])}")
        return self._sent

    def ack(self, number):
        while number not in self.acks:
            self.read()
        return self.acks.pop(number)

    def call(self, event, *data):
        return self.ack(self.emit(event, *data))

    def next(self, event):
        """The oldest event of that name that has not been taken yet."""
        while not self.events[event]:
            self.read()
        return self.events[event].popleft()

    def settle(self):
        """Reads all that the server had sent by now, and returns the view."""
        self.call("no such event")
        return self.view

    def read(self):
        """Waits for one message. Raises `ConnectionError` once the server has hung up."""
        try:
            text = self.wire.recv()
        except websocket.WebSocketConnectionClosedException as error:
            raise ConnectionError from error
        if text == "2":
            self.wire.send("3")
        elif text.startswith("40"):
            self._connected = True
        elif text.startswith("42"):
            self._receive(*json.loads(text[2:]))
        elif text.startswith("43"):
            number, _, rest = text[2:].partition("[")
            self.acks[int(number)] = json.loads(f"[{rest}")[0]
        elif text.startswith("44"):
            self.close()
            raise RefusedError(json.loads(text[2:])["data"]["error"])
        else:
            raise ConnectionError(text)

    def _receive(self, event, data):
        if event == "view":
            self.view = data
        elif event == "patch" and self.view is not None:
            assert data["prev"] == self.view["seq"]
            self.view = patched(self.view, data["ops"]) | {"seq": data["seq"]}
        self.events[event].append(data)


def patched(document, ops):
    """Applies a JSON Patch by the letter of RFC 6902, copying what it changes."""
    for op in ops:
        steps = [step.replace("~1", "/").replace("~0", "~") for step in op["path"].split("/")[1:]]
        document = _applied(document, steps, op)
    return document


def _applied(part, steps, op):
    if not steps:
        return op["value"]
    part = part.copy()
    step = int(steps[0]) if isinstance(part, list) else steps[0]
    if len(steps) > 1 or op["op"] == "replace":
        part[step] = _applied(part[step], steps[1:], op)
    elif op["op"] == "remove":
        del part[step]
    elif isinstance(part, list):
        assert step <= len(part)
        part.insert(step, op["value"])
    else:
        part[step] = op["value"]
    return part
