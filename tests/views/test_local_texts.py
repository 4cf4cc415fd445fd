"""Each reader gets a ready map's own texts in their language, whichever the GM's is."""

import json

import pytest

from refrega.assets import asset_folder
from refrega.language import LANGUAGES, translate
from refrega.language.ready_maps import texts_of
from refrega.model.encounter import Origin
from refrega.model.records import replace
from refrega.views.table_view import Views
from tests.support.scene import Scene, foe, hero
from tests.support.server import Server

PORTUGUESE = {"Accept-Language": "pt-BR"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("local") / "data") as running:
        yield running


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_portuguese_player_reads_the_ford_in_portuguese(server, language):
    gm = server.gm_of(server.api("POST", "/maps/the-ford/tables", headers={"Accept-Language": language}).ok())
    player, sword = gm.join("Bia", "ana"), translate(language, "Longsword")
    player.do("say", text=sword)
    player.do("charge", model="ana", targets=["grub"])
    assert player.do("attack", model="ana", target="grub", kind="melee", weapon=sword)["legal"]
    gm.do("edit_model", model="snag", fields={"name": "Fred"})
    server.restart()

    view = player.api("GET", headers=PORTUGUESE).ok()
    assert (view["name"], view["models"]["grub"]["name"], view["models"]["snag"]["name"]) == ("O vau", "Verme", "Fred")
    assert view["description"].startswith("Saqueadores")
    assert view["models"]["ana"]["weapons"][0]["name"] == sword
    assert view["local_names"][sword] == "Espada longa"
    assert view["local_names"][translate(language, "raiders")] == "saqueadores"
    log = [line["text"] for entry in view["log"] for line in entry["lines"]]
    assert f"Bia: {sword}" in log
    assert "Ana ataca Verme (Espada longa)" in log
    # The hidden lurker, and the weapons on the enemies' closed sheets.
    assert not any(secret in json.dumps(view) for secret in ("Espreitador", "gancho", "Machado"))


def test_abilities_are_named_in_the_readers_language(server):
    gm = server.gm_of(server.api("POST", "/maps/sunken-chapel/tables").ok())
    assert gm.api("GET", headers={"Accept-Language": "de"}).ok()["local_names"]["Cinder dart"] == "Glutpfeil"


def test_an_area_that_a_plain_move_shows_is_named_in_the_readers_language():
    mist = {"name": "Grave mist", "target": {"shape": "circle", "range": 30, "size": 5}, "lasts": {"rounds": 3}}
    scene = Scene(hero("ana", (30, 30)), foe("witch", (70, 30), hidden=True, abilities=[mist]), order=[], fog=True)
    scene.encounter = replace(scene.encounter, origin=Origin(map="barrow-corridor", language="en"))
    ana, views = scene.player("ana"), Views()
    scene.do("move", model="ana", path=[[29, 30]], facing=180)
    scene.do("use", model="witch", ability="Grave mist", at=[50, 30])
    assert views.of(scene.encounter, ana, "de")["areas"] == []
    scene.do("move", model="ana", path=[[30, 30]], facing=0)
    assert views.of(scene.encounter, ana, "de")["local_names"]["Grave mist"] == translate("de", "Grave mist")


def test_a_table_of_ones_own_keeps_its_texts_as_typed(server):
    gm = server.create({"name": "The ford", "map": {"width": 20, "height": 20}})
    assert gm.api("GET", headers=PORTUGUESE).ok()["name"] == "The ford"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_texts_of_a_ready_map_are_stored_alike(language):
    for path in asset_folder("maps").rglob("*.json"):
        texts = set(texts_of(json.loads(path.read_bytes())))
        assert len({translate(language, text) for text in texts}) == len(texts), path.name
