"""How long another table's moves wait while a GM brings in a 20,000-wall map, and works on it."""

import json

from tests.bench.bystander import Bystander
from tests.bench.party import listening
from tests.bench.tables import HEROES, cave
from tests.support.sockets import Socket


def longest_waits(server):
    """The slowest of a bystander's moves during each step, in milliseconds."""
    with Bystander(server) as bystander:
        return {step: bystander.slowest() for step in _steps(server)}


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
