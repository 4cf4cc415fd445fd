"""A hall in this process, with a transport that only listens, for tests that need no web server."""

import json
from collections import defaultdict
from itertools import count
from random import Random

from refrega.formats.encounter import load_encounter
from refrega.model.requests import GM
from refrega.table.clients.watchers import Watcher
from refrega.table.diffing.json_text import spliced
from refrega.table.hall import Hall
from refrega.table.seating.seats import seat_player
from refrega.table.services import Services
from refrega.table.storage.folder import DataFolder
from tests.support.scene import foe, hero
from tests.support.sockets import patched


def skirmish(*more, **fields):
    """Two heroes and an orc, in round 1 at Ana's turn. The clock is off, so nothing happens by itself."""
    models = [hero("ana", (10, 10), name="Ana"), hero("bo", (10, 30), name="Bo"), foe("orc", (60, 10)), *more]
    order = [model["id"] for model in models]
    ground = {"width": 120, "height": 90}
    return {"name": "The ford", "rules": {"clock": "off"}, "map": ground, "models": models, "order": order, **fields}


def as_sent(value):
    return json.loads(json.dumps(value, allow_nan=False))


class Club:
    """`heard` has each watcher's messages, and `views` what they make of them. The time, `now`, is set by hand."""

    def __init__(self, root, **services):
        self.root = root
        self.now = 1_800_000_000.0
        self.heard = defaultdict(list)
        self.views = {}
        self._addresses = count()
        self._services = Services(self, **{"now": lambda: self.now, "dice": Random(0), **services})
        self.start()

    def start(self):
        self.hall = Hall(DataFolder(self.root), self._services)

    def stop(self):
        self.hall.close_all()
        self.hall.folder.close()

    def reopened(self, table):
        """The table after a restart."""
        self.stop()
        self.start()
        return self.hall.open(table.id)

    def create(self, encounter):
        return self.hall.create(load_encounter(encounter)[0])

    def seat(self, table, name, *models):
        actor = seat_player(table, f"fingerprint of {name}", name).actor
        for model in models:
            assert do(table, "claim", actor, model=model)["legal"]
        return actor

    def watch(self, table, actor, language="en"):
        watcher = Watcher(str(next(self._addresses)), actor, language)
        table.watch(watcher, table.written_view(actor, language))
        return watcher

    def send(self, event, data, to):
        assert json.loads(spliced(data)) == as_sent(data)
        data = as_sent(data)
        for watcher in to:
            self.heard[watcher].append((event, data))
            if event == "view":
                self.views[watcher] = data
            elif event == "patch":
                assert self.views[watcher]["seq"] == data["prev"] < data["seq"]
                self.views[watcher] = patched(self.views[watcher], data["ops"])

    def dismiss(self, watcher, why):
        self.heard[watcher].append(("closed", why.code))


def do(table, type, by=GM, /, **fields):
    return table.submit(by, {"type": type, **fields}).ruling


def why(ruling):
    return [reason["code"] for reason in ruling["reasons"]]
