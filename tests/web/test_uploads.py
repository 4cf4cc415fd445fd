import json

import pytest

from tests.support.files import foundry, line, picture, uvtt, watabou
from tests.support.scene import foe, hero

BLANK = {"map": {"width": 60, "height": 40}}


def send(gm, what, name, data, **fields):
    return gm.server.upload(f"/tables/{gm.table}/{what}", name, data, **fields)


def test_a_missing_picture_is_laid_where_the_scene_left_room(server):
    made = server.upload("/tables", "cellar.json", foundry(width=1050, height=840)).ok()
    gm = server.gm_of(made)
    assert (made["needs"], send(gm, "picture", "cellar.png", picture()).ok()["warnings"]) == ("picture", [])
    ground = gm.view()["map"]
    assert (ground["picture"]["y"], ground["picture"]["width"], ground["missing_picture"]) == (0.6, 10.5, None)
    assert (server.data / "pictures" / f"{ground['picture']['hash']}.webp").is_file()


def test_a_picture_makes_the_map_of_a_blank_table_and_is_never_stretched_over_a_furnished_one(server):
    blank, furnished = server.create(BLANK), server.create(BLANK | {"models": [hero("ana", (5, 5))]})
    assert send(blank, "picture", "glade.png", picture()).ok()["needs"] == "scale"
    send(furnished, "picture", "glade.png", picture()).ok()
    assert furnished.view()["map"]["picture"].items() >= {"width": 50, "height": 40}.items()


def test_replacing_the_map_can_be_undone(server):
    gm = server.create(BLANK | {"models": [hero("ana", (55, 35))]})
    before = gm.view()
    report = send(gm, "map", "crypt.dd2vtt", uvtt(line_of_sight=[line((1, 1), (4, 1))])).ok()
    assert "Walls: 1" in [remark["text"] for remark in report["found"]]
    assert gm.view()["map"]["width"] == 25
    assert gm.do("undo")["legal"]
    assert (gm.view()["map"], gm.view()["models"]) == (before["map"], before["models"])


def test_a_new_map_brings_its_darkness_and_one_undo_takes_both_back(server):
    gm = server.create(BLANK)
    report = send(gm, "map", "cellar.json", foundry(lights=[{"x": 200, "y": 200, "dim": 10}])).ok()
    assert gm.view()["rules"]["ambient_light"] == "dark"
    assert "ambient_light" in [warning["code"] for warning in report["warnings"]]
    gm.do("undo")
    assert (gm.view()["rules"]["ambient_light"], gm.view()["map"]["width"]) == ("bright", 60)


def test_the_party_arrives_at_a_dungeons_entrance_and_not_in_the_rock(server):
    gm = server.create(BLANK | {"rules": {"preset": "pool"}, "models": [hero("ana", (5, 5))]})
    send(gm, "map", "vault.json", watabou(doors=[{"x": -1, "y": 0, "dir": {"x": 1, "y": 0}, "type": 3}])).ok()
    assert gm.view()["models"]["ana"]["at"] == [3, 3]


@pytest.mark.parametrize("what", ["map", "picture", "roster"])
def test_a_failed_import_leaves_nothing_behind(server, what):
    gm = server.create(BLANK)
    before = gm.view(), set(server.data.glob("pictures/*"))
    assert send(gm, what, "broken.png", picture((64, 64))[:90]).status == 400
    assert (gm.view(), set(server.data.glob("pictures/*"))) == before


def test_a_roster_comes_in_the_tables_unit_and_takes_corrections(server):
    gm, rows = server.create(BLANK), "Nome;PV;Deslocamento\nDragão;15;7,5 m\n".encode("cp1252")
    assert send(gm, "roster", "r.csv", rows).ok()["models"] == [{"name": "Dragão", "hp": 15, "speed": 12.5}]
    corrected = send(gm, "roster", "r.csv", rows, corrections=json.dumps({"columns": ["name", "ac", None]}))
    assert corrected.ok()["models"] == [{"name": "Dragão", "stats": {"ac": 15}}]
    assert gm.view()["models"] == {}


def test_a_portrait_is_cut_square(server):
    assert (
        server.upload("/pictures", "me.jpg", picture((600, 900), "JPEG")).ok().items()
        >= {"width": 256, "height": 256}.items()
    )


def test_the_library_is_shared_by_tables_each_in_its_own_unit(server):
    table = server.create(BLANK | {"models": [foe("w", (5, 5), name="Warg 2", hp=3, max_hp=9, speed=20)]})
    grid = server.create(BLANK | {"rules": {"preset": "pool"}})
    (entry,) = table.api("POST", "/library", {"models": ["w"]}).ok()["models"]
    assert entry["fields"].items() >= {"name": "Warg", "hp": 9, "speed": 20}.items()
    assert table.api("POST", "/library", {"sheets": [entry["fields"]]}).ok()["models"] == [entry]

    def on_the_grid():
        return [one["fields"] for one in grid.api("GET", "/library").ok()["models"] if one["id"] == entry["id"]]

    assert on_the_grid()[0]["speed"] == 24
    table.api("PUT", f"/library/{entry['id']}", {"fields": {"name": "Pup", "speed": 10}}).ok()
    assert on_the_grid() == [{"name": "Pup", "side": "foes", "speed": 12}]
    grid.api("DELETE", f"/library/{entry['id']}").ok()
    assert on_the_grid() == []


