"""A poor network: a relay on loopback between a browser and the test's server."""

import re
import socket
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Event, Lock, Thread


def _aside(work, *arguments):
    Thread(target=work, args=arguments, daemon=True).start()


class Network:
    """`with Network(server) as network:` listens on `network.port`. Answers arrive `delay` seconds late."""

    def __init__(self, server):
        self.delay = 0.0
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = []
        self._is_cut = False
        self._cutting = Lock()
        self._requests, self._answers = Event(), Event()
        self._to_stall = None
        self._stalling = None
        self._has_stalled = Event()
        self.mend()

    def __enter__(self):
        _aside(self._accept)
        return self

    def __exit__(self, *_):
        self.reset()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def reset(self):
        """Sound and quick again, with no connection left."""
        self.delay, self._to_stall = 0.0, None
        self.cut()
        self.mend()

    def hold_answers(self):
        """Requests arrive, but nothing comes back."""
        self._answers.clear()

    def fall_silent(self):
        """Nothing passes, and nobody is told."""
        self._requests.clear()
        self._answers.clear()

    @contextmanager
    def stalling(self, path):
        """The next answer for that path stops after the first byte of its body. The block ends once it has."""
        self._has_stalled.clear()
        self._to_stall = f"GET {path}".encode()
        yield
        assert self._has_stalled.wait(self._server.patience_seconds), f"nobody asked for {path}"

    def break_off(self):
        """Closes the connection of the answer that has stalled."""
        self._stalling.shutdown(socket.SHUT_RDWR)

    def cut(self):
        """Closes every connection, with all that it held, and each new one."""
        with self._cutting:
            self._is_cut = True
            while self._sockets:
                with suppress(OSError), self._sockets.pop() as end:
                    end.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self._is_cut = False
        self._requests.set()
        self._answers.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                with self._cutting:
                    browser.close() if self._is_cut else self._relay(browser)

    def _relay(self, browser):
        server = socket.create_connection(("127.0.0.1", self._server.port))
        self._sockets += [browser, server]
        for source, target, gate in ((browser, server, self._requests), (server, browser, self._answers)):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            chunks = SimpleQueue()
            _aside(self._read, source, chunks, server)
            _aside(self._write, target, chunks, gate)

    def _read(self, source, chunks, server):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._to_stall and data.startswith(self._to_stall):
                    self._to_stall, self._stalling = None, server
                elif source is self._stalling:
                    self._stall(source, chunks, data)
                    break
                chunks.put((time.monotonic() + self.delay * (source is server), data))
        chunks.put(None)

    def _stall(self, server, chunks, data):
        while not (start := re.match(rb".*?\r\n\r\n.", data, re.DOTALL)):
            data += server.recv(65536)
        chunks.put((0, start[0]))
        self._has_stalled.set()
        while server.recv(65536):
            pass

    @staticmethod
    def _write(target, chunks, gate):
        with suppress(OSError):
            for due, data in iter(chunks.get, None):
                time.sleep(max(0, due - time.monotonic()))
                gate.wait()
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)
