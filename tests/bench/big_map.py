"""How long another table's moves wait while a GM brings in a 20,000-wall map, and works on it."""

import json
import multiprocessing
import time

from tests.bench.party import Party, listening
from tests.bench.tables import HEROES, cave
from tests.support.sockets import Socket

PAUSE_SECONDS = 0.02


def longest_waits(server):
    """The slowest of a bystander's moves during each step, in milliseconds."""
    bystanders, waits = Party.at_table(server, cave(), players=2), {}
    bystanders.time_round()
    # In a process of its own, or its reading of big views would count as the server's delay.
    ours, theirs = multiprocessing.Pipe()
    gm = multiprocessing.get_context("fork").Process(target=_report_steps, args=(server, theirs))
    gm.start()
    theirs.close()
    times = []
    while True:
        if not ours.poll(PAUSE_SECONDS):
            times.append(bystanders.time_move())
            if bystanders.moves % 8 == 0:
                bystanders.next_round()
        elif step := ours.recv():
            waits[step], times = max(times, default=0.0), []
        else:
            break
    gm.join()
    bystanders.close()
    return waits


def _report_steps(server, pipe):
    for step in _steps(server):
        time.sleep(5 * PAUSE_SECONDS)
        pipe.send(step)
    pipe.send(None)


def _steps(server):
    """Does each thing, and then yields its name."""
    encounter = cave() | {"map": cave(10)["map"], "order": []}
    gm = server.create(encounter)
    yield "a table is made of it"
    sockets = [listening(Socket.of(caller)) for caller in (gm, *(gm.join(name, name) for name in HEROES[:4]))]
    yield "five clients get their first views"
    other = json.dumps({"map": cave(10, walls_per_rock=19)["map"]}).encode()
    for step, act in {
        "it is replaced by another": lambda: server.upload(f"/tables/{gm.table}/map", "cave.json", other).ok(),
        "its surface is switched": lambda: _insist(gm.do("set_surface", surface="grid")),
        "that is undone": lambda: _insist(gm.do("undo")),
    }.items():
        act()
        for socket in sockets:
            socket.settle()
        yield step


def _insist(ruling):
    assert ruling["legal"], ruling
