import time

from tests.forecast.duels import duel


def when(gm, is_ready):
    """The table's forecasts, once the latest is ready."""
    for _ in range(1200):
        forecasts = gm.api("GET", "/forecasts").ok()["forecasts"]
        if is_ready(forecasts[-1]):
            return forecasts
        time.sleep(0.1)
    raise AssertionError(forecasts)


def test_a_forecast_streams_stops_and_is_compared_without_touching_the_table(server):
    gm = server.create(duel())
    before = gm.view()
    gm.api("POST", "/forecasts", {"fights": 10_000, "seed": 1}).ok()
    [first] = when(gm, lambda latest: latest["fights"] >= 3)
    assert (first["running"], first["outdated"]) == (True, False)
    [first] = gm.api("POST", f"/forecasts/{first['id']}/stop", {}).ok()["forecasts"]
    assert not first["running"]
    assert gm.view() == before

    gm.do("edit_model", model="orc", fields={"hp": 90, "max_hp": 90})
    gm.api("POST", "/forecasts", {"fights": 2, "seed": 1}).ok()
    old, new = when(gm, lambda latest: not latest["running"])
    assert (old["id"], old["outdated"], new["outdated"]) == (first["id"], True, False)
    assert (new["wins"], new["falls"]) == ({"heroes": 0, "foes": 2}, {"ana": 2, "orc": 0})
    assert sum(spot["falls"] for spot in new["heat"]) == 2

    fight = f"/forecasts/{new['id']}/fights/{new['worst']}"
    steps = gm.api("GET", fight).ok()["steps"]
    opening, end = (gm.api("GET", f"{fight}/{step}").ok() for step in (0, steps[-1]))
    assert opening.keys() == before.keys()
    assert (opening["models"]["ana"]["hp"], end["models"]["ana"]["hp"]) == (5, 0)
    assert gm.api("GET", f"{fight}/{len(steps)}").status == 404
    assert gm.api("GET", f"/forecasts/{new['id']}/fights/2").status == 404


def test_a_table_with_one_side_is_told_so(server):
    reply = server.create(duel(side="neutral")).api("POST", "/forecasts", {"fights": 5})
    assert reply.status == 400
    assert "at least two sides" in reply.json["error"]["plain"]
