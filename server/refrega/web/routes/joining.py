"""Taking a seat with a table's code, at once or through the waiting room."""

from typing import Annotated

from flask import Response, make_response

from refrega.model.declarations import Size
from refrega.model.errors import UnknownError
from refrega.model.records import Json, record
from refrega.model.values import Id
from refrega.model.words import N_
from refrega.table.seating.keys import fingerprint, new_key, parse_join_code
from refrega.table.seating.names import distinct_name, tidy_name
from refrega.table.seating.seats import change_holder, seat_player
from refrega.table.table import Table
from refrega.web import answers
from refrega.web.endpoints import ANYBODY, GM, Call, api
from refrega.web.gate import presented, remember
from refrega.web.waiting_room import Guest


@record
class Joining:
    join_code: Annotated[str, Size(1, 64)]
    name: Annotated[str, Size(1, 120)]


@record
class Admission:
    seat: Id | None = None


@api("POST", "/join", who=ANYBODY, status=201, body=Joining, answer=answers.Joined)
def join(call: Call) -> Response:
    """Seats a player: `{table, seat, key}`. One who sends a key that they already have keeps it, and their seat.

    With a waiting room, a newcomer gets 202 `{waiting, key}`, and asks again with that key until the GM has decided.
    """
    joining, gate, room = call.body(Joining), call.site.gate, call.site.waiting_room
    name = tidy_name(joining.name)
    table = call.hall.open(gate.table_for(joining.join_code))
    key = presented("player").key
    is_waiting = room.guest_of(fingerprint(key)) is not None
    if not (is_waiting or any(actor.seat for actor in gate.seats_of(key).values())):
        key = new_key()
    player = fingerprint(key)
    is_newcomer = not table.card.seat_of(player)
    if is_newcomer and not is_waiting:
        gate.allow_new_seat(table.id)
    if is_newcomer and room.is_on:
        room.knock(player, parse_join_code(joining.join_code), name, call.language)
        response = make_response({"waiting": True, "key": key}, 202)
    else:
        response = make_response(_seat(call, table, player, name, call.language) | {"key": key}, 201)
    return remember(response, "player", key)


@api("GET", "/waiting-room", who=GM)
def waiting_room(call: Call) -> Json:
    """`{on, guests: [{id, name, table, table_name, namesake}]}`: who waits to be let in, at any table.

    `namesake` is the id of a seat that has the guest's name, or null.
    """
    room = call.site.waiting_room
    guests = [_describe(call, guest, table) for guest in room.waiting() if (table := call.hall.find(guest.join_code))]
    return {"on": room.is_on, "guests": guests}


@api("POST", "/waiting-room/<guest>/admit", who=GM, body=Admission)
def admit(call: Call, guest: str) -> Json:
    """Seats a guest who is waiting: `{table, seat}`. Given a `seat`, they take it over from its old device."""
    room, seat_id = call.site.waiting_room, call.body(Admission).seat
    waiting = room.find(guest)
    table_id = call.hall.find(waiting.join_code)
    if table_id is None:
        raise UnknownError(N_("This guest is no longer waiting."))
    table = call.hall.open(table_id)
    with table.queue:
        if seat_id and not table.card.seat_of(waiting.player):
            change_holder([table], table.card.seat(seat_id).player, waiting.player)
    seated = _seat(call, table, waiting.player, waiting.name, waiting.language)
    room.leave(waiting.player)
    return seated


@api("DELETE", "/waiting-room/<guest>", who=GM)
def turn_away(call: Call, guest: str) -> Json:
    """Turns away a guest who is waiting. They can ask again after ten minutes."""
    call.site.waiting_room.find(guest).turned_away = True
    return {}


def _describe(call: Call, guest: Guest, table_id: str) -> Json:
    seats = call.hall.listing(table_id).card.seats
    return {
        "id": guest.id,
        "name": guest.name,
        "table": table_id,
        "table_name": call.hall.name_of_game(table_id),
        "namesake": next((seat.id for seat in seats if seat.name.casefold() == guest.name.casefold()), None),
    }


def _seat(call: Call, table: Table, player: str, name: str, language: str) -> dict[str, str]:
    """In a campaign, a player who comes back is sent to the scene of their character."""
    with table.queue:
        others = (seat.name for seat in table.card.seats if seat.player != player)
        seat = seat_player(table, player, distinct_name(name, others, language))
    call.hall.campaigns.settle(table.id)
    return {"table": call.hall.campaigns.scene_for(seat.actor, table.id), "seat": seat.id}
