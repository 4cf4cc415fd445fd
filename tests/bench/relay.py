"""The baseline: a bare Flask-SocketIO server that appends each message to SQLite and broadcasts it, with no rules.

It listens and syncs as Refrega does, and takes the same flags.
"""

import argparse
import json
import sqlite3
from pathlib import Path

from refrega.web import runner


def main():
    from flask import Flask
    from flask_socketio import SocketIO, emit

    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--data", type=Path)
    options, _ = parser.parse_known_args()
    options.data.mkdir()
    database = sqlite3.connect(options.data / "relay.sqlite", isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 100;"
        "CREATE TABLE messages (body TEXT)"
    )
    app = Flask("relay")
    app.add_url_rule("/healthz", "health", dict)
    sockets = SocketIO(app, async_mode=runner.ASYNC_MODE, async_handlers=False, transports=["websocket"])

    @sockets.on("command")
    def relay(message):
        seq = database.execute("INSERT INTO messages VALUES (?)", [json.dumps(message)]).lastrowid
        emit("patch", {"seq": seq, "message": message}, broadcast=True)
        return {"seq": seq, "ruling": {"legal": True}}

    listener = runner.listen("127.0.0.1", options.port)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    runner.serve(listener, app)


if __name__ == "__main__":
    main()
