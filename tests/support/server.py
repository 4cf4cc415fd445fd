"""A real server process on loopback, and callers of its HTTP API."""

import http.client
import json
import os
import re
import secrets
import subprocess
import sys
from dataclasses import dataclass
from email.message import Message
from pathlib import Path


@dataclass
class Reply:
    status: int
    headers: Message
    data: bytes

    @property
    def json(self):
        return json.loads(self.data)

    def ok(self):
        """The JSON of a request that must have succeeded."""
        assert self.status < 300, f"{self.status}: {self.data[:500]!r}"
        return self.json


class Server:
    """`with Server(folder) as server:` serves on a free port. `start` after `kill` or `stop` reuses port and data."""

    def __init__(self, data: Path, command=(sys.executable, "-m", "refrega"), flags=()):
        self.data = data
        self.command = [*command, *flags]
        self.key = secrets.token_urlsafe(24)
        self.port = 0
        self.process = None
        self.patience_seconds = 60
        self._errors = data.with_name(f"{data.name}.stderr")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def errors(self):
        """All that the server has written to its standard error."""
        return self._errors.read_text()

    def start(self):
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data), "--no-browser"]
        with self._errors.open("a") as errors:
            self.process = subprocess.Popen(
                self.command + flags,
                env={**os.environ, "REFREGA_GM_KEY": self.key},
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            )
        for line in self.process.stdout:  # The links are printed once the server listens.
            if link := re.search(r"http://127\.0\.0\.1:(\d+)/", line):
                self.port = int(link[1])
                self.request("GET", "/healthz").ok()
                return self
        raise RuntimeError(f"the server did not start: {self.errors}")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """Asks the server to end, and returns its exit code."""
        self.process.terminate()
        self.process.communicate(timeout=30)
        return self.process.returncode

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.kill()

    def request(self, method, path, body=None, headers=None):
        """One request with exactly these headers. Redirects are not followed."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=self.patience_seconds)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def api(self, method, path, body=None, *, key=None, headers=None):
        """A call under /api/v1, as the GM unless a `key` is given; "" sends none. `body` is JSON or bytes."""
        key = self.key if key is None else key
        sent = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        return self.request(method, f"/api/v1{path}", data, sent | (headers or {}))

    def upload(self, path, name, data, *, key=None, **fields):
        """Posts `data` as the multipart part `file`."""
        boundary = secrets.token_hex(16)
        parts = [(f'name="{field}"', str(value).encode()) for field, value in fields.items()]
        parts.append((f'name="file"; filename="{name}"', data))
        body = b"".join(
            f"--{boundary}\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() + content + b"\r\n"
            for head, content in parts
        )
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        return self.api("POST", path, body + f"--{boundary}--\r\n".encode(), key=key, headers=headers)

    def create(self, encounter):
        """Makes a table from an encounter's JSON, and returns its GM."""
        return self.gm_of(self.api("POST", "/tables", encounter).ok())

    def gm_of(self, made):
        """The GM of the table that a 201 answer announced."""
        return Caller(self, made["id"], self.key, join_code=made["join_code"])


@dataclass
class Caller:
    """The GM, a player or a screen, at one table."""

    server: Server
    table: str
    key: str
    join_code: str
    seat: str | None = None

    def api(self, method, path="", body=None, **options):
        """A call under this table's address."""
        return self.server.api(method, f"/tables/{self.table}{path}", body, key=self.key, **options)

    def view(self):
        return self.api("GET").ok()

    def do(self, type, **fields):
        """Sends a command, and returns its ruling."""
        return self.api("POST", "/commands", {"type": type, **fields}).ok()["ruling"]

    def preview(self, type, **fields):
        return self.api("POST", "/preview", {"type": type, **fields}).ok()["ruling"]

    def ask(self, type, **fields):
        return self.api("POST", "/query", {"type": type, **fields}).ok()["answer"]

    def join(self, name, *models):
        """Seats a new player at this table, who claims the models."""
        joined = self.server.api("POST", "/join", {"join_code": self.join_code, "name": name}, key="").ok()
        player = Caller(self.server, self.table, joined["key"], self.join_code, joined["seat"])
        for model in models:
            assert player.do("claim", model=model)["legal"]
        return player

    def screen(self):
        """The table's shared screen. Only the GM may ask."""
        link = self.api("GET", "/invitation").ok()["screen_url"]
        return Caller(self.server, self.table, link.rpartition("key=")[2], self.join_code)
