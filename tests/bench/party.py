"""Connected players who pace back and forth, and the timing of what they do. Times are in milliseconds."""

import json
import math
import threading
from contextlib import suppress
from time import perf_counter

import websocket

from tests.bench.tables import HEROES
from tests.support.sockets import Socket

MOVES_A_TURN = 4


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, math.ceil(share * len(values)) - 1)]


def timed(work, *args):
    began = perf_counter()
    work(*args)
    return 1000 * (perf_counter() - began)


def listening(socket):
    """Stops a socket from keeping its view, which is the browser's work and not the server's."""
    socket.view = None
    return socket


def reading_on(socket):
    """Has a thread take all that the socket is sent, and answer its pings, however long a request takes."""

    def read():
        with suppress(websocket.WebSocketException, OSError, AttributeError):
            while True:
                if socket.wire.recv() == "2":
                    socket.wire.send("3")

    threading.Thread(target=read, daemon=True).start()
    return socket


class Party:
    """At one table of ours, or at the relay, which has no GM."""

    def __init__(self, sockets, homes, gm=None):
        self.sockets = sockets
        self.homes = homes
        self.gm = gm
        self.moves = 0
        self.patch_bytes = 0

    @classmethod
    def at_table(cls, server, encounter, players=8):
        return cls.join(server.create(encounter), encounter, players)

    @classmethod
    def join(cls, gm, encounter, players=8):
        sockets = [listening(Socket.of(caller)) for caller in [gm.join(name, name) for name in HEROES[:players]]]
        return cls(sockets, [model["at"] for model in encounter["models"]], gm)

    @classmethod
    def at_relay(cls, relay):
        return cls([Socket(relay.port, {}) for _ in HEROES], [(10, 10)] * len(HEROES))

    def next_move(self):
        """The socket whose move it is, and its command. Nobody's turn may have run out."""
        lap, player = divmod(self.moves, len(self.sockets))
        self.moves += 1
        x, y = self.homes[player]
        # A little further each time, or every look round would find only ground that it had already explored.
        aside = (0, 0) if lap % 2 else (1.5 * math.cos(lap), 1.5 * math.sin(lap))
        path = [[round(x + aside[0], 3), round(y + aside[1], 3)]]
        return self.sockets[player], {"type": "move", "model": HEROES[player], "path": path, "id": str(self.moves)}

    def time_move(self):
        """From sending a move until the last player has its patch."""
        mover, command = self.next_move()
        began = perf_counter()
        number = mover.emit("command", command)
        patches = [socket.next("patch") for socket in self.sockets]
        elapsed = 1000 * (perf_counter() - began)
        assert (answer := mover.ack(number))["ruling"]["legal"], answer
        self.patch_bytes = max(self.patch_bytes, *(len(json.dumps(patch, separators=(",", ":"))) for patch in patches))
        return elapsed

    def time_round(self):
        """Times each player's moves of one turn, then has the GM start the next round."""
        times = [self.time_move() for _ in range(MOVES_A_TURN * len(self.sockets))]
        self.next_round()
        return times

    def next_round(self):
        if self.gm:
            for _side in range(2):
                assert self.gm.do("end_turn")["legal"]
            for socket in self.sockets:
                socket.settle()
                socket.events.clear()

    def drag(self, player, step, radius):
        """The preview of one pointer position, on a spiral out from the hero."""
        x, y = self.homes[player]
        reach, angle = radius * (step % 60 + 1) / 60, step / 6 + player
        to = [round(x + reach * math.cos(angle), 2), round(y + reach * math.sin(angle), 2)]
        return {"type": "move", "model": HEROES[player], "to": to}

    def close(self):
        for socket in self.sockets:
            socket.close()
