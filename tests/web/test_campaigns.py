import json
import threading
from dataclasses import replace
from http.client import HTTPException

import pytest

from refrega.web import app
from refrega.web.endpoints import API
from tests.support.campaigns import cellar, inn, lair
from tests.support.sockets import RefusedError, Socket


def campaign_on(server):
    """Its address, and the GM in each scene."""
    scenes = [server.create(encounter) for encounter in (inn(), cellar(), lair())]
    made = server.api("POST", "/campaigns", {"name": "Saga", "tables": [gm.table for gm in scenes]})
    assert (made.status, made.json["warnings"]) == (201, [])
    return f"/campaigns/{made.json['id']}", scenes


def characters(server, address):
    return [scene["characters"] for scene in server.api("GET", address).ok()["scenes"]]


def test_one_invitation_serves_every_scene_and_the_screen_follows_the_character(server):
    address, (first, second, _) = campaign_on(server)
    ana, screen = first.join("Ana", "ana"), first.screen()
    first.join("Bo", "bo")
    later = server.create(cellar(name="Road"))
    assert server.api("POST", f"{address}/scenes", {"table": later.table}).status == 201
    assert later.api("GET", "/invitation").ok()["join_code"] == first.join_code
    with Socket.of(ana) as socket:
        server.api("POST", f"{address}/travel", {"models": ["ana"], "table": later.table, "at": [2, 2]}).ok()
        assert socket.next("moved") == {"table": later.table}
    read = server.api("GET", address).ok()
    assert (read["name"], [scene["name"] for scene in read["scenes"]][:2]) == ("Saga", ["Inn", "Cellar"])
    assert characters(server, address) == [["bo"], [], [], ["ana"]]
    assert ana.api("GET").json["moved"] == {"table": later.table}
    assert replace(ana, table=later.table).do("move", model="ana", to=[4, 2])["legal"]
    back = server.api("POST", "/join", {"join_code": first.join_code, "name": "Ana"}, key=ana.key).ok()
    assert (back["table"], back["seat"]) == (later.table, ana.seat)
    for path in (f"/play/{first.table}", f"/join/{first.join_code}"):
        page = server.request("GET", path, headers={"Cookie": f"refrega_player={ana.key}"})
        assert page.headers["Location"] == f"/play/{later.table}"

    server.api("PATCH", address, {"screen": second.table}).ok()
    page = server.request("GET", f"/screen/{first.table}?key={screen.key}")
    assert page.headers["Location"] == f"/screen/{second.table}"
    assert replace(screen, table=second.table).view()["name"] == "Cellar"

    new_code = second.api("POST", "/join-code").ok()["join_code"]
    second.api("POST", "/screen-key").ok()
    assert replace(first, join_code=new_code).join("Cy").view()["name"] == "Inn"
    assert first.screen().key != screen.key
    token = second.api("POST", "/passes", {"seat": ana.seat}).ok()["token"]
    moved = server.api("POST", "/passes/redeem", {"token": token}, key="").ok()
    assert (moved["table"], replace(ana, table=later.table).api("GET").status) == (later.table, 401)
    assert replace(ana, table=later.table, key=moved["key"]).view()["claims"] == {"ana": ana.seat}


def test_a_scene_is_prepared_unseen(server):
    address, (first, _, secret) = campaign_on(server)
    guests = [first.join("Ana", "ana"), first.join("Bo"), first.screen()]
    copies = [secret.api("POST", "/duplicate", {"seq": 1}).ok()]
    copy = secret.api("POST", "/backups").ok()["backups"][0]["id"]
    copies.append(secret.api("POST", f"/backups/{copy}/restore").ok())
    for guest in guests:
        answers = [server.api("GET", address, key=guest.key), guest.api("GET"), guest.api("GET", "/log")]
        cookie = {"Cookie": f"refrega_player={guest.key}; refrega_screen={guest.key}"}
        for table in (secret.table, *(copy["id"] for copy in copies)):
            answers += [server.request("GET", f"/{page}/{table}", headers=cookie) for page in ("play", "screen")]
            for endpoint in app.ENDPOINTS:
                if "<table>" in endpoint.rule and endpoint.who and endpoint.who != {"gm"}:
                    path = endpoint.rule.removeprefix(API).replace("<table>", table)
                    answers.append(server.api(endpoint.method, path, {}, key=guest.key))
                    assert answers[-1].status == 403, endpoint.rule
            with pytest.raises(RefusedError):
                Socket.of(replace(guest, table=table))
        answers.append(server.request("GET", "/join", headers=cookie))
        assert not [answer.data for answer in answers if b"lair" in answer.data]
        assert secret.table not in json.dumps(guest.view())
    secret.do("say", text="Wake the dragon at midnight")
    server.api("POST", f"{address}/travel", {"models": ["ana"], "table": secret.table}).ok()
    written = replace(guests[0], table=secret.table).api("GET", "/log.txt").data
    assert (b"Ana enters" in written, b"midnight" in written) == (True, False)


