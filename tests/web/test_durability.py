"""A real server that is killed, starved of disk, or started twice. REFREGA_KILLS=100 runs the long test."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from tests.support.club import skirmish
from tests.support.sockets import Socket

KILLS = int(os.environ.get("REFREGA_KILLS", "3"))


def place(number):
    return {"type": "place", "model": "orc", "at": [50 + number % 60, 20 + number // 60 % 60], "id": str(number)}


def test_no_answered_command_is_lost_or_doubled_when_the_server_is_killed_in_mid_play(own_server):
    random, gm = Random(0), own_server.create(skirmish())
    ana = gm.join("Ana", "ana")
    start, answered, numbers = gm.view()["seq"], {}, count()
    for _ in range(KILLS):
        sent = []
        with Socket.of(gm) as socket, suppress(OSError):
            # The kill falls somewhere within these few commands; the test holds wherever that is.
            killer = threading.Timer(random.uniform(0, 0.01), own_server.process.kill)
            for index in range(100_000):
                sent.append(next(numbers))
                answered[sent[-1]] = socket.call("command", place(sent[-1]))
                if index == 20:
                    killer.start()
        killer.join()
        own_server.restart()
        assert gm.view()["seq"] >= max(answer["seq"] for answer in answered.values())
        for number in sent:
            again = gm.api("POST", "/commands", place(number)).ok()
            assert answered.setdefault(number, again) == again
        view = ana.view()
        assert (view["seq"], view["models"]["orc"]["at"]) == (start + len(answered), place(sent[-1])["at"])
        assert view["you"]["models"] == ["ana"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_on_a_full_disk_commands_are_refused_unseen_and_play_goes_on_once_there_is_room(own_server):
    import resource

    gm = own_server.create(skirmish())
    gm.api("POST", "/commands", place(0)).ok()
    files = sorted(own_server.data.rglob("*"))
    limits = resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE)
    with Socket.of(gm) as socket:
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
        for reply in (gm.api("POST", "/commands", place(1)), own_server.api("POST", "/tables", skirmish())):
            assert (reply.status, reply.json["error"]["code"]) == (503, "not_saved")
        assert socket.settle()["seq"] == gm.view()["seq"] == 1
        assert sorted(own_server.data.rglob("*")) == files
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert gm.api("POST", "/commands", place(1)).ok()["seq"] == 2
    assert own_server.stop() == 0
    assert [path.suffix for path in (own_server.data / "tables").iterdir()] == [".sqlite"]
    assert len(list((own_server.data / "backups" / gm.table).iterdir())) == 1


def test_a_taken_port_a_folder_in_use_and_an_unwritable_one_each_get_one_clear_line(server, gm, tmp_path):
    (tmp_path / "a file").touch()
    for port, data, cause in [
        (server.port, tmp_path / "data", "already in use"),
        (0, server.data, "Another Refrega"),
        (0, tmp_path / "a file" / "data", "Cannot write"),
    ]:
        flags = ["--host", "127.0.0.1", "--port", str(port), "--data", str(data), "--no-browser"]
        second = subprocess.run(server.command + flags, capture_output=True, text=True, timeout=60)
        [line] = second.stderr.splitlines()
        assert (second.returncode, cause in line) == (1, True)
    assert gm.do("end_turn")["legal"]
