"""The one module that knows eventlet: listening, sleeping, background work and waiting for workers.

Nothing is monkey patched. A handler runs undisturbed until it sleeps, offloads or touches a socket.
"""

import errno
import logging
import os
import signal
import socket
import sys
import time
import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar, copy_context
from functools import cache, partial
from typing import Any, ParamSpec, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from refrega import cores
from refrega.web.workers import Job, Workers

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # We look up no names, and dnspython is slow to import.
with warnings.catch_warnings():
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    import eventlet
    from eventlet import hubs, wsgi
    from eventlet.event import Event
    from eventlet.green import threading as green

P = ParamSpec("P")
R = TypeVar("R")

ASYNC_MODE = "eventlet"
# How long the event loop stands still for a worker. Even a move under fog is done by then, and needs no waking up.
_PATIENCE_SECONDS = 0.01
# Work that goes on for this much longer could keep the others from the interpreter's lock.
_LONG_SECONDS = 0.005
# Each system call gives up the interpreter's lock. While a thread searches, this is how long getting it back takes.
# Windows rounds anything under a millisecond down to 0.
_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002
_IDLE_SECONDS = 120
# Ctrl+C, `kill`, a closed terminal, and Ctrl+Break on Windows.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_MOST_CONNECTIONS = 4096
_MOST_CONNECTIONS_ON_WINDOWS = 500  # Its `select` takes 512 sockets.
_FILES_KEPT_FREE = 256
_ACCEPT_AGAIN_SECONDS = 0.1
_LISTENER_IS_GONE = (errno.EBADF, errno.ENOTSOCK)

_log = logging.getLogger(__name__)
_workers = Workers()
# The work that has outlasted the loop's patience, and what wakes the handler of each.
_awaited: dict[Job[Any], Event] = {}
_work_began = green.Event()
_seconds_waited: ContextVar[float] = ContextVar("seconds_waited", default=0.0)


class ListenError(Exception):
    """The address cannot be listened on. The message is one line for the terminal."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener: socket.socket = eventlet.listen((host, port), family, backlog=256, reuse_port=False)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ListenError(f"Port {port} is already in use. Choose another with --port.") from error
        raise ListenError(f"Cannot listen on {host}, port {port} ({error.strerror}).") from error
    # Connections inherit this. Without it, a small answer waits some 40 ms for the previous one's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, app: WSGIApplication) -> bool:
    """Serves until it is told to stop, and then returns True between two handlers. False means that it failed."""
    stops: list[int] = []
    for name in _STOP_SIGNALS:
        number = getattr(signal, name, None)
        # `nohup` asks a program to outlive its terminal by ignoring SIGHUP.
        if number and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            signal.signal(number, lambda received, _: stops.append(received))
    sys.setswitchinterval(_SWITCH_SECONDS)
    # No access log: the GM's and the screen's links carry keys.
    server = eventlet.spawn(
        wsgi.server,
        PatientListener(listener),
        _without_compression(app),
        log_output=False,
        debug=False,
        socket_timeout=_IDLE_SECONDS,
        max_size=_make_room_for_connections(),
    )
    while not stops and not server.dead:
        sleep(0.1)
    return bool(stops)


class PatientListener:
    """A listening socket whose `accept` tries again after an error. Eventlet would stop serving at the first."""

    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener

    def __getattr__(self, name: str) -> Any:
        return getattr(self._listener, name)

    def accept(self) -> tuple[socket.socket, Any]:
        has_warned = False
        while True:
            try:
                return self._listener.accept()
            except OSError as error:
                if error.errno in _LISTENER_IS_GONE:
                    raise
                if not has_warned:
                    has_warned = True
                    _log.warning("A connection could not be accepted (%s). Trying again.", error.strerror)
                sleep(_ACCEPT_AGAIN_SECONDS)


def _make_room_for_connections() -> int:
    """Raises the limit on open files as far as needed and allowed, and returns how many connections fit under it.

    More than that wait their turn, so that they cannot take the file handles that saving needs.
    """
    if sys.platform == "win32":
        return _MOST_CONNECTIONS_ON_WINDOWS
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY:
        return _MOST_CONNECTIONS
    wanted = _MOST_CONNECTIONS + _FILES_KEPT_FREE
    if ceiling != resource.RLIM_INFINITY:
        wanted = min(wanted, ceiling)
    if allowed < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
            allowed = wanted
    return min(_MOST_CONNECTIONS, max(allowed - _FILES_KEPT_FREE, allowed * 3 // 4))


def _without_compression(app: WSGIApplication) -> WSGIApplication:
    """Eventlet would deflate each message for each websocket with every table waiting: 0.1 s a time for a big map."""

    def declining(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return app(environ, start_response)

    return declining


def sleep(seconds: float) -> None:
    """Lets everything else run meanwhile. Zero gives each waiting client one turn."""
    eventlet.sleep(seconds)


def spawn(work: Callable[[], object]) -> None:
    eventlet.spawn_n(work)


def offload(work: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
    """Runs work on a worker thread, while the tables go on. It must touch nothing that a handler may change."""
    job, began = Job(partial(copy_context().run, work, *args, **kwargs)), time.perf_counter()
    _workers.start(job)
    # While other work is under way, this will take longer, and the loop's waits would add up.
    if _awaited or not job.wait(_PATIENCE_SECONDS):
        _sleep_until_done(job)
        _seconds_waited.set(_seconds_waited.get() + time.perf_counter() - began - job.seconds)
    return job.result()


def busy_clock() -> float:
    """Seconds, on a clock that stands still while this handler's work waits for its turn or for the processor."""
    return time.perf_counter() - _seconds_waited.get()


def quiet_seconds() -> float:
    """For how long no worker has had anything to do."""
    return 0.0 if _awaited else time.monotonic() - _workers.last_busy


def wait_for_long_work() -> None:
    """Returns as soon as some work has outlasted the loop's patience."""
    while not _awaited:
        _work_began.clear()
        _work_began.wait()


def _sleep_until_done(job: Job[Any]) -> None:
    job.when_done = partial(_bell().send, b".")
    if not job.is_done:
        woken = _awaited[job] = Event()
        _work_began.set()
        if not woken.wait(_LONG_SECONDS):
            with cores.on_one_core():
                woken.wait()


@cache
def _bell() -> socket.socket:
    """A worker writes to this socket to have the event loop wake the handlers whose work is done."""
    bell, ear = socket.socketpair()

    def listen() -> None:
        while True:
            hubs.trampoline(ear, read=True)
            ear.recv(_MOST_CONNECTIONS)
            for job in [job for job in _awaited if job.is_done]:
                _awaited.pop(job).send(True)

    spawn(listen)
    return bell


def hang_up(environ: Mapping[str, Any]) -> None:
    """Cuts a request's connection at once, whatever is still waiting to be sent on it."""
    with suppress(OSError):
        environ["eventlet.input"].get_socket().shutdown(socket.SHUT_RDWR)
