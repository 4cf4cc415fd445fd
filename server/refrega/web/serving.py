"""Runs the server from its start to its end."""

import socket
import time

from flask import Flask

from refrega.geometry.sharing import let_others_run
from refrega.rules.routes.search import warm_up
from refrega.table.caretaker import Caretaker
from refrega.table.hall import Hall
from refrega.web import runner
from refrega.web.garbage import Collector

_TICK_SECONDS = 1.0
_COLLECTING_SECONDS = 0.02


def serve(listener: socket.socket, app: Flask, hall: Hall) -> bool:
    """Returns with every table backed up and closed: True if it was told to stop, False if it failed."""
    warm_up()
    let_others_run()
    hall.campaigns.settle()  # Whatever a crash has cut short is finished before anybody is let in.
    caretaker, collector = Caretaker(hall, runner.spawn), Collector()
    collector.start()
    runner.spawn(lambda: _keep_time(caretaker, collector))
    runner.spawn(lambda: _keep_up(collector))
    was_stopped = runner.serve(listener, app)
    caretaker.back_up()
    hall.close_all()
    hall.write_index()
    return was_stopped


def _keep_up(collector: Collector) -> None:
    while True:
        runner.wait_for_long_work()
        runner.sleep(_COLLECTING_SECONDS)
        if not runner.quiet_seconds():
            collector.keep_up()


def _keep_time(caretaker: Caretaker, collector: Collector) -> None:
    last = time.monotonic()
    while True:
        runner.sleep(_TICK_SECONDS)
        passed = time.monotonic() - last
        last += passed
        collector.tidy(runner.quiet_seconds())
        caretaker.pass_time(passed)
