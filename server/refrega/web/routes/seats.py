"""Getting people to a table: invitations, the shared screen's link, and moving on."""

from typing import Annotated

import segno
from flask import Response, request

from refrega.model.declarations import Size
from refrega.model.errors import MalformedError
from refrega.model.records import Json, record
from refrega.model.values import Id
from refrega.model.words import N_
from refrega.table.campaigns import managing, party
from refrega.table.seating import seats
from refrega.web.endpoints import GM, WATCHERS, Call, api
from refrega.web.network import is_loopback


@record
class Address:
    address: Annotated[str, Size(1, 300)] | None = None


@record
class NextTable:
    table: Id


@api("GET", "/tables/<table>/invitation", who=WATCHERS)
def invitation(call: Call) -> Json:
    """The join code and link, at each of the server's `addresses`. The GM also gets the shared screen's link."""
    card, bases, hosting = call.table.card, base_urls(call), call.site.hosting
    best = likeliest(bases)
    screen = {"screen_url": f"{best}/screen/{call.table_id}?key={card.screen_keys[0]}"} if call.actor.is_gm else {}
    return {
        "join_code": card.join_code,
        "join_url": f"{best}/join/{card.join_code}",
        "addresses": [{"address": address, "url": f"{base}/join/{card.join_code}"} for address, base in bases.items()],
        "local_only": not hosting.public_url and (is_loopback(hosting.host) or not bases),
        "public": bool(hosting.public_url),
        "waiting_room": call.site.waiting_room.is_on,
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
    """Seats this table's players and screens at another `table`, and sends them there.

    In a campaign it makes that scene the party's: the TV goes there, and players who have no character.
    """
    following = call.hall.open(call.body(NextTable).table)
    if following is call.table:
        raise MalformedError(N_("table: the players are at that table already."))
    if campaign := party.campaign_of(call.hall, call.table, following):
        managing.change(campaign, party=following.id, screen=None)
    else:
        seats.move_on(call.table, following)
    return {"table": following.id}


def qr_picture(link: str) -> str:
    """An SVG."""
    picture = segno.make_qr(link, error="m").svg_inline(light="#fff", border=3, omitsize=True)
    return picture.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def likeliest(bases: dict[str, str]) -> str:
    """The first of `base_urls`, or for want of any the one that this request came to."""
    return next(iter(bases.values()), request.host_url.rstrip("/"))


def base_urls(call: Call) -> dict[str, str]:
    """Where others can reach the server. An address that has just worked for somebody on the network comes first."""
    found = call.site.hosting.ways_in()
    if call.site.hosting.public_url:
        return found
    name = request.host.rsplit(":", 1)[0] if not request.host.endswith("]") else request.host
    proven = {} if is_loopback(name) or name == "0.0.0.0" else {name: request.host_url.rstrip("/")}
    return proven | {address: url for address, url in found.items() if address not in proven}
