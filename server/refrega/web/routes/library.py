"""The GM's library of models and abilities, and the party's way to the next table.

The library is shared by all tables. It is reached through one, whose unit its lengths are given in.
"""

from typing import Annotated

from refrega.formats.derive import dump
from refrega.model.abilities import Ability
from refrega.model.declarations import Size
from refrega.model.errors import UnknownError
from refrega.model.records import Json, record
from refrega.model.values import MAX_MODELS, Id
from refrega.model.words import N_
from refrega.rules.staging.models import ModelFields
from refrega.table.ability_library import AbilityLibrary
from refrega.table.campaigns import party
from refrega.table.library import Library
from refrega.table.seating.party import Edge, carry_party
from refrega.table.sheets import fresh_sheet
from refrega.table.storage.shelf import ABILITY
from refrega.web.endpoints import GM, Call, api

Ids = Annotated[tuple[Id, ...], Size(0, MAX_MODELS)]


@record
class Additions:
    """`sheets` are fields of models; `models` are the ids of some on this table."""

    sheets: Annotated[tuple[ModelFields, ...], Size(0, MAX_MODELS)] = ()
    models: Ids = ()


@record
class Sheet:
    fields: ModelFields


@record
class KeptAbility:
    ability: Ability


@record
class Journey:
    """Without `models`, every character goes. With `replace`, the unclaimed characters at `table` make way.

    The party arrives at the middle of an `edge`; without one, where those characters stand, or in the map's middle.
    """

    table: Id
    models: Ids | None = None
    replace: bool = False
    edge: Edge | None = None


def _library(call: Call) -> Library:
    return Library(call.hall.shelf, call.table.encounter, call.offload)


@api("GET", "/tables/<table>/library", who=GM)
def list_library(call: Call) -> Json:
    """`{models: [{id, fields}]}`. The `fields` suit the command `add_models`."""
    return {"models": _library(call).entries()}


@api("POST", "/tables/<table>/library", who=GM, status=201, body=Additions)
def add_to_library(call: Call) -> Json:
    """Keeps models for every table, and answers with their entries."""
    additions, library, present = call.body(Additions), _library(call), call.table.encounter.models
    for model_id in additions.models:
        if model_id not in present:
            raise UnknownError(N_("There is no model “{model}”."), model=model_id)
    sheets = [*dump(additions.sheets), *(fresh_sheet(present[model_id]) for model_id in additions.models)]
    return {"models": library.add(sheets)}


@api("PUT", "/tables/<table>/library/<entry>", who=GM, body=Sheet)
def change_library_entry(call: Call, entry: str) -> Json:
    """Replaces an entry's fields."""
    return _library(call).replace(entry, dump(call.body(Sheet).fields))


@api("DELETE", "/tables/<table>/library/<entry>", who=GM)
def delete_library_entry(call: Call, entry: str) -> Json:
    """Takes an entry out of the library. Models that were made from it stay."""
    _library(call).remove(entry)
    return {}


@api("GET", "/tables/<table>/library/abilities", who=GM)
def list_abilities(call: Call) -> Json:
    """`{abilities: [{id, ability}]}`. Each `ability` suits a model's `abilities`."""
    return {"abilities": call.offload(AbilityLibrary(call.hall.shelf, call.table.encounter).entries)}


@api("POST", "/tables/<table>/library/abilities", who=GM, status=201, body=KeptAbility)
def keep_ability(call: Call) -> Json:
    """Keeps an ability for every table, in place of any other of its name, and answers with its entry."""
    ability = call.body(KeptAbility).ability
    return AbilityLibrary(call.hall.shelf, call.table.encounter).keep(ability)


@api("DELETE", "/tables/<table>/library/abilities/<entry>", who=GM)
def delete_ability(call: Call, entry: str) -> Json:
    """Takes an ability out of the library. Sheets that have it keep it."""
    call.hall.shelf.remove(ABILITY, entry)
    return {}


@api("POST", "/tables/<table>/party", who=GM, body=Journey)
def move_party(call: Call) -> Json:
    """Copies the party to another `table` as it stands, and sends its players and screens there. `{table, models}`.

    Between two scenes of a campaign the party travels, and is not copied.
    """
    journey = call.body(Journey)
    new = call.hall.open(journey.table)
    if campaign := party.campaign_of(call.hall, call.table, new):
        models = party.move_party(
            campaign, call.table, new, journey.models, take_places=journey.replace, edge=journey.edge
        )
    else:
        models = carry_party(
            call.table, new, journey.models, take_places=journey.replace, edge=journey.edge, language=call.language
        )
    return {"table": new.id, "models": models}
