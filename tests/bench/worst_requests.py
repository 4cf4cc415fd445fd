"""Sends each of the worst cases to a real server, and measures what it costs its sender and everybody else."""

import json
import re
import time
from collections import deque
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from refrega.model.requests import Query
from refrega.web.throttle import Allowance
from tests.bench.bystander import Bystander
from tests.bench.party import reading_on
from tests.bench.worst_cases import OPEN_QUESTION, cases, gm, leaving
from tests.support.sockets import Socket

# Malformed, such as a shape beside the map; about something that is not there; past a limit.
_REFUSALS = (400, 404, 413)
_OWN = ("hero0", "hero1")


class Cost(NamedTuple):
    """`wait` is another table's slowest move meanwhile, in ms. `megabytes` is how far the server's memory rose."""

    name: str
    has_changed: bool
    wait: float
    seconds: float
    megabytes: float


def worst_costs(server, stages):
    server.patience_seconds = 600
    with Bystander(server) as bystander:
        for stage in stages:
            with closing(Trial(server, bystander, stage)) as trial:
                for case in trial.in_quick_order(cases(stage)):
                    yield from trial.costs(case)
                yield trial.cost_of_leaving()


class Trial:
    """A stage's table, with the GM's and one player's page open on it."""

    def __init__(self, server, bystander, stage):
        self._server, self._bystander, self._stage = server, bystander, stage
        self._gm = server.create(stage.encounter)
        self._player = self._gm.join("Ana", *_OWN)
        self._sockets = [reading_on(Socket.of(caller)) for caller in (self._gm, self._player)]
        # The server slows a player who keeps it busy. This one rests by itself, outside of the timing.
        self._allowance = Allowance(1.5, 0.5)

    def in_quick_order(self, cases):
        """The GM's cases fill the time for which the player has to rest."""
        players, gms = (deque(case for case in cases if case.by_player is flag) for flag in (True, False))
        while players or gms:
            is_resting = self._allowance.wait("player")
            yield (gms if gms and (is_resting or not players) else players).popleft()

    def costs(self, case):
        """Of the request itself, and then of undoing it. The table is left as it was."""
        cost = self._try(case)
        yield cost
        if cost.has_changed:
            yield self._measure(f"undoing {case.name}", self._gm, {"type": "undo"})
        if cost.has_changed or case.before:
            self._reset(case)

    def cost_of_leaving(self):
        """For another scene, which is the same but for the heroes."""
        encounter, foes = self._stage.encounter, set(self._stage.foes)
        others = [model for model in encounter["models"] if model["id"] in foes]
        scene = self._server.create(encounter | {"models": others, "order": []})
        self._server.api("POST", "/campaigns", {"name": "Caves", "tables": [self._gm.table, scene.table]}).ok()
        cost = self._try(leaving())
        assert cost.has_changed
        return cost

    def _try(self, case):
        self._send(case.before)
        sent = case.sent
        if sent.get("prompt") == OPEN_QUESTION:
            sent = sent | {"prompt": self._gm.view()["prompts"][-1]["id"]}
        if case.by_player:
            time.sleep(self._allowance.wait("player"))
        cost = self._measure(case.name, self._sender(case), sent)
        self._allowance.spend("player", cost.seconds * case.by_player)
        assert cost.has_changed or "prompt" not in sent, case.name
        return cost

    def _reset(self, case):
        while self._gm.do("undo")["legal"]:
            pass
        self._send((*case.after, *(gm("assign", model=key, seat=self._player.seat) for key in _OWN)))

    def _send(self, steps):
        for step in steps:
            self._sender(step).do(**step.sent)

    def _sender(self, case):
        return self._player if case.by_player else self._gm

    def _measure(self, name, sender, sent):
        route, body = "/query" if sent["type"] in Query.kinds else "/commands", json.dumps(sent).encode()
        self._bystander.slowest()
        memory, began = _Memory(self._server.process.pid), time.perf_counter()
        reply = sender.api("POST", route, body)
        seconds, wait = time.perf_counter() - began, self._bystander.slowest()
        assert reply.status < 300 or reply.status in _REFUSALS, f"{name}: {reply.data[:500]!r}"
        has_changed = route == "/commands" and reply.status < 300 and reply.json["ruling"]["legal"]
        return Cost(f"{name}, on the {self._stage.name}", has_changed, wait, seconds, memory.rise())

    def close(self):
        for socket in self._sockets:
            socket.close()


class _Memory:
    """From Linux's high-water mark, which misses no peak. Elsewhere the rise is given as 0."""

    def __init__(self, pid):
        self._folder = Path(f"/proc/{pid}")
        if self._folder.exists():
            (self._folder / "clear_refs").write_text("5")
        self._start = self._peak()

    def rise(self):
        return self._peak() - self._start

    def _peak(self):
        if not self._folder.exists():
            return 0.0
        return int(re.search(r"VmHWM:\s*(\d+)", (self._folder / "status").read_text())[1]) / 1024
