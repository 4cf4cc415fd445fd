"""The lobby: making, listing and tidying tables."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from flask import request

from refrega.assets import asset_folder
from refrega.formats.derive import dump
from refrega.formats.encounter import load_encounter
from refrega.formats.encounter_file import EncounterFile
from refrega.formats.importing.reader import describe, read_file
from refrega.formats.json_text import parse_json
from refrega.formats.limits import MAX_FILE_BYTES
from refrega.language import translate
from refrega.model.errors import ConflictError, UnknownError
from refrega.model.presets import PRESETS
from refrega.model.records import Json, record
from refrega.model.values import Name
from refrega.model.words import N_, Remark
from refrega.table import archive, replay
from refrega.table.hall import Listing
from refrega.table.table import Table
from refrega.views.wording import Reader, word_all, word_error
from refrega.web.bodies import read_body
from refrega.web.endpoints import GM, Call, api
from refrega.web.gate import archived
from refrega.web.routes.play import Seq


@record
class TableChanges:
    name: Name | None = None
    archived: bool | None = None


@record
class Duplication:
    name: Name | None = None
    seq: Seq | None = None


def announce(call: Call, table: Table, warnings: Iterable[Remark] = ()) -> dict[str, Json]:
    """The answer of every request that makes a table."""
    return {"id": table.id, "join_code": table.card.join_code, "warnings": word_all(warnings, Reader(call.language))}


@api("GET", "/tables", who=GM)
def list_tables(call: Call) -> Json:
    """`{tables}`, the latest played first."""
    listings = sorted(call.hall.listings().items(), key=lambda item: -item[1].updated)
    return {"tables": [_line(call, table_id, listing) for table_id, listing in listings]}


@api("POST", "/tables", who=GM, status=201, body=EncounterFile, upload=True)
def create_table(call: Call) -> Json:
    """Makes a table from an encounter's JSON, or from a `file`: an encounter, a backup or any importable map."""
    if request.mimetype != "multipart/form-data":
        body = read_body(MAX_FILE_BYTES)
        encounter, warnings = call.offload(lambda: load_encounter(parse_json(body)))
        return announce(call, call.hall.create(encounter), warnings)
    file_name, data = call.upload()
    reader = Reader(call.language)
    if call.offload(archive.is_backup, data):
        table = archive.import_backup(call.hall, data)
        found = describe(table.encounter, N_("Refrega backup"))
        return announce(call, table) | {"kind": "backup", "found": word_all(found, reader), "needs": None}
    imported = call.offload(read_file, data, file_name)
    table = call.hall.create(imported.encounter, pictures=imported.pictures.values())
    report = {"kind": imported.kind, "found": word_all(imported.found, reader), "needs": imported.needs}
    return announce(call, table, imported.warnings) | report


@api("PATCH", "/tables/<table>", who=GM, body=TableChanges)
def change_table(call: Call) -> Json:
    """Renames a table, archives it, or brings it back. Only the GM can enter an archived table."""
    changes, table = call.body(TableChanges), call.table
    card = table.card if changes.archived is None else replace(table.card, archived=changes.archived)
    if changes.name not in (None, table.encounter.name):
        table.record(name=changes.name, card=card)
    elif card != table.card:
        table.change_card(archived=card.archived)
    if card.archived:
        table.watchers.dismiss(lambda actor: not actor.is_gm, archived())
    return _line(call, table.id, call.hall.listing(table.id))


@api("DELETE", "/tables/<table>", who=GM)
def delete_table(call: Call) -> Json:
    """Moves an archived or damaged table to the data folder's trash."""
    listing = call.hall.listing(call.table_id)
    if not (listing.card.archived or listing.damage):
        raise ConflictError(N_("Archive the table before deleting it."))
    call.hall.discard(call.table_id)
    return {}


@api("POST", "/tables/<table>/duplicate", who=GM, status=201, body=Duplication)
def duplicate_table(call: Call) -> Json:
    """A new table from this one's encounter. With `seq` it resumes from that point, and the players keep their seats."""
    wanted, table = call.body(Duplication), call.table
    encounter = table.encounter if wanted.seq is None else replay.state_at(table, wanted.seq).encounter
    seats, claims = (() if wanted.seq is None else table.card.seats), table.encounter.claims
    name = table.encounter.name if wanted.name is None else wanted.name
    return announce(call, call.hall.create(replace(encounter, name=name, claims=claims), seats))


@api("GET", "/maps", who=GM)
def list_maps(call: Call) -> Json:
    """`{maps}`: the ready encounters that come with Refrega."""
    return {"maps": [_ready_line(map_id, file, call.language) for map_id, file in _ready_maps().items()]}


@api("POST", "/maps/<map_id>/tables", who=GM, status=201)
def create_from_map(call: Call, map_id: str) -> Json:
    """Makes a table from a ready encounter."""
    if map_id not in _ready_maps():
        raise UnknownError(N_("There is no such map."))
    encounter, warnings = call.offload(load_encounter, _translated(_ready_maps()[map_id], call.language))
    return announce(call, call.hall.create(encounter), warnings)


def _line(call: Call, table_id: str, listing: Listing) -> Json:
    card, table = listing.card, call.hall.open_tables.get(table_id)
    return {
        "id": table_id,
        **dump(card.summary),
        "join_code": card.join_code,
        "archived": card.archived,
        "updated": listing.updated,
        "seats": len(card.seats),
        "online": len(table.watchers.online) if table else 0,
        "damaged": listing.damage and word_error(listing.damage, call.language),
    }


@cache
def _ready_maps() -> dict[str, Json]:
    return {path.stem: parse_json(path.read_bytes()) for path in sorted(asset_folder("maps").glob("*.json"))}


def _translated(file: Json, language: str) -> Json:
    def worded(part: Json) -> Json:
        return part | {key: translate(language, part[key]) for key in ("name", "description", "notes") if part.get(key)}

    return worded(file) | {"models": [worded(model) for model in file.get("models", ())]}


def _ready_line(map_id: str, file: Json, language: str) -> Json:
    file = _translated(file, language)
    preset = file.get("rules", {}).get("preset", "skirmish")
    return {
        "id": map_id,
        "name": file.get("name", map_id),
        "description": file.get("description", ""),
        "preset": preset,
        "surface": file["map"].get("surface", PRESETS[preset].surface),
        "models": len(file["models"]),
        "encounter": file,
    }
