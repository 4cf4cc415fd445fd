"""Pins and handouts: who is sent them, and what they outlast."""

import json

import pytest

from tests.support.files import picture, watabou
from tests.support.scene import hero
from tests.support.sockets import Socket

SIGN = {"id": "sign", "at": [3.5, 4.5], "title": "Sign", "text": "<b>Keep out</b>", "shown": True}
TRAP = {"id": "trap", "at": [5.5, 4.5], "title": "Trap", "text": "A pit", "shown": False}
BEYOND = {"id": "beyond", "at": [15.5, 4.5], "title": "Altar", "text": "", "shown": True}


def two_rooms(**rules):
    walls = [{"points": [[10, 0], [10, 10]]}]
    return {
        "rules": {"preset": "pool", **rules},
        "map": {"surface": "grid", "width": 20, "height": 10, "walls": walls, "pins": [SIGN, TRAP, BEYOND]},
        "models": [hero("ana", (2, 4))],
    }


def pins(caller):
    return caller.view()["map"]["pins"]


def titles(caller):
    return [handout["title"] for handout in caller.view()["handouts"]]


def test_guests_get_the_shown_pins_and_an_export_has_them_all(server):
    gm = server.create(two_rooms())
    assert pins(gm.join("Ana", "ana")) == pins(gm.screen()) == [SIGN, BEYOND]
    assert pins(gm) == pins(server.create(gm.api("GET", "/export").ok())) == [SIGN, TRAP, BEYOND]


def test_under_fog_a_shown_pin_waits_until_its_ground_is_explored(server):
    gm = server.create(two_rooms(fog=True))
    player = gm.join("Ana", "ana")
    assert pins(player) == [SIGN]
    gm.do("place", model="ana", at=[14, 4])
    assert pins(player) == [SIGN, BEYOND]


def test_a_change_to_a_pin_sends_only_that_and_can_be_undone(server):
    gm = server.create(two_rooms())
    player = gm.join("Ana", "ana")
    with Socket.of(player) as socket:
        gm.do("set_pin", pin="trap", text="A deep pit")
        gm.do("set_pin", pin="sign", at=[1, 1])
        socket.settle()
        assert [[op["path"] for op in patch["ops"]] for patch in socket.events["patch"]] == [["/map/pins/0/at", "/seq"]]
    made = gm.do("set_pin", at=[2, 2], title="New")["pin"]
    gm.do("remove_pin", pin="sign")
    assert [pin["id"] for pin in pins(gm)] == ["trap", "beyond", made]
    for _ in range(4):
        gm.do("undo")
    assert pins(gm) == [SIGN, TRAP, BEYOND]


def test_pins_follow_the_map_and_come_with_a_new_one(server):
    gm = server.create(two_rooms())
    gm.do("scale_map", factor=2)
    gm.do("set_surface", surface="table")
    assert pins(gm)[0]["at"] == [17.5, 22.5]
    server.upload(f"/tables/{gm.table}/map", "dungeon.json", watabou()).ok()
    assert [(pin["at"], pin["text"]) for pin in pins(gm)] == [([3.75, 8.75], "A key.")]


@pytest.mark.parametrize(
    ("command", "status", "field"),
    [
        ({"type": "set_pin", "title": "Nowhere"}, 400, "at"),
        ({"type": "set_pin", "pin": "gone", "shown": True}, 404, "pin"),
        ({"type": "set_handout", "title": " "}, 400, "title"),
        ({"type": "remove_handout", "handout": "gone"}, 404, "handout"),
    ],
)
def test_a_bad_note_is_refused_by_name(gm, command, status, field):
    reply = gm.api("POST", "/commands", command)
    assert (reply.status, reply.json["error"]["text"].partition(":")[0]) == (status, field)


def test_a_handout_and_its_picture_reach_only_those_to_whom_it_is_shown(server, gm):
    ana, bo, screen = gm.join("Ana", "ana"), gm.join("Bo"), gm.screen()
    stored = server.upload("/pictures", "letter.png", picture((600, 300)), use="handout").ok()
    assert (stored["width"], stored["height"]) == (600, 300)
    letter = gm.do("set_handout", title="Letter", picture=stored["hash"])["handout"]

    def readers():
        guests = {"ana": ana, "bo": bo, "screen": screen}
        sent = {name for name, guest in guests.items() if "Letter" in titles(guest)}
        for name, guest in guests.items():
            assert guest.api("GET", f"/handouts/{letter}/picture").status == (200 if name in sent else 404)
            assert stored["hash"] not in json.dumps(guest.view())
        return sent

    assert readers() == set()
    gm.do("set_handout", handout=letter, to=[bo.seat])
    assert readers() == {"bo"}
    gm.do("set_handout", handout=letter, shown=True, on_screen=True)
    assert readers() == {"ana", "bo", "screen"}
    gm.do("set_handout", title="Another", on_screen=True)
    assert (readers(), titles(screen)) == ({"ana", "bo"}, ["Another"])
    gm.do("set_handout", handout=letter, shown=False, to=[])
    assert readers() == set()


def test_undo_neither_takes_a_handout_back_nor_shows_it_again(server):
    gm = server.create(two_rooms() | {"handouts": [{"id": "old", "title": "Old", "shown": True}]})
    player = gm.join("Ana", "ana")
    gm.do("set_pin", pin="trap", shown=True)
    gm.do("set_handout", title="New", shown=True)
    gm.do("set_handout", handout="old", shown=False)
    gm.do("undo")
    assert (titles(player), pins(player)) == (["New"], [SIGN, BEYOND])


def test_a_handout_outlasts_a_restart_and_a_backup_carries_its_picture(server, own_server):
    gm = own_server.create(two_rooms())
    player = gm.join("Ana", "ana")
    stored = own_server.upload("/pictures", "map.png", picture((70, 30)), use="handout").ok()
    letter = gm.do("set_handout", title="Map", picture=stored["hash"], to=[player.seat])["handout"]
    own_server.restart()
    assert titles(player) == ["Map"]

    export = gm.api("GET", "/export").data
    assert player.seat.encode() not in export
    without = server.upload("/tables", "export.json", export).ok()
    assert [warning["code"] for warning in without["warnings"]] == ["no_picture"]
    restored = server.gm_of(server.upload("/tables", "backup.zip", gm.api("GET", "/backup").data).ok())
    assert restored.api("GET", f"/handouts/{letter}/picture").data == gm.api("GET", f"/handouts/{letter}/picture").data
