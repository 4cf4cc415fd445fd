"""A poor network: a relay on loopback between a browser and the test's server."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread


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
        self._requests, self._answers = Event(), Event()
        self.mend()

    def __enter__(self):
        _aside(self._accept)
        return self

    def __exit__(self, *_):
        self.cut()
        self.mend()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def hold_answers(self):
        """Requests arrive, but nothing comes back."""
        self._answers.clear()

    def fall_silent(self):
        """Nothing passes, and nobody is told."""
        self._requests.clear()
        self._answers.clear()

    def cut(self):
        """Closes every connection, with all that it held, and each new one."""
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
                if self._is_cut:
                    browser.close()
                    continue
                server = socket.create_connection(("127.0.0.1", self._server.port))
                self._sockets += [browser, server]
                for source, target, gate in ((browser, server, self._requests), (server, browser, self._answers)):
                    target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    chunks = SimpleQueue()
                    _aside(self._read, source, chunks, source is server)
                    _aside(self._write, target, chunks, gate)

    def _read(self, source, chunks, is_delayed):
        with suppress(OSError):
            while data := source.recv(65536):
                chunks.put((time.monotonic() + self.delay * is_delayed, data))
        chunks.put(None)

    @staticmethod
    def _write(target, chunks, gate):
        with suppress(OSError):
            for due, data in iter(chunks.get, None):
                time.sleep(max(0, due - time.monotonic()))
                gate.wait()
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)
