"""Twenty tables of six clients: a move every two seconds on each, and a drag at 20 Hz on five of them."""

import heapq
import selectors
import subprocess
from dataclasses import dataclass, field
from itertools import count
from time import perf_counter

from tests.bench.party import Party
from tests.bench.tables import cave

TABLES, CLIENTS, DRAGGING = 20, 6, 5
MOVE_SECONDS, DRAG_SECONDS = 2.0, 0.05


@dataclass
class Night:
    """Latencies count from when a thing was due, so a server that falls behind cannot hide it."""

    moves: list = field(default_factory=list)
    drags: list = field(default_factory=list)
    megabytes: float = 0.0


def club_night(server, seconds):
    parties = [Party.at_table(server, cave(), CLIENTS) for _ in range(TABLES)]
    selector = selectors.DefaultSelector()
    for party in parties:
        party.time_move()  # The first builds the map's indexes.
    for party in parties:
        for socket in party.sockets:
            socket.settle()
            socket.events.clear()
            selector.register(socket.wire.sock, selectors.EVENT_READ, (party, socket))
    night = _play(parties, selector, seconds)
    memory = subprocess.run(["ps", "-o", "rss=", "-p", str(server.process.pid)], capture_output=True, check=True)
    night.megabytes = int(memory.stdout) / 1024
    for party in parties:
        party.close()
    return night


def _play(parties, selector, seconds):
    night, start, steps = Night(), perf_counter(), count()
    agenda = [(start + MOVE_SECONDS * index / TABLES, index, "move") for index in range(TABLES)]
    agenda += [(start + DRAG_SECONDS * index / DRAGGING, index, "drag") for index in range(DRAGGING)]
    heapq.heapify(agenda)
    moving, dragging = {party: [] for party in parties}, {}
    while agenda or dragging or any(moving.values()):
        while agenda and agenda[0][0] <= perf_counter():
            due, index, kind = heapq.heappop(agenda)
            party = parties[index]
            if kind == "move":
                mover, command = party.next_move()
                mover.emit("command", command)
                moving[party].append(due)
            elif party not in dragging:  # As in the browser, one preview is in flight at a time.
                dragging[party] = due, party.sockets[0].emit("preview", party.drag(0, next(steps) // DRAGGING, 12))
            if (again := due + (MOVE_SECONDS if kind == "move" else DRAG_SECONDS)) < start + seconds:
                heapq.heappush(agenda, (again, index, kind))
        for key, _ in selector.select(agenda[0][0] - perf_counter() if agenda else 1):
            _receive(*key.data, moving, dragging, night)
    return night


def _receive(party, socket, moving, dragging, night):
    socket.read()
    socket.events["signal"].clear()
    if moving[party] and all(client.events["patch"] for client in party.sockets):
        night.moves.append(1000 * (perf_counter() - moving[party].pop(0)))
        for client in party.sockets:
            client.next("patch")
    if party in dragging and dragging[party][1] in party.sockets[0].acks:
        night.drags.append(1000 * (perf_counter() - dragging.pop(party)[0]))
