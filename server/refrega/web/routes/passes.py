"""Going on from another device."""

from collections.abc import Iterator
from typing import Annotated

from flask import Response, jsonify

from refrega.model.declarations import Size
from refrega.model.errors import ForbiddenError
from refrega.model.records import Json, record
from refrega.model.values import Id
from refrega.model.words import N_
from refrega.table.seating.keys import fingerprint, new_key
from refrega.table.seating.seats import change_holder
from refrega.table.table import Table
from refrega.web.endpoints import ANYBODY, PLAYERS, Call, api, page
from refrega.web.gate import cookie_key, presented, remember
from refrega.web.passes import LIFETIME_SECONDS, Pass
from refrega.web.render import render_page
from refrega.web.routes.seats import base_urls, likeliest, qr_picture


@record
class PassWanted:
    seat: Id | None = None


@record
class Token:
    token: Annotated[str, Size(1, 200)]


@api("POST", "/tables/<table>/passes", who=PLAYERS, status=201, body=PassWanted)
def issue_pass(call: Call) -> Json:
    """`{token, url, qr, seconds}`: a link that opens the caller's place once. The GM may ask for a player's `seat`."""
    seat_id, key = call.body(PassWanted).seat, presented().key
    if seat_id is None or seat_id == call.actor.seat:
        wanted = Pass(call.table.id, call.actor.role, fingerprint(key), key)
    elif call.actor.is_gm:
        wanted = Pass(call.table.id, "player", call.table.card.seat(seat_id).player, None)
    else:
        raise ForbiddenError(N_("Only the GM may do that."))
    token = call.site.passes.issue(wanted)
    url = f"{likeliest(base_urls(call))}/pass/{token}"
    return {"token": token, "url": url, "qr": qr_picture(url), "seconds": LIFETIME_SECONDS}


@api("POST", "/passes/redeem", who=ANYBODY, body=Token)
def redeem_pass(call: Call) -> Response:
    """`{table, role, key}`. A pass that the GM made for a player gives them a new key, and voids their old one."""
    found = call.site.passes.redeem(call.body(Token).token)
    key = found.key or new_key()
    if found.key is None:
        change_holder(_tables_of(call, found.holder), found.holder, fingerprint(key))
    table_id = call.site.gate.way_in(key, found.table) or found.table
    call.site.gate.admit(key, table_id, {found.role})
    return remember(jsonify(table=table_id, role=found.role, key=key), found.role, key)


@page("/pass/<token>")
def pass_page(call: Call, token: str) -> Response:
    """Its script redeems the pass, so that a chat's preview of the link does not use it up."""
    found, own = call.site.passes.find(token), cookie_key("player")
    is_anothers = found.role == "player" and fingerprint(own) != found.holder
    names = [actor.name for actor in call.site.gate.seats_of(own).values() if actor.seat and is_anothers]
    return render_page("pass", token=token, displaces=names[0] if names else None)


def _tables_of(call: Call, player: str) -> Iterator[Table]:
    """One scene stands for its campaign: once it has been changed, the others no longer list the player."""
    for table_id in call.hall.listings():
        listing = call.hall.listed(table_id)
        if listing and listing.card.seat_of(player) and not listing.damage:
            yield call.hall.open(table_id)
            call.hall.campaigns.settle(table_id)