def test_moving_the_party_on_in_a_campaign_copies_nobody(server):
    address, (first, second, _) = campaign_on(server)
    ana = first.join("Ana", "ana")
    for _ in range(2):
        first.api("POST", "/party", {"table": second.table, "edge": "left"}).ok()
    assert characters(server, address) == [[], ["ana", "bo"], []]
    assert replace(ana, table=second.table).view()["models"]["ana"]["at"][0] == 0
    lone = server.create(inn())
    assert second.api("POST", "/party", {"table": lone.table}).status == 409
    assert lone.api("POST", "/move-on", {"table": first.table}).status == 409


def test_a_campaign_is_renamed_ordered_archived_and_deleted(server):
    address, scenes = campaign_on(server)
    ana, ids = scenes[0].join("Ana"), [gm.table for gm in scenes]
    assert server.api("PATCH", address, {"order": ids[:2]}).status == 400
    assert server.api("PATCH", address, {"party": "elsewhere"}).status == 404
    changed = server.api("PATCH", address, {"name": "Epic", "order": ids[::-1]}).ok()
    assert ([scene["table"] for scene in changed["scenes"]], ana.view()["campaign"]["name"]) == (ids[::-1], "Epic")
    assert scenes[1].api("PATCH", "", {"archived": True}).status == server.api("DELETE", address).status == 409
    assert len(server.api("DELETE", f"{address}/scenes/{ids[1]}").ok()["scenes"]) == 2
    server.api("PATCH", address, {"archived": True}).ok()
    assert ana.api("GET").status == 403
    server.api("DELETE", address).ok()
    assert [server.api("GET", address).status, *(gm.api("GET").status for gm in scenes)] == [404, 404, 200, 404]


def test_a_server_that_is_killed_among_journeys_has_everybody_once(own_server):
    address, scenes = campaign_on(own_server)
    ana, under_way = scenes[0].join("Ana", "ana"), threading.Event()

    def shuttle(models):
        try:
            for number in range(1, 1_000):
                body = {"models": models, "table": scenes[number % 3].table, "at": [3, 3]}
                own_server.api("POST", f"{address}/travel", body).ok()
                scenes[number % 3].do("set_rules", rules={"charge_targets": number % 3 + 1})
                if number == 3:
                    under_way.set()
        except (OSError, HTTPException):
            return

    threads = [threading.Thread(target=shuttle, args=(models,)) for models in (["ana", "bo"], ["bo", "ana"])]
    for thread in threads:
        thread.start()
    assert under_way.wait(30)
    own_server.kill()
    for thread in threads:
        thread.join()
    own_server.start()
    views = [gm.view() for gm in scenes]
    assert sorted(sorted(view["models"].keys() & {"ana", "bo"}) for view in views) == [[], [], ["ana", "bo"]]
    assert [view["claims"] for view in views if "ana" in view["models"]] == [{"ana": ana.seat}]
    assert len({view["rules"]["charge_targets"] for view in views}) == 1


def test_a_backup_is_restored_beside_its_campaign_and_shares_nothing_with_it(server):
    address, (first, second, _) = campaign_on(server)
    ana = first.join("Ana", "ana")
    server.api("POST", f"{address}/travel", {"models": ["ana"], "table": second.table}).ok()
    backup = server.api("GET", f"{address}/backup").data
    for path in ("/tables", "/campaigns/restore"):
        made = server.upload(path, "saga.zip", backup).ok()
        copy = f"/campaigns/{made['campaign']}"
        assert (made["warnings"], characters(server, copy)) == ([], [["bo"], ["ana"], []])
    assert replace(ana, table=made["id"]).api("GET").status == 403
    assert server.gm_of(made).join("Ana", "ana").view()["name"] == "Cellar"
    last = server.api("GET", copy).ok()["scenes"][2]["table"]
    server.api("POST", f"{copy}/travel", {"models": ["ana"], "table": last}).ok()
    assert (characters(server, address), characters(server, copy)) == ([["bo"], ["ana"], []], [["bo"], [], ["ana"]])

    tables = len(server.api("GET", "/tables").ok()["tables"])
    refusals = {
        "whole file": server.upload("/tables", "saga.zip", backup[:-30]),
        "whole campaign": server.upload("/tables", "saga.zip", backup, beside=first.table),
        "not the backup of a campaign": server.upload("/campaigns/restore", "a.zip", first.api("GET", "/backup").data),
        "500 MB": server.api("POST", "/campaigns/restore", b"", headers={"Content-Length": str(2**30)}),
    }
    assert [cause for cause, reply in refusals.items() if cause not in reply.json["error"]["text"]] == []
    assert len(server.api("GET", "/tables").ok()["tables"]) == tables
