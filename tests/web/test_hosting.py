"""A public address, a proxy's forwarded addresses, and the waiting room."""

import pytest

from refrega.cli import main
from refrega.model.errors import ForbiddenError, TooMuchError
from refrega.web.gate import WRONG_GUESSES
from refrega.web.routes.seats import qr_picture
from refrega.web.waiting_room import MOST_WAITING, PATIENCE_SECONDS, WaitingRoom
from tests.support.club import skirmish
from tests.support.server import Server

PUBLIC = "https://table.example.org"


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    flags = ["--public-url", "HTTPS://Table.example.org:443/", "--proxy"]
    with Server(tmp_path_factory.mktemp("public") / "data", flags=flags) as running:
        yield running
        assert "Traceback" not in running.errors


def knock(server, code, name="Ana", key="", **headers):
    return server.api("POST", "/join", {"join_code": code, "name": name}, key=key, headers=headers)


def waiting_at(gm):
    return [guest for guest in gm.server.api("GET", "/waiting-room").ok()["guests"] if guest["table"] == gm.table]


def test_every_link_and_qr_code_has_the_public_address(public):
    gm = public.create(skirmish())
    invitation, link = gm.api("GET", "/invitation").ok(), f"{PUBLIC}/join/{gm.join_code}"
    assert [invitation["join_url"], *(way["url"] for way in invitation["addresses"])] == [link, link]
    assert invitation["screen_url"].startswith(f"{PUBLIC}/screen/")
    assert not invitation["local_only"]
    assert gm.api("GET", "/qr.svg").data.decode() == qr_picture(link)
    assert gm.api("POST", "/passes", {}).ok()["url"].startswith(f"{PUBLIC}/pass/")


def test_a_cookie_is_secure_only_over_https(public):
    def cookie(**headers):
        return public.request("GET", f"/gm?key={public.key}", headers=headers).headers["Set-Cookie"]

    assert "Secure" in cookie(Host="table.example.org")
    assert "Secure" in cookie(**{"X-Forwarded-Proto": "https"})
    assert "Secure" not in cookie()


def test_a_newcomer_gets_nothing_until_the_gm_lets_them_in(public):
    gm = public.create(skirmish())
    first = knock(public, gm.join_code)
    key = first.json["key"]
    assert (first.status, first.json) == (202, {"waiting": True, "key": key})
    assert knock(public, gm.join_code, key=key).json == first.json
    assert public.api("GET", f"/tables/{gm.table}", key=key).status == 401
    assert gm.view()["seats"] == []

    [guest] = waiting_at(gm)
    seat = public.api("POST", f"/waiting-room/{guest['id']}/admit").ok()["seat"]
    assert public.api("POST", f"/waiting-room/{guest['id']}/admit").status == 404
    assert knock(public, gm.join_code, key=key).json == {"table": gm.table, "seat": seat, "key": key}
    assert [seat["name"] for seat in gm.view()["seats"]] == ["Ana"]

    assert knock(public, public.create(skirmish()).join_code, key=key).status == 202
    gm.api("DELETE", f"/seats/{seat}").ok()
    assert knock(public, gm.join_code, key=key).status == 202


def test_a_guest_who_is_turned_away_is_told_and_one_with_an_old_code_is_gone(public):
    gm = public.create(skirmish())
    key, _ = (knock(public, gm.join_code, name).json["key"] for name in ("Ana", "Bo"))
    ana, bo = waiting_at(gm)
    public.api("DELETE", f"/waiting-room/{ana['id']}").ok()
    assert knock(public, gm.join_code, key=key).status == 403
    assert waiting_at(gm) == [bo]
    gm.api("POST", "/join-code").ok()
    assert waiting_at(gm) == []
    assert public.api("POST", f"/waiting-room/{bo['id']}/admit").status == 404


def test_a_player_at_a_new_address_gets_their_seat_in_a_campaign_back(public):
    inn, cellar = public.create(skirmish()), public.create({"name": "Cellar", "map": {"width": 20, "height": 20}})
    campaign = public.api("POST", "/campaigns", {"name": "Saga", "tables": [inn.table, cellar.table]}).ok()["id"]
    old = knock(public, inn.join_code).json["key"]
    [guest] = waiting_at(inn)
    assert (guest["table_name"], guest["namesake"]) == ("Saga", None)
    seat = public.api("POST", f"/waiting-room/{guest['id']}/admit").ok()["seat"]
    assert inn.do("assign", model="ana", seat=seat)["legal"]
    public.api("POST", f"/campaigns/{campaign}/travel", {"models": ["ana"], "table": cellar.table}).ok()

    new = knock(public, inn.join_code, "ana").json["key"]
    [guest] = public.api("GET", "/waiting-room").ok()["guests"][-1:]
    assert guest["namesake"] == seat
    assert public.api("POST", f"/waiting-room/{guest['id']}/admit", {"seat": "nobody"}).status == 404
    public.api("POST", f"/waiting-room/{guest['id']}/admit", {"seat": seat}).ok()
    assert knock(public, inn.join_code, "ana", key=new).json == {"table": cellar.table, "seat": seat, "key": new}
    assert [public.api("GET", f"/tables/{cellar.table}", key=key).status for key in (old, new)] == [401, 200]
    assert [seat["models"] for seat in cellar.view()["seats"]] == [["ana"]]
    assert b"Saga" in public.request("GET", "/join", headers={"Cookie": f"refrega_player={new}"}).data


def test_the_waiting_room_fills_and_forgets():
    now = [0]
    room = WaitingRoom(is_on=True, clock=lambda: now[0])
    for number in range(MOST_WAITING):
        room.knock(str(number), "CODE", "Ana", "en")
    with pytest.raises(TooMuchError):
        room.knock("late", "CODE", "Bo", "en")
    room.waiting()[0].turned_away = True
    with pytest.raises(ForbiddenError):
        room.knock("0", "CODE", "Ana", "en")
    now[0] = PATIENCE_SECONDS
    room.knock("0", "CODE", "Ana", "en")
    assert [guest.player for guest in room.waiting()] == ["0"]


def test_forwarded_addresses_count_only_with_a_proxy(public, own_server):
    def another_guest_after_wrong_codes(server):
        for number in range(WRONG_GUESSES + 1):
            last = knock(server, "WRONG", **{"X-Forwarded-For": f"198.51.100.{number}, 192.0.2.1"})
        assert last.status == 429
        return knock(server, server.create(skirmish()).join_code, **{"X-Forwarded-For": "192.0.2.2"}).status

    assert another_guest_after_wrong_codes(public) == 202
    assert another_guest_after_wrong_codes(own_server) == 429


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--public-url", "table.example.org"], "must look like https://"),
        (["--public-url", "https://example.org/refrega"], "under a path"),
        (["--public-url", "https://example.org:port"], "is no address"),
        (["--proxy", "caddy"], "must be an address"),
    ],
)
def test_a_bad_address_is_named(flags, complaint, capsys):
    with pytest.raises(SystemExit):
        main(flags)
    assert complaint in capsys.readouterr().err
