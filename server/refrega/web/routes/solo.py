"""Playing a ready encounter without a GM."""

from typing import Annotated

from flask import Response, make_response

from refrega.language import translate
from refrega.model.declarations import Size
from refrega.model.errors import ConflictError
from refrega.model.records import Json, record
from refrega.model.words import N_
from refrega.table.seating.card import Seat
from refrega.table.seating.keys import fingerprint, new_id, new_key
from refrega.table.seating.names import distinct_name, tidy_name
from refrega.table.seating.solo import start_again, start_solo
from refrega.web import answers
from refrega.web.endpoints import GM, PLAYERS, Call, api
from refrega.web.gate import cookie_key, remember
from refrega.web.routes.maps import ready_encounter

_NAMELESS = N_("Player")


@record
class SoloStart:
    name: Annotated[str, Size(1, 120)] | None = None


@api("POST", "/maps/<map_id>/solo", who=GM, status=201, body=SoloStart, answer=answers.Joined)
def play_solo(call: Call, map_id: str) -> Response:
    """Makes a table without a GM from a ready encounter, and seats the caller there as a player: `{table, seat, key}`.

    A browser that has a player's key keeps it, and its name.
    """
    given, key = call.body(SoloStart).name, cookie_key("player")
    known_as = next((actor.name for actor in call.site.gate.seats_of(key).values() if actor.seat), None)
    key = key if known_as else new_key()
    name = tidy_name(given) if given else known_as or translate(call.language, _NAMELESS)
    seat = Seat(id=new_id(), player=fingerprint(key), name=distinct_name(name, (), call.language))
    table = start_solo(call.hall, call.offload(ready_encounter, map_id, call.language), seat)
    return remember(make_response({"table": table.id, "seat": seat.id, "key": key}, 201), "player", key)


@api("POST", "/tables/<table>/again", who=PLAYERS)
def play_again(call: Call) -> Json:
    """Starts the encounter of a table without a GM again. Everybody keeps their seat and their models."""
    encounter = call.table.encounter
    if not (encounter.autoplay.solo and encounter.origin):
        raise ConflictError(N_("Only a table without a GM can be started again."))
    start_again(call.table, call.offload(ready_encounter, encounter.origin.map, encounter.origin.language))
    return {"seq": call.table.seq}
