"""Keys, cookies and origins."""

import json
from http.cookies import SimpleCookie

import pytest
import websocket

from refrega.web.gate import WRONG_GUESSES
from tests.support.club import skirmish
from tests.support.sockets import RefusedError, Socket


def cookie_of(reply):
    [morsel] = SimpleCookie(reply.headers["Set-Cookie"]).values()
    assert morsel["httponly"]
    assert morsel["samesite"] == "Lax"
    return f"{morsel.key}={morsel.coded_value}"


@pytest.fixture
def gm_cookie(server):
    return cookie_of(server.request("GET", f"/gm?key={server.key}"))


def test_the_gm_link_is_exchanged_for_a_cookie_and_leaves_the_address_bar(server, gm, gm_cookie):
    assert server.request("GET", f"/gm?key={server.key}").headers["Location"] == "/"
    assert server.request("GET", f"/gm/{gm.table}").status == 401
    for path in ("/", f"/gm/{gm.table}", f"/gm/{gm.table}/replay"):
        page = server.request("GET", path, headers={"Cookie": gm_cookie})
        assert page.status == 200
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        assert server.key.encode() not in page.data


def test_on_the_gms_laptop_the_player_and_screen_pages_never_use_the_gms_cookie(server, gm, gm_cookie):
    def role(**headers):
        reply = server.api("GET", f"/tables/{gm.table}", key="", headers=headers)
        return reply.json["you"]["role"] if reply.status == 200 else reply.status

    ana = gm.join("Ana")
    assert role(Cookie=gm_cookie) == "gm"
    assert role(Cookie=gm_cookie, **{"X-Refrega-Role": "player"}) == 401
    assert role(Cookie=f"{gm_cookie}; refrega_player={ana.key}", **{"X-Refrega-Role": "player"}) == "player"
    assert role(Cookie=gm_cookie, Authorization=f"Bearer {ana.key}") == "player"
    assert server.request("GET", f"/play/{gm.table}", headers={"Cookie": gm_cookie}).headers["Location"] == "/join"
    assert server.request("GET", f"/screen/{gm.table}", headers={"Cookie": gm_cookie}).status == 401
    with pytest.raises(RefusedError):
        Socket(server.port, {"table": gm.table, "role": "screen"}, cookie=gm_cookie)


@pytest.mark.parametrize(
    "foreign", [{"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}], ids=str
)
def test_another_page_cannot_act_with_the_gms_cookie(server, gm, gm_cookie, foreign):
    def end_turn(headers):
        path = f"/tables/{gm.table}/commands"
        return server.api("POST", path, {"type": "end_turn"}, key="", headers={"Cookie": gm_cookie, **headers}).status

    assert end_turn(foreign) == 403
    assert gm.view()["seq"] == 0
    assert end_turn({"Origin": server.url}) == 200


def test_another_page_cannot_open_a_socket_with_the_gms_cookie(server, gm, gm_cookie):
    with pytest.raises(websocket.WebSocketBadStatusException):
        Socket(server.port, {"table": gm.table}, cookie=gm_cookie, origin="http://127.0.0.1:1")
    with Socket(server.port, {"table": gm.table}, cookie=gm_cookie) as socket:
        assert socket.next("view")["you"]["role"] == "gm"


def test_a_player_who_comes_back_gets_the_same_seat_and_keeps_one_key_for_all_tables(server, gm):
    def join(code, name, **headers):
        return server.api("POST", "/join", {"join_code": code, "name": name}, key="", headers=headers)

    first = join(f" {gm.join_code[:3].lower()}-{gm.join_code[3:]} ", "Ana")
    cookie = cookie_of(first)
    assert (first.status, join(gm.join_code, "Ana  Luz\n", Cookie=cookie).json) == (201, first.json)
    assert [seat["name"] for seat in gm.view()["seats"]] == ["Ana Luz"]
    link = server.request("GET", f"/join/{gm.join_code}", headers={"Cookie": cookie})
    assert link.headers["Location"] == f"/play/{gm.table}"
    assert join(server.create(skirmish()).join_code, "Ana", Cookie=cookie).json["key"] == first.json["key"]
    assert join(gm.join_code, " ").status == 400


def test_a_renewed_code_shuts_out_newcomers_but_not_those_who_are_seated(server, gm):
    ana = gm.join("Ana")
    code = gm.api("POST", "/join-code").ok()["join_code"]
    assert server.api("POST", "/join", {"join_code": gm.join_code, "name": "Bo"}, key="").status == 404
    assert ana.api("GET", "/invitation").ok()["join_url"].endswith(f"/join/{code}")


def test_the_screens_link_is_the_gms_to_give_and_to_revoke(server, gm):
    screen = gm.screen()
    exchanged = server.request("GET", f"/screen/{gm.table}?key={screen.key}")
    assert exchanged.headers["Location"] == f"/screen/{gm.table}"
    page = server.request("GET", f"/screen/{gm.table}", headers={"Cookie": cookie_of(exchanged)})
    ana = gm.join("Ana")
    shown = page.data.decode() + json.dumps([screen.view(), screen.api("GET", "/invitation").ok()])
    assert (page.status, [key for key in (server.key, screen.key, ana.key) if key in shown]) == (200, [])
    with Socket.of(screen) as socket:
        gm.api("POST", "/screen-key").ok()
        assert socket.next("closed")["code"] == "forbidden"
    assert screen.api("GET").status == 401


def test_wrong_keys_and_codes_are_rate_limited_but_valid_keys_never(own_server):
    gm = own_server.create(skirmish())
    ana = gm.join("Ana")
    tries = range(WRONG_GUESSES * 3)
    keys = [own_server.api("GET", f"/tables/{gm.table}", key=f"wrong-{n}") for n in tries]
    codes = [own_server.api("POST", "/join", {"join_code": f"A{n}", "name": "X"}, key="") for n in tries]
    assert {reply.status for reply in keys[:WRONG_GUESSES]} == {401}
    assert {reply.status for reply in codes[:WRONG_GUESSES]} == {404}
    for replies in (keys, codes):
        assert int(next(reply for reply in replies if reply.status == 429).headers["Retry-After"]) > 0
    assert gm.view()["seq"] == ana.view()["seq"]
    own_server.request("GET", f"/gm?key={gm.key}")
    own_server.stop()
    stored = b"".join(path.read_bytes() for path in own_server.data.rglob("*") if path.is_file())
    assert not [key for key in (gm.key, ana.key) if key in own_server.errors or key.encode() in stored]
