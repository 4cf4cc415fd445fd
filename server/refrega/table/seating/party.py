"""Carrying a party, with its wounds and its players, over to the next encounter."""

from collections.abc import Sequence
from typing import Literal

from refrega.geometry.plane import Point
from refrega.model.errors import ConflictError, MalformedError, UnknownError
from refrega.model.map import Map
from refrega.model.model import Model
from refrega.model.records import Json, replace
from refrega.model.requests import GM
from refrega.model.words import N_
from refrega.rules.board.bases import centre_of
from refrega.table.seating.seats import move_on
from refrega.table.sheets import carried_sheet, per_metre, usual_speed
from refrega.table.table import Table, queues_of

Edge = Literal["left", "right", "top", "bottom"]
# The middle of each edge, as shares of the map's width and height.
_EDGES: dict[Edge, tuple[float, float]] = {"left": (0, 0.5), "right": (1, 0.5), "top": (0.5, 1), "bottom": (0.5, 0)}


def insist(table: Table, command: Json, language: str) -> Json:
    """Sends a command as the GM, for a request that cannot go on without it, and returns its ruling."""
    ruling = table.submit(GM, command, language).ruling
    if not ruling["legal"]:
        raise ConflictError(N_("The referee refuses: {reason}"), reason=ruling["reasons"][0]["text"])
    return ruling


def carry_party(
    old: Table, new: Table, model_ids: Sequence[str] | None, *, take_places: bool, edge: Edge | None, language: str
) -> list[str]:
    """Copies the models, by default every character, and sends the players after them. Returns the models' new ids."""
    if old is new:
        raise MalformedError(N_("table: the players are at that table already."))
    with queues_of(old, new):
        party = _party(old, model_ids)
        arrived = _arrive(old, new, party, take_places, edge, language) if party else []
        # The claims must be in place before anybody arrives, or players would be asked to choose a character again.
        players = {seat.id: seat.player for seat in old.card.seats}
        claims = dict(new.encounter.claims)
        for model, model_id in zip(party, arrived, strict=True):
            if (seat := old.encounter.claims.get(model.id)) in players:
                there = new.card.seat_of(players[seat])
                claims[model_id] = there.id if there else seat
        new.record(claims=claims)
        move_on(old, new)
    return arrived


def middle_of(edge: Edge, ground: Map) -> Point:
    return _EDGES[edge][0] * ground.width, _EDGES[edge][1] * ground.height


def _party(old: Table, model_ids: Sequence[str] | None) -> list[Model]:
    models = old.encounter.models
    if model_ids is None:
        return [model for model in models.values() if model.pc or model.id in old.encounter.claims]
    for model_id in model_ids:
        if model_id not in models:
            raise UnknownError(N_("There is no model “{model}”."), model=model_id)
    return [models[model_id] for model_id in dict.fromkeys(model_ids)]


def _arrive(
    old: Table, new: Table, party: list[Model], take_places: bool, edge: Edge | None, language: str
) -> list[str]:
    there = new.encounter
    names = {model.id: model.name for model in party}
    hosts = [model for model in there.models.values() if model.pc]
    # A model of the same id and name is the same one, left behind on an earlier visit.
    leaving = [model for model in there.models.values() if names.get(model.id) == model.name]
    leaving += [model for model in hosts if take_places and model.id not in there.claims and model not in leaving]
    staying = there.models.keys() - {model.id for model in leaving}
    # The party joins the side of the characters there, so that their friends are not its enemies.
    common: dict[str, Json] = {"side": hosts[0].side} if hosts else {}
    at = None
    if edge:
        at = list(middle_of(edge, there.map))
    elif hosts:
        at, common["facing"] = list(centre_of(there, hosts[0])), hosts[0].facing
    factor = per_metre(there) / per_metre(old.encounter)
    speeds = usual_speed(old.encounter), usual_speed(there)
    squads = [
        {
            "fields": carried_sheet(replace(model, hidden=False), *speeds, factor)
            | common
            | ({} if model.id in staying else {"id": model.id})
        }
        for model in party
    ]
    # A fight that loses its characters cannot go on; the GM starts it again with the newcomers.
    if there.combat and any(model.id in there.combat.order for model in leaving):
        insist(new, {"type": "end_combat"}, language)
    command = {"type": "add_models", "squads": squads, "at": at, "instead_of": [model.id for model in leaving]}
    return list(insist(new, command, language)["models"])
