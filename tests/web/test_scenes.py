from tests.support.files import foundry
from tests.support.server import Caller
from tests.support.sockets import Socket

GERMAN = {"Accept-Language": "de"}
STAIRS = {"shapes": [{"x": 200, "y": 100, "width": 100, "height": 100}], "behaviors": [{"type": "changeLevel"}]}
TOWER = foundry(
    name="Tower",
    levels=[{"_id": "a", "name": "Hall"}, {"_id": "b", "name": "Roof", "elevation": {"bottom": 10}}],
    regions=[STAIRS],
    tokens=[{"name": "Bat", "x": 200, "y": 100, "level": "a"}],
)


def scenes_of(server, made):
    campaign = server.api("GET", f"/campaigns/{made['campaign']}").ok()
    return campaign["name"], {scene["name"]: scene["table"] for scene in campaign["scenes"]}


def test_a_scene_with_levels_becomes_a_campaign_whose_stairs_work(server):
    made = server.upload("/tables", "tower.json", TOWER, preset="d20").ok()
    name, scenes = scenes_of(server, made)
    assert (name, list(scenes), scenes["Hall"]) == ("Tower", ["Hall", "Roof"], made["id"])
    assert (made["kind"], made["needs"], made["found"][1]["text"]) == ("foundry", "picture", "Scenes: 2")
    hall = server.gm_of(made)
    view = hall.view()
    assert hall.do("take_exit", model=next(iter(view["models"])), exit=view["map"]["exits"][0]["id"])["legal"]
    roof = Caller(server, scenes["Roof"], server.key, made["join_code"]).view()
    assert ([model["name"] for model in roof["models"].values()], roof["rules"]["preset"]) == (["Bat"], "d20")


def test_files_are_added_beside_a_table_and_keep_its_invitation(server):
    yard = server.create({"name": "Yard", "map": {"width": 20, "height": 20}})
    assert server.upload("/tables", "cellar.json", foundry(), beside=yard.table).ok()["join_code"] == yard.join_code
    name, scenes = scenes_of(server, server.upload("/tables", "tower.json", TOWER, beside=yard.table).ok())
    assert (name, list(scenes)) == ("Yard", ["Yard", "Cellar", "Hall", "Roof"])
    before = server.api("GET", "/tables").ok()["tables"]
    assert server.upload("/tables", "tower.json", TOWER, beside="nowhere").status == 404
    assert len(server.api("GET", "/tables").ok()["tables"]) == len(before)


def test_the_ready_campaign_is_made_in_the_gms_language_and_read_in_each_players(server):
    assert [one["scenes"] for one in server.api("GET", "/maps").ok()["campaigns"]] == [3]
    made = server.api("POST", "/maps/hollow-cask/tables", headers=GERMAN).ok()
    name, scenes = scenes_of(server, made)
    assert (name, list(scenes)) == ("Zum Hohlen Fass", ["Das Gasthaus", "Der Keller", "Die Straße"])
    view = server.gm_of(made).join("Ana", "hedda").view()
    assert (view["name"], view["local_names"]["Das Gasthaus"]) == ("The inn", "The inn")
    assert "Der Keller" not in view["local_names"]
    cellar = Caller(server, scenes["Der Keller"], server.key, made["join_code"]).view()
    assert (cellar["rules"]["fog"], cellar["handouts"][0]["title"]) == (True, "A folded letter")


def test_each_scene_hears_who_is_online_in_the_others(server):
    made = server.api("POST", "/maps/hollow-cask/tables").ok()
    ana = server.gm_of(made).join("Ana", "hedda")
    cellar = Caller(server, scenes_of(server, made)[1]["The cellar"], server.key, made["join_code"])
    with Socket.of(ana) as phone:
        assert phone.next("elsewhere") == {"seats": [], "gm": False}
        with Socket.of(cellar) as master:
            assert master.next("elsewhere") == {"seats": [ana.seat], "gm": False}
            assert phone.next("elsewhere") == {"seats": [], "gm": True}
        assert phone.next("elsewhere") == {"seats": [], "gm": False}


def test_a_ready_map_can_come_without_its_characters(server):
    view = server.gm_of(server.api("POST", "/maps/the-ford/tables", {"characters": False}).ok()).view()
    assert (view["round"], {model["side"] for model in view["models"].values()}) == (None, {"raiders"})


def test_a_table_is_made_from_a_ready_map_whatever_else_the_body_holds(server):
    assert server.api("POST", "/maps/the-ford/tables", {"colour": "red"}).status == 201
