"""Starts an installed `refrega`, and checks that its pages, scripts, translations and maps came with it."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from urllib.request import Request, urlopen

KEY = "a-key-for-the-smoke-run"


def main(command: str) -> None:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        flags = ["--host", "127.0.0.1", "--port", str(port), "--data", data, "--no-browser"]
        with subprocess.Popen(
            [command, *flags], env={**os.environ, "REFREGA_GM_KEY": KEY}, stdout=subprocess.DEVNULL
        ) as server:
            try:
                check(f"http://127.0.0.1:{port}")
            finally:
                server.terminate()
    print("The installed wheel serves its pages and plays a turn.")


def check(address: str) -> None:
    def fetch(path: str, body: object = None) -> bytes:
        headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(address + path, data, headers), timeout=20) as reply:
            return reply.read()

    for _ in range(300):
        try:
            fetch("/healthz")
            break
        except OSError:
            time.sleep(0.1)
    page = fetch("/join?lang=de").decode()
    assert 'lang="de"' in page
    for asset in set(re.findall(r'"(/static/[^"]+\.(?:js|mjs|css))', page)):
        assert fetch(asset), asset
    ready = json.loads(fetch("/api/v1/maps"))["maps"][0]
    table = json.loads(fetch(f"/api/v1/maps/{ready['id']}/tables", {}))["id"]
    assert json.loads(fetch(f"/api/v1/tables/{table}/commands", {"type": "end_turn"}))["ruling"]["legal"]
    campaign = json.loads(fetch("/api/v1/maps"))["campaigns"][0]
    assert json.loads(fetch(f"/api/v1/maps/{campaign['id']}/tables", {}))["campaign"]


if __name__ == "__main__":
    main(sys.argv[1])
