"""The ready encounters that come with Refrega, each in its reader's language."""

from functools import cache, partial

from refrega.assets import asset_folder
from refrega.formats.derive import dump
from refrega.formats.encounter import load_encounter
from refrega.formats.json_text import parse_json
from refrega.language import translate
from refrega.language.ready_maps import reworded
from refrega.model.encounter import Encounter, Origin
from refrega.model.errors import UnknownError
from refrega.model.records import Json, replace
from refrega.model.words import N_
from refrega.table.seating.card import Summary
from refrega.views.table_view import Views
from refrega.web import answers
from refrega.web.endpoints import GM, Call, api
from refrega.web.routes.tables import announce


@api("GET", "/maps", who=GM)
def list_maps(call: Call) -> Json:
    """`{maps}`: the ready encounters."""
    ready = {map_id: call.offload(ready_encounter, map_id, call.language) for map_id in _files()}
    lines = [{"id": key, "description": game.description, **dump(Summary.of(game))} for key, game in ready.items()]
    return {"maps": lines}


@api("GET", "/maps/<map_id>", who=GM)
def view_map(call: Call, map_id: str) -> Json:
    """A ready encounter as its GM would see it. No table is made."""
    return Views().of(call.offload(ready_encounter, map_id, call.language), call.actor, call.language)


@api("POST", "/maps/<map_id>/tables", who=GM, status=201, answer=answers.NewTable)
def create_from_map(call: Call, map_id: str) -> Json:
    """Makes a table from a ready encounter."""
    return announce(call, call.hall.create(call.offload(ready_encounter, map_id, call.language)))


@cache
def _files() -> dict[str, Json]:
    return {path.stem: parse_json(path.read_bytes()) for path in sorted(asset_folder("maps").glob("*.json"))}


@cache
def ready_encounter(map_id: str, language: str) -> Encounter:
    if map_id not in _files():
        raise UnknownError(N_("There is no such map."))
    encounter, _ = load_encounter(reworded(_files()[map_id], partial(translate, language)))
    return replace(encounter, origin=Origin(map=map_id, language=language))
