"""Runs the server from its start to its end."""

import socket
import time

from flask import Flask

from refrega.rules.routes.search import warm_up
from refrega.table.caretaker import Caretaker
from refrega.table.hall import Hall
from refrega.web import runner

_TICK_SECONDS = 1.0


def serve(listener: socket.socket, app: Flask, hall: Hall) -> None:
    """Returns after Ctrl+C or SIGTERM, with every table backed up and closed."""
    caretaker = Caretaker(hall)
    runner.spawn(lambda: _keep_time(caretaker))
    runner.serve(listener, app)
    caretaker.back_up()
    hall.close_all()


def _keep_time(caretaker: Caretaker) -> None:
    runner.sleep(_TICK_SECONDS / 2)
    runner.offload(warm_up)  # After the first page, and before the first drag.
    last = time.monotonic()
    while True:
        runner.sleep(_TICK_SECONDS)
        passed = time.monotonic() - last
        last += passed
        caretaker.pass_time(passed)
