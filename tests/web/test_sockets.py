import signal
import sys
from contextlib import suppress
from queue import Queue
from random import Random

import pytest
import socketio
from websocket import ABNF

from tests.support.club import skirmish
from tests.support.odd import ODD_VALUES
from tests.support.scene import foe
from tests.support.sockets import RefusedError, Socket


def step(model, x, y=10, **more):
    return {"type": "move", "model": model, "path": [[x, y]], **more}


def is_fresh(socket, caller):
    return socket.settle() | {"seq": 0} == caller.view() | {"seq": 0}


def test_the_stock_client_gets_a_view_then_patches_and_the_same_answers_as_over_http(server, gm):
    client, heard = socketio.Client(reconnection=False), Queue()
    client.on("view", heard.put)
    client.on("patch", heard.put)
    client.connect(server.url, auth={"table": gm.table, "key": gm.key}, transports=["websocket"], wait_timeout=30)
    try:
        assert heard.get(timeout=30) == gm.view()
        assert client.call("preview", step("ana", 99)) == gm.api("POST", "/preview", step("ana", 99)).ok()
        answer = client.call("command", step("ana", 12, id="1"))
        assert answer == gm.api("POST", "/commands", step("ana", 12, id="1")).ok()
        assert {name: value for name, value in heard.get(timeout=30).items() if name != "ops"} == {"prev": 0, "seq": 1}
    finally:
        client.disconnect()


def test_a_refused_connection_says_why(server, gm):
    for auth, code in [
        ({"table": gm.table}, "unauthorised"),
        ({"table": "x", "key": gm.key}, "unknown"),
        ({}, "malformed"),
    ]:
        with pytest.raises(RefusedError, match=code):
            Socket(server.port, auth)


def test_whatever_is_sent_is_acknowledged(gm):
    with Socket.of(gm) as socket:
        for event in ("command", "preview", "query", "signal", "unheard of"):
            for data in ODD_VALUES:
                answer = socket.call(event, data)
                assert "ruling" in answer or answer["error"]["code"] in ("malformed", "unknown"), (event, data)
        assert socket.call("command")["error"]["code"] == "malformed"
        for number, garbage in enumerate(['["command", {', "[" * 5000, "[]", "[1]"], 9000):
            socket.wire.send(f"42{number}{garbage}")
            assert socket.ack(number)["error"]["code"] == "malformed"
        assert socket.call("sync") == {"seq": 0}


def test_half_of_a_surrogate_pair_is_replaced_as_over_http(gm):
    command = {"type": "edit_model", "model": "ana", "fields": {"\ud83d": 1}}
    with Socket.of(gm) as socket:
        answer = socket.call("command", command)
    assert answer["error"]["field"] == "fields.?"
    assert answer == gm.api("POST", "/commands", command).json


def test_one_clients_commands_keep_their_order_even_when_some_search(gm):
    with Socket.of(gm) as socket:
        commands = [
            step("ana", 11 + n) if n % 2 else {"type": "move", "model": "ana", "to": [11 + n, 10]} for n in range(8)
        ]
        numbers = [socket.emit("command", command) for command in commands]
        assert [socket.ack(number)["seq"] for number in numbers] == list(range(1, 9))


def test_of_clients_that_race_for_a_model_or_to_end_a_turn_one_wins(gm):
    players = [gm.join(f"Player {number}") for number in range(4)]
    sockets = [Socket.of(player) for player in players]
    numbers = [socket.emit("command", {"type": "claim", "model": "ana"}) for socket in sockets]
    won = [socket.ack(number)["ruling"]["legal"] for socket, number in zip(sockets, numbers, strict=True)]
    assert won.count(True) == 1
    rivals, end_turn = [Socket.of(gm), sockets[won.index(True)]], {"type": "end_turn", "if_turn": gm.view()["turn_id"]}
    for socket, number in [(socket, socket.emit("command", end_turn)) for socket in rivals]:
        socket.ack(number)
    assert gm.view()["turn"] == "bo"
    assert all(is_fresh(socket, player) for socket, player in zip(sockets, players, strict=True))
    for socket in {*sockets, *rivals}:
        socket.close()