@pytest.mark.parametrize(("preset", "speed"), [("pool", 18), ("pace", 10), ("locations", 6), ("skirmish", 15)])
def test_a_speed_suits_the_budget_of_the_table_that_it_comes_to_and_back(server, preset, speed):
    old = server.create(BLANK | {"models": [hero("ana", (5, 5), name=f"From {preset}", speed=15)]})
    new = server.create(BLANK | {"rules": {"preset": preset}})
    old.api("POST", "/party", {"table": new.table}).ok()
    assert new.view()["models"]["ana"]["speed"] == speed
    kept = [table.api("POST", "/library", {"models": ["ana"]}).ok()["models"][0]["id"] for table in (old, new)]
    for table, expected in ((old, 15), (new, speed)):
        entries = table.api("GET", "/library").ok()["models"]
        assert {entry["fields"]["speed"] for entry in entries if entry["id"] in kept} == {expected}


@pytest.mark.parametrize(
    ("cells", "speeds", "converted"),
    [(("30 ft", "25 ft", "60 ft"), [18, 15, 36], True), (("16 m", "12 m", "22 m"), [16, 12, 22], False)],
)
def test_a_roster_of_ordinary_moves_is_converted_for_a_speed_pool(server, cells, speeds, converted):
    gm = server.create(BLANK | {"rules": {"preset": "pool"}})
    rows = "Name,Speed\n" + "".join(
        f"{name},{cell}\n" for name, cell in zip(("Ana", "Bo", "Horse"), cells, strict=True)
    )
    roster = server.upload(f"/tables/{gm.table}/roster", "party.csv", rows.encode()).ok()
    assert [model["speed"] for model in roster["models"]] == speeds
    assert any("where 18 is usual" in warning["text"] for warning in roster["warnings"]) == converted


def test_the_party_moves_on_with_its_seats_wounds_and_resources(server):
    wounded = hero(
        "ana", (5, 5), name="Ana", hp=3, max_hp=9, speed=15, resources=[{"name": "Chakra", "value": 1, "max": 5}]
    )
    old = server.create(BLANK | {"models": [wounded, foe("orc", (40, 5))]})
    waiting = [hero("stand-in", (7, 7), side="blues"), foe("ana", (20, 20), name="Anaconda")]
    new = server.create({"rules": {"preset": "locations"}, **BLANK, "models": waiting, "order": ["stand-in", "ana"]})
    player = old.join("Marta", "ana")
    (arrived,) = old.api("POST", "/party", {"table": new.table, "replace": True}).ok()["models"]
    player.table = new.table
    view = player.view()
    ana = view["models"][arrived]
    assert (view["you"]["models"], view["models"].keys(), view["round"]) == ([arrived], {arrived, "ana"}, None)
    assert (ana["at"], ana["side"], ana["hp"], ana["speed"], ana["resources"][0]["value"]) == ([7, 7], "blues", 3, 6, 1)


@pytest.mark.parametrize(("edge", "at", "facing"), [("left", [0, 5], 0), ("top", [10, 9], 270)])
def test_the_party_can_arrive_at_an_edge_facing_inwards(server, edge, at, facing):
    old = server.create(BLANK | {"models": [hero("ana", (5, 5))]})
    new = server.create({"map": {"surface": "grid", "width": 20, "height": 10}})
    old.api("POST", "/party", {"table": new.table, "edge": edge}).ok()
    assert new.view()["models"]["ana"].items() >= {"at": at, "facing": facing}.items()


@pytest.mark.parametrize(
    "change",
    [
        {"type": "scale_map", "factor": 2},
        {"type": "resize_map", "width": 70, "height": 50, "shift": [10, 10]},
        {"type": "set_surface", "surface": "grid"},
        {"type": "replace_map", "map": {"surface": "table", "width": 30, "height": 30}},
    ],
    ids=lambda change: change["type"],
)
def test_drawings_go_back_with_the_map_that_moved_them(server, change):
    gm = server.create(BLANK)
    gm.do("draw", kind="stroke", points=[[5, 5], [10, 15]])
    before = gm.view()["drawings"]
    gm.do(**change)
    changed = gm.view()["drawings"]
    gm.do("undo")
    assert changed != before == gm.view()["drawings"]
    gm.do("redo")
    assert gm.view()["drawings"] == changed


def test_a_declared_plan_goes_back_with_the_map_that_moved_it(server):
    gm = server.create(BLANK | {"models": [foe("orc", (50, 30)), hero("ana", (5, 5))], "order": ["orc", "ana"]})
    gm.do("declare", model="ana", path=[[10, 5]])
    gm.do("scale_map", factor=2)
    gm.do("undo")
    gm.do("end_turn", model="orc")
    assert gm.view()["models"]["ana"]["at"] == [10, 5]


def test_an_import_is_for_the_game_that_was_chosen_and_else_a_skirmish(server):
    def rules_of(name, data, **choice):
        return server.gm_of(server.upload("/tables", name, data, **choice).ok()).view()["rules"]

    cellar = foundry(lights=[{"x": 200, "y": 200, "dim": 10}])
    chosen = rules_of("cellar.json", cellar, preset="d20")
    assert (chosen["preset"], chosen["death_saves"], chosen["ambient_light"]) == ("d20", True, "dark")
    assert rules_of("cellar.json", cellar)["preset"] == "skirmish"
    assert rules_of("own.json", json.dumps(BLANK).encode(), preset="d20")["preset"] == "skirmish"
    assert server.upload("/tables", "cellar.json", cellar, preset="chess").status == 400


def test_the_party_moves_onto_hexes(server):
    old = server.create(BLANK | {"models": [hero("ana", (5, 5), speed=15)]})
    new = server.create({"map": {"surface": "hex_rows", "width": 11, "height": 11}})
    (arrived,) = old.api("POST", "/party", {"table": new.table}).ok()["models"]
    ana = new.view()["models"][arrived]
    assert (ana["at"], ana["speed"]) == (pytest.approx([5.5, 5.7735], abs=1e-3), 6)
