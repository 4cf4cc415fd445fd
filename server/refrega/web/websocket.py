"""Two shortcuts through eventlet's websockets: a message is framed once for all its readers, and unmasked in C."""

import struct
from collections.abc import Callable, Mapping
from typing import Any

from refrega.web import runner

_IN_ENVIRON = "refrega.websocket"
_WHOLE_TEXT = 0x81
# RFC 6455, section 5.2: these two "lengths" announce a longer one, of two bytes or of eight.
_SHORT, _LONG = 126, 127


def install(engine: Any) -> None:
    """Has an Engine.IO server leave each of its websockets in the request's environment, for `send_at_once`."""
    make = engine._async["websocket"]

    def noting(handler: Callable[[Any], object], server: Any) -> Any:
        def handle(websocket: Any) -> object:
            websocket.environ[_IN_ENVIRON] = websocket
            websocket._apply_mask = unmasked
            return handler(websocket)

        return make(handle, server)

    engine._async = engine._async | {"websocket": noting}


def unmasked(data: bytes, mask: tuple[int, ...], length: int, offset: int) -> bytes:
    """Eventlet's own goes byte by byte in Python, and holds up every table for a quarter of a second a megabyte."""
    key = (bytes(mask) * (length // 4 + 2))[offset % 4 :][:length]
    return (int.from_bytes(data) ^ int.from_bytes(key)).to_bytes(length)


def framed(text: str) -> bytes:
    data = text.encode()
    if len(data) < _SHORT:
        return struct.pack("!BB", _WHOLE_TEXT, len(data)) + data
    if len(data) < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, _SHORT, len(data)) + data
    return struct.pack("!BBQ", _WHOLE_TEXT, _LONG, len(data)) + data


def send_at_once(environ: Mapping[str, Any], frame: bytes) -> bool:
    """Hands a frame to the system without waiting. False if another is still on its way, or none of it was taken."""
    websocket = environ.get(_IN_ENVIRON)
    if websocket is None or websocket._sendlock.locked():
        return False
    try:
        sent = websocket.socket.fd.send(frame)
    except OSError:
        return False
    if sent < len(frame):
        websocket._sendlock.acquire()
        runner.spawn(lambda: _finish(websocket, frame[sent:]))
    return True


def _finish(websocket: Any, rest: bytes) -> None:
    try:
        websocket.socket.sendall(rest)
    except OSError:  # Nothing can follow half a frame.
        runner.hang_up(websocket.environ)
    finally:
        websocket._sendlock.release()
