"""The ready encounters and campaigns that come with Refrega, each in its reader's language."""

import json
from functools import cache, partial

from refrega.assets import asset_folder
from refrega.formats.derive import dump, tolerating_strays
from refrega.formats.encounter import load_encounter
from refrega.language import translate
from refrega.language.ready_maps import reworded
from refrega.model.encounter import Encounter, Origin
from refrega.model.errors import UnknownError
from refrega.model.records import Json, record, replace
from refrega.model.words import N_
from refrega.table.campaigns.gathering import gather
from refrega.table.seating.card import Summary
from refrega.views.table_view import Views
from refrega.web import answers
from refrega.web.endpoints import GM, Call, api
from refrega.web.routes.tables import announce

_CAMPAIGNS = "campaigns"


@record
class FromMap:
    """Without its `characters`, a ready encounter waits for a party of the GM's own, and its fight has not begun."""

    characters: bool = True


@api("GET", "/maps", who=GM)
def list_maps(call: Call) -> Json:
    """The ready encounters as `maps`, and the ready `campaigns`."""
    ready = {map_id: call.offload(ready_encounter, map_id, call.language) for map_id in _files()}
    lines = [{"id": key, "description": game.description, **dump(Summary.of(game))} for key, game in ready.items()]
    return {"maps": lines, "campaigns": [call.offload(_line_of, key, call.language) for key in _files(_CAMPAIGNS)]}


@api("GET", "/maps/<map_id>", who=GM)
def view_map(call: Call, map_id: str) -> Json:
    """A ready encounter as its GM would see it, or a ready campaign's first scene. No table is made."""
    return Views().of(call.offload(ready_scenes, map_id, call.language)[0], call.actor, call.language)


@api("POST", "/maps/<map_id>/tables", who=GM, status=201, body=FromMap, answer=answers.NewTable)
def create_from_map(call: Call, map_id: str) -> Json:
    """Makes a table from a ready encounter. Of a ready campaign it makes every scene, and answers with the first."""
    scenes = call.offload(ready_scenes, map_id, call.language)
    with tolerating_strays():  # The released route took any body.
        keeps_characters = call.body(FromMap).characters
    tables = [call.hall.create(scene if keeps_characters else _without_characters(scene)) for scene in scenes]
    if campaign := _files(_CAMPAIGNS).get(map_id):
        gather(call.hall, translate(call.language, campaign["name"]), [table.id for table in tables], call.language)
    return announce(call, tables[0])


def _without_characters(encounter: Encounter) -> Encounter:
    return replace(encounter, combat=None, models={key: one for key, one in encounter.models.items() if not one.pc})


def _line_of(campaign_id: str, language: str) -> Json:
    file, scenes = _files(_CAMPAIGNS)[campaign_id], ready_scenes(campaign_id, language)
    texts = {part: translate(language, file[part]) for part in ("name", "description")}
    first = scenes[0]
    return {
        "id": campaign_id,
        **texts,
        "preset": first.rules.preset,
        "surface": first.map.surface,
        "scenes": len(scenes),
    }


@cache
def _files(folder: str = "") -> dict[str, Json]:
    return {path.stem: json.loads(path.read_bytes()) for path in sorted((asset_folder("maps") / folder).glob("*.json"))}


@cache
def ready_scenes(map_id: str, language: str) -> tuple[Encounter, ...]:
    """A ready campaign's scenes, or a ready encounter alone."""
    if campaign := _files(_CAMPAIGNS).get(map_id):
        return tuple(_read(scene, map_id, language) for scene in campaign["scenes"])
    return (ready_encounter(map_id, language),)


@cache
def ready_encounter(map_id: str, language: str) -> Encounter:
    if map_id not in _files():
        raise UnknownError(N_("There is no such map."))
    return _read(_files()[map_id], map_id, language)


def _read(file: Json, map_id: str, language: str) -> Encounter:
    encounter, _ = load_encounter(reworded(file, partial(translate, language)))
    return replace(encounter, origin=Origin(map=map_id, language=language))
