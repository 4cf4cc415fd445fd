"""Taking a seat with a table's code, at once or through the waiting room."""

from typing import Annotated

from flask import Response, jsonify

from refrega.model.errors import UnknownError
from refrega.model.records import Json, Size, record
from refrega.model.words import N_
from refrega.table.seating.keys import fingerprint, new_key, parse_join_code
from refrega.table.seating.names import distinct_name, tidy_name
from refrega.table.seating.seats import seat_player
from refrega.table.table import Table
from refrega.web import answers
from refrega.web.endpoints import ANYBODY, GM, Call, api
from refrega.web.gate import presented, remember


@record
class Joining:
    join_code: Annotated[str, Size(1, 64)]
    name: Annotated[str, Size(1, 120)]


@api("POST", "/join", who=ANYBODY, status=201, body=Joining, answer=answers.Joined)
def join(call: Call) -> Response:
    """Seats a player: `{table, seat, key}`. One who sends a key that they already have keeps it, and their seat.

    With a waiting room, a newcomer gets 202 `{waiting, key}`, and asks again with that key until the GM has decided.
    """
    joining, gate, room = call.body(Joining), call.site.gate, call.site.waiting_room
    name = tidy_name(joining.name)
    table = call.hall.open(gate.table_for(joining.join_code))
    key = presented("player").key
    is_waiting = room.knows(fingerprint(key))
    if not (is_waiting or any(actor.seat for actor in gate.seats_of(key).values())):
        key = new_key()
    player = fingerprint(key)
    is_newcomer = not table.card.seat_of(player)
    if is_newcomer and not is_waiting:
        gate.allow_new_seat(table.id)
    if is_newcomer and room.is_on:
        room.knock(player, parse_join_code(joining.join_code), name, call.language)
        response = jsonify(waiting=True, key=key)
        response.status_code = 202
    else:
        response = jsonify(**_seat(call, table, player, name, call.language), key=key)
        response.status_code = 201
    return remember(response, "player", key)


@api("GET", "/waiting-room", who=GM)
def waiting_room(call: Call) -> Json:
    """`{on, guests: [{id, name, table, table_name}]}`: who waits to be let in, at any table."""
    room, hall = call.site.waiting_room, call.hall
    guests = [
        {"id": guest.id, "name": guest.name, "table": table, "table_name": hall.listing(table).card.summary.name}
        for guest in room.waiting()
        if (table := hall.find(guest.join_code))
    ]
    return {"on": room.is_on, "guests": guests}


@api("POST", "/waiting-room/<guest>/admit", who=GM)
def admit(call: Call, guest: str) -> Json:
    """Seats a guest who is waiting: `{table, seat}`."""
    room = call.site.waiting_room
    waiting = room.find(guest)
    table_id = call.hall.find(waiting.join_code)
    if table_id is None:
        raise UnknownError(N_("This guest is no longer waiting."))
    seated = _seat(call, call.hall.open(table_id), waiting.player, waiting.name, waiting.language)
    room.leave(waiting.player)
    return seated


@api("DELETE", "/waiting-room/<guest>", who=GM)
def turn_away(call: Call, guest: str) -> Json:
    """Turns away a guest who is waiting. They can ask again after ten minutes."""
    call.site.waiting_room.find(guest).turned_away = True
    return {}


def _seat(call: Call, table: Table, player: str, name: str, language: str) -> dict[str, str]:
    """In a campaign, a player who comes back is sent to the scene of their character."""
    others = (seat.name for seat in table.card.seats if seat.player != player)
    seat = seat_player(table, player, distinct_name(name, others, language))
    call.hall.campaigns.settle(table.id)
    return {"table": call.hall.campaigns.scene_for(seat.actor, table.id), "seat": seat.id}
