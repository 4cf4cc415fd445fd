"""Getting people to a table: joining, invitations, the shared screen's link, and moving on."""

from typing import Annotated

import segno
from flask import Response, jsonify, request

from refrega.model.errors import MalformedError
from refrega.model.records import Json, Size, record
from refrega.model.values import Id
from refrega.model.words import N_
from refrega.table.seating import seats
from refrega.table.seating.keys import fingerprint, new_key
from refrega.table.seating.names import distinct_name, tidy_name
from refrega.web import answers
from refrega.web.endpoints import ANYBODY, GM, WATCHERS, Call, api
from refrega.web.gate import presented, remember
from refrega.web.network import base_url, is_loopback, lan_addresses


@record
class Joining:
    join_code: Annotated[str, Size(1, 64)]
    name: Annotated[str, Size(1, 120)]


@record
class Address:
    address: Annotated[str, Size(1, 300)] | None = None


@record
class NextTable:
    table: Id


@api("POST", "/join", who=ANYBODY, status=201, body=Joining, answer=answers.Joined)
def join(call: Call) -> Response:
    """Seats a player: `{table, seat, key}`. One who sends a key that they already have keeps it, and their seat."""
    joining, gate = call.body(Joining), call.site.gate
    name = tidy_name(joining.name)
    table = call.hall.open(gate.table_for(joining.join_code))
    key = presented("player").key
    if not any(actor.seat for actor in gate.seats_of(key).values()):
        key = new_key()
    player = fingerprint(key)
    if not table.card.seat_of(player):
        gate.allow_new_seat(table.id)
    others = (seat.name for seat in table.card.seats if seat.player != player)
    seat = seats.seat_player(table, player, distinct_name(name, others, call.language))
    response = jsonify(table=table.id, seat=seat.id, key=key)
    response.status_code = 201
    return remember(response, "player", key)


@api("GET", "/tables/<table>/invitation", who=WATCHERS)
def invitation(call: Call) -> Json:
    """The join code and link, at each of the server's `addresses`. The GM also gets the shared screen's link."""
    card, bases = call.table.card, base_urls(call)
    best = next(iter(bases.values()), request.host_url.rstrip("/"))
    screen = {"screen_url": f"{best}/screen/{call.table_id}?key={card.screen_keys[0]}"} if call.actor.is_gm else {}
    return {
        "join_code": card.join_code,
        "join_url": f"{best}/join/{card.join_code}",
        "addresses": [{"address": address, "url": f"{base}/join/{card.join_code}"} for address, base in bases.items()],
        "local_only": is_loopback(call.site.host) or not bases,
        **screen,
    }


@api("GET", "/tables/<table>/qr.svg", who=WATCHERS, query=Address)
def qr_code(call: Call) -> Response:
    """The join link as a QR code, at the likeliest `address` or at the one given."""
    links, wanted = invitation(call), request.args.get("address")
    link = next((entry["url"] for entry in links["addresses"] if entry["address"] == wanted), links["join_url"])
    return Response(qr_picture(link), mimetype="image/svg+xml")


@api("POST", "/tables/<table>/join-code", who=GM)
def renew_join_code(call: Call) -> Json:
    """Replaces the join code, and answers with the new invitation. Those who are seated stay."""
    call.table.change_card(join_code=call.hall.unused_code())
    call.table.watchers.send("invitation", {})
    return invitation(call)


@api("POST", "/tables/<table>/screen-key", who=GM)
def renew_screen_key(call: Call) -> Json:
    """Replaces the shared screen's link, and answers with the new invitation. Screens on the old link are shut out."""
    seats.renew_screen_key(call.table)
    return invitation(call)


@api("DELETE", "/tables/<table>/seats/<seat>", who=GM)
def remove_seat(call: Call, seat: str) -> Json:
    """Sends a player away, and frees their models."""
    seats.remove_seat(call.table, seat)
    return {}


@api("POST", "/tables/<table>/move-on", who=GM, body=NextTable)
def move_on(call: Call) -> Json:
    """Seats this table's players and screens at another `table`, and sends them there."""
    following = call.hall.open(call.body(NextTable).table)
    if following is call.table:
        raise MalformedError(N_("table: the players are at that table already."))
    call.hall.move_on(call.table, following)
    return {"table": following.id}


def qr_picture(link: str) -> str:
    """An SVG."""
    picture = segno.make_qr(link, error="m").svg_inline(light="#fff", border=3, omitsize=True)
    return picture.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def base_urls(call: Call) -> dict[str, str]:
    """Where others can reach the server. An address that has just worked for somebody on the network comes first."""
    name = request.host.rsplit(":", 1)[0] if not request.host.endswith("]") else request.host
    proven = {} if is_loopback(name) or name == "0.0.0.0" else {name: request.host_url.rstrip("/")}
    found = {address: base_url(address, call.site.port) for address in lan_addresses(call.site.host)}
    return proven | found | proven
