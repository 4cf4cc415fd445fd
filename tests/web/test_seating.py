"""Who gets a seat and under what name, how a seat moves to another device, and the practice board."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from refrega.language.catalogues import TRANSLATED, finished_messages, translate
from refrega.model.errors import UnknownError
from refrega.table.seating.names import distinct_name
from refrega.web.gate import SEATS_AT_ONCE
from refrega.web.passes import LIFETIME_SECONDS, Pass, Passes
from tests.support.club import skirmish
from tests.support.sockets import Socket


def names_at(gm):
    return [seat["name"] for seat in gm.view()["seats"]]


def join(gm, name, key=""):
    return gm.server.api("POST", "/join", {"join_code": gm.join_code, "name": name}, key=key)


def redeem(server, issued):
    return server.api("POST", "/passes/redeem", {"token": issued["token"]}, key="")


def test_a_club_joins_at_once_from_one_address_but_one_guest_cannot_fill_the_table(server, gm):
    first = gm.join("First")
    statuses = [join(gm, f"Guest {number}").status for number in range(99)]
    assert SEATS_AT_ONCE >= 30
    assert statuses == [201] * (SEATS_AT_ONCE - 1) + [429] * (100 - SEATS_AT_ONCE)
    assert join(gm, "First again", first.key).ok()["seat"] == first.seat
    assert join(server.create(skirmish()), "Elsewhere").status == 201


@pytest.mark.parametrize("name", ["GM", "gm", "G.M.", "The GM", "GM: flee", "G\u200bM", "\uff27\uff2d", "Mestre", "SL"])
def test_a_name_that_reads_as_the_gm_is_marked_once(name):
    marked = distinct_name(name, [], "en")
    assert marked == f"{name} (player)"
    assert distinct_name(marked, [], "de") == marked


def test_seats_can_be_told_apart_by_their_names(gm):
    ana = gm.join("Ana")
    for name in ("GM", "ana", "Ana", "Sigmund"):
        gm.join(name)
    join(gm, "Ana", ana.key).ok()
    assert names_at(gm) == ["Ana", "GM (player)", "ana (2)", "Ana (3)", "Sigmund"]


@pytest.mark.parametrize("removed_at", [0, 1, 2])
def test_a_removed_player_does_not_come_back_with_the_party(server, gm, removed_at):
    tables = [gm, server.create(skirmish()), server.create(skirmish())]
    gm.join("Ana")
    pest = gm.join("Pest", "ana")
    for index, table in enumerate(tables):
        if index == removed_at:
            table.api("DELETE", f"/seats/{pest.seat}").ok()
        table.api("POST", "/move-on", {"table": tables[(index + 1) % 3].table}).ok()
    assert (names_at(gm), gm.view()["claims"]) == (["Ana"], {})
    assert pest.api("GET").status in (401, 403)


def test_a_player_removed_behind_the_partys_back_stays_out_until_they_join_again(server, gm):
    other, pest = server.create(skirmish()), gm.join("Pest")
    gm.api("POST", "/move-on", {"table": other.table}).ok()
    gm.api("DELETE", f"/seats/{pest.seat}").ok()
    other.api("POST", "/move-on", {"table": gm.table}).ok()
    assert names_at(gm) == []
    join(gm, "Sorry", pest.key).ok()
    gm.api("POST", "/move-on", {"table": other.table}).ok()
    other.api("POST", "/move-on", {"table": gm.table}).ok()
    assert names_at(gm) == ["Sorry"]


def test_a_pass_opens_the_same_seat_once_and_a_look_at_its_page_does_not_use_it(server, gm):
    ana, bo = gm.join("Ana", "ana"), gm.join("Bo")
    issued = ana.api("POST", "/passes").ok()
    assert ana.key not in str(issued)
    assert server.request("GET", f"/pass/{issued['token']}").status == 200
    assert redeem(server, issued).ok() == {"table": gm.table, "role": "player", "key": ana.key}
    assert redeem(server, issued).status == 404
    assert bo.api("POST", "/passes", {"seat": ana.seat}).status == 403

    issued = bo.api("POST", "/passes").ok()
    gm.api("DELETE", f"/seats/{bo.seat}").ok()
    assert redeem(server, issued).status == 401


def test_the_gm_gives_a_player_whose_phone_died_their_seats_back(server, gm):
    other, ana = server.create(skirmish()), gm.join("Ana", "ana")
    join(other, "Ana", ana.key).ok()
    gm.do("say", text="Psst", to=[ana.seat])
    before = ana.view()
    with Socket.of(ana) as old_phone:
        key = redeem(server, gm.api("POST", "/passes", {"seat": ana.seat}).ok()).ok()["key"]
        assert "another device" in old_phone.next("closed")["text"]
    assert replace(ana, key=key).view() == before
    assert replace(ana, key=key, table=other.table).api("GET").status == 200
    assert ana.api("GET").status == 401


def test_a_pass_expires_and_a_new_one_voids_the_last():
    now = [0.0]
    passes, wanted = Passes(lambda: now[0]), Pass("table", "player", "holder", "key")
    first, second = passes.issue(wanted), passes.issue(wanted)
    with pytest.raises(UnknownError):
        passes.find(first)
    assert passes.find(second) == wanted
    now[0] += LIFETIME_SECONDS
    with pytest.raises(UnknownError):
        passes.find(second)


def test_a_practice_board_is_private_unlisted_and_replaced_by_the_next(server, gm):
    ana, bo = gm.join("Ana"), gm.join("Bo")
    listed = server.api("GET", "/tables").ok()
    first = replace(ana, table=ana.api("POST", "/practice").ok()["id"])
    assert first.view()["you"]["models"] == first.view()["order"] == ["ana", "bram"]
    assert replace(bo, table=first.table).api("GET").status == 403
    assert first.api("GET", "/invitation").ok()["join_code"] == ""
    assert server.api("GET", "/tables").ok() == listed

    # Nobody plays the foes, so leaving a melee must not leave a question open.
    assert first.do("charge", model="ana", targets=["grub"])["legal"]
    first.do("end_turn"), first.do("end_turn")
    assert first.do("move", model="ana", to=[7, 23])["legal"]
    assert first.view()["prompts"] == []

    bos = replace(bo, table=bo.api("POST", "/practice").ok()["id"])
    ana.api("POST", "/practice").ok()
    assert (first.api("GET").status, bos.api("GET").status) == (404, 200)
    assert not list(server.data.rglob(f"{first.table}*"))


@pytest.mark.parametrize(
    ("command", "field", "plain"),
    [
        ({"type": "move", "model": "ana", "to": ["far", 1]}, "to[0]", "This value must be a number."),
        ({"type": "roll", "dice": "1d0"}, "dice", "A die has from 1 to 1000 sides."),
        ({"type": "say", "text": " "}, "text", "There is nothing to say."),
    ],
)
def test_an_error_names_its_field_for_programs_and_says_it_plainly_for_people(gm, command, field, plain):
    error = gm.api("POST", "/commands", command).json["error"]
    assert (error["field"], error["plain"]) == (field, plain)
    assert error["text"].startswith(f"{field}: ")


def test_every_language_keeps_a_fields_name_in_front_where_it_can_be_taken_off():
    for language in TRANSLATED:
        for english in finished_messages(language):
            if named := re.match(r"([a-z_.]+|Authorization|Origin|\{field\}): ", english):
                assert translate(language, english).startswith(named[0]), (language, english)


def test_namesakes_who_join_at_once_are_told_apart(gm):
    with ThreadPoolExecutor(12) as phones:
        list(phones.map(gm.join, ["Ana"] * 12))
    assert len({seat["name"] for seat in gm.view()["seats"]}) == 12
