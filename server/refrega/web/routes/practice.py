"""The lesson's private board."""

from refrega.model.records import Json
from refrega.table.seating.practice import new_board
from refrega.web.endpoints import GM, PLAYERS, Call, api


@api("POST", "/practice", who=GM, status=201)
@api("POST", "/tables/<table>/practice", who=PLAYERS, status=201)
def practise(call: Call) -> Json:
    """`{id}` of a fresh practice board, at which only the caller sits. It replaces their last one."""
    seat = call.table.card.seat(call.actor.seat) if call.actor.seat else None
    return {"id": new_board(call.hall, seat, call.table_id or None, call.language).id}
