"""How long another table's moves wait while a GM brings in a 20,000-wall map, and works on it."""

import json
import time

from tests.bench.bystander import Bystander
from tests.bench.party import reading_on
from tests.bench.tables import HEROES, cave
from tests.support.sockets import Socket

# The patches leave after the answer.
_SENDING_SECONDS = 0.2


def longest_waits(server):
    """The slowest of a bystander's moves during each step, in milliseconds."""
    with Bystander(server) as bystander:
        return {step: bystander.slowest() for step in _steps(server)}


def _steps(server):
    """Does each thing, and then yields its name."""
    encounter = cave() | {"map": cave(10)["map"], "order": []}
    gm = server.create(encounter)
    yield "a table is made of it"
    for caller in (gm, *(gm.join(name, name) for name in HEROES[:4])):
        reading_on(Socket.of(caller))
    yield "five clients get their first views"
    other = json.dumps({"map": cave(10, walls_per_rock=19)["map"]}).encode()
    for step, act in {
        "it is replaced by another": lambda: server.upload(f"/tables/{gm.table}/map", "cave.json", other).ok(),
        "its surface is switched": lambda: _insist(gm.do("set_surface", surface="grid")),
        "that is undone": lambda: _insist(gm.do("undo")),
    }.items():
        act()
        time.sleep(_SENDING_SECONDS)
        yield step


def _insist(ruling):
    assert ruling["legal"], ruling