def test_clients_that_drop_and_resend_lose_nothing_and_double_nothing(gm):
    random, ana = Random(0), gm.join("Ana", "ana")
    start = gm.view()["seq"]
    with Socket.of(gm) as onlooker:
        socket = Socket.of(ana)
        for number in range(20):
            command = step("ana", 10.5 + number / 2, id=f"step {number}")
            while random.random() < 0.5:
                socket.emit("command", command)
                socket.close()
                socket = Socket.of(ana)
            assert socket.call("command", command)["seq"] == start + number + 1
        assert is_fresh(socket, ana)
        assert is_fresh(onlooker, gm)
        socket.close()
    assert gm.view()["models"]["ana"]["left"] == 5


def test_a_client_that_stops_reading_is_dropped_while_the_others_play_on(server):
    gm = server.create(skirmish(order=[]))
    ana = gm.join("Ana")
    with Socket.of(gm) as playing, Socket.of(ana) as stuck:
        playing.call("command", {"type": "describe", "description": "😀" * 4000})
        for _ in range(2000):  # Each asks for a whole view, and none is read.
            with suppress(OSError):
                stuck.emit("sync")
            playing.call("signal", {"kind": "ping", "at": [1, 1]})
            if playing.events["presence"][-1]["seats"] == []:
                break
        assert playing.events["presence"][-1]["seats"] == []
    with Socket.of(ana) as again:
        assert is_fresh(again, ana)


@pytest.mark.skipif(sys.platform == "win32", reason="pauses a process")
def test_a_flooding_client_does_not_make_another_wait_for_all_of_its_flood(server, gm):
    with Socket.of(gm.join("Ana")) as flooder, Socket.of(gm.join("Bo")) as other:
        say = '["command", {"type": "say", "text": "again"}]'
        flood = [ABNF.create_frame(f"42{number}{say}", ABNF.OPCODE_TEXT).format() for number in range(100)]
        server.process.send_signal(signal.SIGSTOP)  # So that it finds the whole flood waiting, and one message more.
        try:
            flooder.wire.sock.sendall(b"".join(flood))
            hello = other.emit("command", {"type": "say", "text": "hello"})
        finally:
            server.process.send_signal(signal.SIGCONT)
        assert other.ack(hello)["seq"] < flooder.ack(99)["seq"]


def test_a_drag_is_seen_by_the_others_unless_its_model_is_hidden(server):
    gm = server.create(skirmish(foe("lurker", (100, 80), hidden=True)))
    with Socket.of(gm) as master, Socket.of(gm.join("Bo", "bo")) as bo:
        with Socket.of(gm.join("Ana", "ana")) as ana:
            ana.call("preview", step("ana", 15))
            assert bo.next("signal")["ruling"]["path"] == [[10, 10], [15, 10]]
        assert bo.next("signal")["ruling"] is None
        master.call("preview", step("lurker", 95, 80))
        master.call("signal", {"kind": "drag", "command": None})
        master.call("signal", {"kind": "ping", "at": [3, 4], "pull": True})
        assert bo.next("signal")["kind"] == "ping"
        assert bo.call("signal", {"kind": "ping", "at": [3, 4], "pull": True})["error"]["code"] == "forbidden"


def test_everybody_is_told_who_is_online(gm):
    ana = gm.join("Ana")
    with Socket.of(gm) as master:
        assert master.next("presence") == {"seats": [], "gm": True}
        with Socket.of(ana):
            assert master.next("presence")["seats"] == [ana.seat]
        assert master.next("presence")["seats"] == []


def test_players_and_screens_follow_the_gm_to_the_next_table_even_if_they_were_asleep(server, gm):
    ana, screen, following = gm.join("Ana"), gm.screen(), server.create(skirmish())
    with Socket.of(ana) as awake:
        gm.api("POST", "/move-on", {"table": following.table}).ok()
        assert awake.next("moved") == {"table": following.table}
    with Socket.of(screen) as asleep:
        assert asleep.next("moved") == {"table": following.table}
    ana.table = screen.table = following.table
    assert (ana.view()["you"]["seat"], screen.view()["you"]["role"]) == (ana.seat, "screen")
