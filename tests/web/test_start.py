"""What a server leaves undone, so that it starts quickly and stays small."""

import sys

from werkzeug.routing import Map

from refrega.web.app import _Route
from tests.support.club import skirmish
from tests.support.server import Server


def test_plain_play_loads_none_of_the_heavy_libraries(tmp_path):
    with Server(tmp_path / "data", [sys.executable, "-X", "importtime", "-m", "refrega"]) as server:
        server.api("GET", "/maps").ok()
        ana = server.create(skirmish(description="é" * 100)).join("Ana", "ana")
        assert ana.do("move", model="ana", to=[12.5, 10])["legal"]
        assert ana.view()["log"]
        assert ana.api("POST", "/commands", b'{"type": ').status == 400
    loaded = {line.rpartition("|")[2].strip() for line in server.errors.splitlines()}
    assert "numpy" in loaded
    assert loaded.isdisjoint({"babel", "chardet", "openpyxl", "PIL", "scipy", "urllib3"})
    assert loaded.isdisjoint({"refrega.formats.creatures", "refrega.formats.rosters.rows", "refrega.views.rulebook"})


def test_a_route_can_still_build_its_address():
    routes = Map([_Route("/tables/<table>", endpoint="table")]).bind("localhost")
    assert routes.build("table", {"table": "a b", "tab": "log"}) == "/tables/a%20b?tab=log"
