"""A real server that runs out of file handles, or whose terminal is closed."""

import signal
import socket
import sys
from contextlib import ExitStack

import pytest

from tests.support.club import skirmish
from tests.support.server import Server
from tests.support.sockets import Socket

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")


def crowd(server, size):
    """That many idle connections."""
    stack = ExitStack()
    for _ in range(size):
        stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
    return stack


def limited(tmp_path, flags):
    command = ["sh", "-c", f'ulimit {flags} && exec "$@"', "sh", sys.executable, "-m", "refrega"]
    return Server(tmp_path / "data", command)


def test_a_low_limit_on_open_files_is_raised(tmp_path):
    with limited(tmp_path, "-S -n 256") as server, crowd(server, 300):
        assert server.create(skirmish()).do("end_turn")["legal"]


def test_under_a_limit_that_cannot_be_raised_a_crowd_waits_and_play_goes_on(tmp_path):
    with limited(tmp_path, "-n 256") as server:
        gm = server.create(skirmish())
        with Socket.of(gm) as playing, crowd(server, 300):
            assert playing.call("command", {"type": "end_turn"})["ruling"]["legal"]
        assert gm.view()["turn"] == "bo"
        assert server.errors == ""


def test_the_server_goes_on_after_accept_fails(own_server):
    import resource

    gm, pid = own_server.create(skirmish()), own_server.process.pid
    limits = resource.prlimit(pid, resource.RLIMIT_NOFILE)
    with Socket.of(gm) as playing:
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (3, limits[1]))
        with crowd(own_server, 1):
            while "could not be accepted" not in own_server.errors:
                playing.settle()
        resource.prlimit(pid, resource.RLIMIT_NOFILE, limits)
    assert gm.do("end_turn")["legal"]


def test_closing_the_terminal_takes_the_last_backup(own_server):
    gm = own_server.create(skirmish())
    own_server.process.send_signal(signal.SIGHUP)
    own_server.process.communicate(timeout=30)
    assert own_server.process.returncode == 0
    assert len(list((own_server.data / "backups" / gm.table).iterdir())) == 1
