"""The speed of a forecast, of refusing a charge and of drawing threats, all on The ford."""

import json
import time
from typing import NamedTuple

from refrega.assets import asset_folder
from tests.bench.party import Party, listening, timed
from tests.bench.tables import cave
from tests.support.sockets import Socket

POLL_SECONDS = 0.2


class Forecasting(NamedTuple):
    """`waits` are the times, in ms, of another table's moves meanwhile."""

    first_seconds: float
    fights_a_minute: float
    waits: list[float]


def ford():
    return json.loads((asset_folder("maps") / "the-ford.json").read_text("utf-8"))


def forecasting(server, seconds):
    gm, bystanders = server.create(ford()), Party.at_table(server, cave())
    bystanders.time_round()
    began, first, waits = time.perf_counter(), None, []
    [run] = gm.api("POST", "/forecasts", {"fights": 10_000, "seed": 0}).ok()["forecasts"]
    while time.perf_counter() - began < seconds or not first:
        time.sleep(POLL_SECONDS)
        waits.append(bystanders.time_move())
        if bystanders.moves % 32 == 0:
            bystanders.next_round()
        [run] = gm.api("GET", "/forecasts").ok()["forecasts"]
        assert run["running"], run
        first = first or (run["fights"] and time.perf_counter() - began)
    rate = 60 * run["fights"] / (time.perf_counter() - began)
    gm.api("POST", f"/forecasts/{run['id']}/stop", {}).ok()
    bystanders.close()
    return Forecasting(first, rate, waits)


def refusals(server):
    """The time, in ms, of each charge by one model on another that is refused as too far, from where they start."""
    encounter = ford()
    models = encounter["models"]
    gm = server.create(encounter | {"order": [[model["id"] for model in models]]})
    pairs = ((one, other) for one in models for other in models if one["side"] != other["side"])
    charges = [{"type": "charge", "model": one["id"], "targets": [other["id"]]} for one, other in pairs]
    times = []
    with listening(Socket.of(gm)) as socket:
        for charge in charges:
            began = time.perf_counter()
            reasons = socket.call("preview", charge)["ruling"]["reasons"]
            if any(reason["code"] == "too_far" for reason in reasons):
                times.append(1000 * (time.perf_counter() - began))
    return times


def threat_times(server):
    """The GM asks about each model, each time at a new table, so that no answer comes from a cache."""

    def time_for(model):
        gm = server.create(ford())
        gm.ask("reach", model=model)
        return timed(lambda: gm.ask("threats", model=model, further=True))

    return [time_for(model["id"]) for model in ford()["models"]]
