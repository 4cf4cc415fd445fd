"""Views, patches and the save reuse all that they can. Whatever is played, they must equal what is built afresh."""

import json
import pickle
from contextlib import suppress
from random import Random

import pytest

from refrega.formats.derive import dump
from refrega.model.errors import RefregaError
from refrega.model.requests import GM, Actor
from refrega.table.clients.readers import Readers
from tests.support.club import as_sent, do, skirmish
from tests.support.monkey import Monkey
from tests.support.scene import foe, hero

GROUND = {
    "width": 70,
    "height": 45,
    "walls": [{"points": [[30, 0], [30, 14]]}, {"id": "gate", "kind": "door", "points": [[30, 14], [30, 20]]}],
    "terrain": [{"kind": "difficult", "points": [[15, 15], [40, 22], [25, 40]]}],
}
# The monkey's may make the map huge, and fog on that would take most of the test's time.
SLOW = {"scale_map", "resize_map", "replace_map"}
ARMED = {"hp": 9, "weapons": [{"name": "Axe", "damage": "1d6"}]}


@pytest.mark.parametrize(("seed", "rules"), [(0, {}), (1, {"fog": True}), (2, {"preset": "d20", "fog": True})])
def test_patched_views_equal_views_built_from_nothing(club, seed, rules):
    others = [
        hero("cy", (20, 12), side="rivals", **ARMED),
        foe("imp", (16, 26), **ARMED),
        foe("spy", (40, 30), hidden=True),
    ]
    table = club.create(skirmish(*others, map=GROUND, rules={"clock": "off", **rules}))
    players = {name: club.seat(table, name.title(), name) for name in ("ana", "bo", "cy")}
    watchers = [club.watch(table, actor) for actor in (GM, Actor(role="screen"), *players.values())]
    watchers.append(club.watch(table, players["ana"], "de"))
    random = Random(seed)
    monkey = Monkey(random)

    def check():
        uncached = pickle.loads(pickle.dumps(table.encounter))
        assert as_sent(table.state.document) == as_sent(dump(uncached))
        entry = table.readers.log.entry(table.seq)
        assert json.loads(table.journal.stored(table.seq, table.seq)[0][0]) == as_sent(dump(entry))
        for watcher in random.sample(watchers, 2):
            fresh = Readers(table.journal, table.history).view(
                uncached, table.card.seats, watcher.actor, watcher.language
            )
            assert club.views[watcher] | {"seq": table.seq} == as_sent(fresh)

    for step in range(25):
        for command in monkey.commands(table):
            with suppress(RefregaError):
                sender = players.get(command.get("model"), GM)
                if command["type"] not in SLOW and table.submit(sender, command).ruling["legal"]:
                    check()
        if step % 5 == 0:
            assert do(table, "say", players["ana"], text="psst", to=[players["cy"].seat])["legal"]
            do(table, "undo")
            check()
    assert table.seq > 30
