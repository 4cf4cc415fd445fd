"""The pages, and the links that are exchanged for a cookie so that their key leaves the address bar."""

from io import BytesIO

from flask import Response, request, send_file

from refrega.model.errors import ForbiddenError, UnauthorisedError
from refrega.model.records import Json
from refrega.model.requests import GM_ONLY, Role
from refrega.model.words import N_
from refrega.table.seating.keys import fingerprint, parse_join_code
from refrega.views.picture_view import masked_as
from refrega.web.endpoints import Call, page
from refrega.web.gate import cookie_key, remember
from refrega.web.render import YEAR_SECONDS, render_page


@page("/healthz")
def health(_: Call) -> Json:
    return {"ok": True}


@page("/")
def lobby(call: Call) -> Response:
    if not call.site.gate.is_gm(cookie_key("gm")):
        return join(call)
    return render_page("lobby", role="gm", waiting_room=call.site.waiting_room.is_on)


@page("/gm")
def gm_link(call: Call) -> Response:
    key = request.args.get("key") or cookie_key("gm")
    _admit_gm(call, key)
    return remember(_redirect("/"), "gm", key)


@page("/gm/<table>")
def gm_table(call: Call) -> Response:
    _admit_gm(call, cookie_key("gm"))
    return _table_page(call, "table", "gm")


@page("/gm/<table>/replay")
def replay(call: Call) -> Response:
    _admit_gm(call, cookie_key("gm"))
    return _table_page(call, "replay", "gm")


@page("/join")
@page("/join/<code>")
def join(call: Call, code: str = "") -> Response:
    """A player who follows the link of a table that they sit at goes straight to it."""
    seats = {key: actor for key, actor in call.site.gate.seats_of(cookie_key("player")).items() if actor.seat}
    if table_id := call.site.gate.way_in(cookie_key("player"), call.hall.find(code) or ""):
        return _redirect(f"/play/{table_id}")
    listings = sorted(((call.hall.listing(key), key) for key in seats), key=lambda pair: -pair[0].updated)
    # The scenes of a campaign have one code, and are offered once.
    games = {listing.card.join_code: key for listing, key in listings if not listing.card.archived}
    tables = [
        {"id": key, "name": call.hall.name_of_game(key)}
        for key in games.values()
        if not call.hall.listing(key).card.practice
    ]
    player = {"name": seats[listings[0][1]].name, "tables": tables} if seats else None
    return render_page("join", role="player", code=code[:64], player=player, waiting=_waiting_as(call, code))


def _waiting_as(call: Call, code: str) -> Json:
    """What this browser asked to be let in with, so that it goes on waiting after a reload."""
    guest = call.site.waiting_room.guest_of(fingerprint(cookie_key("player")))
    if guest is None or guest.turned_away or (code and parse_join_code(code) != guest.join_code):
        return None
    return {"code": guest.join_code, "name": guest.name}


@page("/remote")
def remote_guide(call: Call) -> Response:
    return render_page("remote", port=call.site.hosting.port)


@page("/play/<table>")
def player_table(call: Call) -> Response:
    key = cookie_key("player")
    if (table_id := call.site.gate.way_in(key, call.table_id)) != call.table_id:
        return _redirect(f"/play/{table_id}" if table_id else "/join")
    call.site.gate.admit(key, call.table_id, {"player"})
    return remember(_table_page(call, "table", "player"), "player", key)


@page("/screen/<table>")
def screen(call: Call) -> Response:
    key = request.args.get("key") or cookie_key("screen")
    table_id = call.site.gate.way_in(key, call.table_id) or call.table_id
    try:
        call.site.gate.admit(key, table_id, {"screen"})
    except (UnauthorisedError, ForbiddenError):
        raise UnauthorisedError(N_("This screen's link is no longer valid. Ask the GM for the new one.")) from None
    if "key" in request.args or table_id != call.table_id:
        return remember(_redirect(f"/screen/{table_id}"), "screen", key)
    return _table_page(call, "screen", "screen")


@page("/pictures/<name>")
def picture(call: Call, name: str) -> Response:
    """Whoever knows a picture's hash was sent it in a view. Under fog, a player's stands for what their side knows."""
    hall = call.hall
    if not call.offload(hall.pictures.has, name):
        encounters = [table.encounter for table in hall.open_tables.values()]
        if masked := call.offload(masked_as, name, encounters):
            whole, tiles = masked
            content = call.offload(hall.cutter.whole, hall.pictures.path(whole.hash), whole, tiles)
            return send_file(BytesIO(content), mimetype="image/webp", max_age=YEAR_SECONDS)
    return send_file(hall.pictures.path(name), mimetype="image/webp", max_age=YEAR_SECONDS)


def _admit_gm(call: Call, key: str) -> None:
    try:
        call.site.gate.admit(key, None, GM_ONLY)
    except (UnauthorisedError, ForbiddenError):
        raise UnauthorisedError(
            N_("This page is the GM's. Open the GM link that the server's terminal shows.")
        ) from None


def _table_page(call: Call, name: str, role: Role) -> Response:
    practice = call.table.card.practice
    return render_page(
        name,
        role=role,
        table=call.table.id,
        practice=practice and {"home": practice.home},
        waiting_room=role == "gm" and call.site.waiting_room.is_on,
    )


def _redirect(path: str) -> Response:
    return Response(status=302, headers={"Location": path})
