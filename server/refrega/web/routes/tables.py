"""The lobby: making, listing and tidying tables."""

from collections.abc import Iterable

from flask import request

from refrega.formats.derive import dump
from refrega.formats.encounter import load_encounter
from refrega.formats.encounter_file import EncounterFile
from refrega.formats.importing.contents import describe
from refrega.formats.importing.floor_report import report_of
from refrega.formats.importing.game import for_game
from refrega.formats.importing.reader import read_file
from refrega.formats.json_text import parse_request
from refrega.formats.limits import MAX_FILE_BYTES
from refrega.model.errors import ConflictError
from refrega.model.records import Json, record, replace
from refrega.model.values import Name
from refrega.model.words import N_, Remark
from refrega.table.campaigns.backup.restoring import restore_campaign
from refrega.table.campaigns.gathering import gather
from refrega.table.hall import Listing
from refrega.table.history import replay
from refrega.table.seating.seats import archived
from refrega.table.storage import backup_file
from refrega.table.table import Table
from refrega.views.wording import Reader, word_all, word_error
from refrega.web import answers
from refrega.web.bodies import read_body
from refrega.web.endpoints import GM, Call, api
from refrega.web.routes.play import Seq

# So much is checked for damage before the list is answered. The lobby then asks `GET /damage` about the rest.
_BYTES_CHECKED_AT_ONCE = 20_000_000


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
    campaign = call.hall.campaigns.of(table.id)
    return {
        "id": table.id,
        "join_code": call.hall.listing(table.id).card.join_code,
        "warnings": word_all(warnings, Reader(call.language)),
        "campaign": campaign and campaign.id,
    }


def announce_restored(call: Call, backup: bytes) -> dict[str, Json]:
    """Restores a campaign. The answer is that of a new table, the party's scene, with the id of its `campaign`."""
    with call.progress() as progress:
        campaign, found = restore_campaign(call.hall, backup, progress)
    report = {"kind": "campaign", "found": word_all(found.described(), Reader(call.language)), "needs": None}
    return announce(call, call.hall.open(campaign.record.heading.party), found.warnings) | report


@api("GET", "/tables", who=GM)
def list_tables(call: Call) -> Json:
    """`{tables}`, the latest played first."""
    call.hall.check_tables(_BYTES_CHECKED_AT_ONCE)
    listings = sorted(call.hall.listings().items(), key=lambda item: -item[1].updated)
    return {"tables": [_line(call, table_id, listing) for table_id, listing in listings if not listing.card.practice]}


@api("POST", "/tables", who=GM, status=201, answer=answers.NewTable, body=EncounterFile, upload=True)
def create_table(call: Call) -> Json:
    """Makes a table from an encounter's JSON, or from a `file`: an encounter, a backup or any importable map.

    The part `preset` names the game that a map is for. Without it, that is a skirmish. With `beside`, a table's
    id, the new one becomes a scene of that table's campaign. A file's levels become scenes; the answer is the first.
    """
    if request.mimetype != "multipart/form-data":
        body = read_body(MAX_FILE_BYTES)
        encounter, warnings = call.offload(lambda: load_encounter(parse_request(body, keys_once=True)))
        return announce(call, call.hall.create(encounter), warnings)
    file_name, data = call.upload()
    reader = Reader(call.language)
    beside = [call.hall.open(call.form.fields["beside"])] if "beside" in call.form.fields else []
    if not beside and call.offload(backup_file.is_campaign_backup, data):
        return announce_restored(call, data)
    if call.offload(backup_file.is_backup, data):
        with call.progress() as progress:
            table = backup_file.import_backup(call.hall, data, progress)
        found = describe(table.encounter, N_("Refrega backup"))
        changed = _gathered(call, table.encounter.name, beside, [table])
        return announce(call, table, changed) | {"kind": "backup", "found": word_all(found, reader), "needs": None}
    imported = call.offload(lambda: read_file(data, file_name).lacking(call.hall.pictures.has))
    imported = for_game(imported, call.form.fields.get("preset"))
    tables = [call.hall.create(one.encounter, pictures=one.pictures.values()) for one in imported.floors or [imported]]
    changed = _gathered(call, imported.encounter.name, beside, tables)
    contents, remarks = report_of(imported)
    report = {"kind": imported.kind, "found": word_all(contents, reader), "needs": imported.needs}
    # Another program's map had no rules or characters of its own to lose.
    return announce(call, tables[0], [*remarks, *(changed if imported.kind == "encounter" else ())]) | report


def _gathered(call: Call, name: str, beside: list[Table], new: list[Table]) -> list[Remark]:
    """Makes scenes of the new tables, unless there is just one and nothing beside it."""
    if len(tables := [*beside, *new]) == 1:
        return []
    name = beside[0].encounter.name if beside else name
    return gather(call.hall, name, [table.id for table in tables], call.language)


@api("PATCH", "/tables/<table>", who=GM, body=TableChanges)
def change_table(call: Call) -> Json:
    """Renames a table, archives it, or brings it back. Only the GM can enter an archived table."""
    changes, table = call.body(TableChanges), call.table
    if table.campaign and changes.archived not in (None, table.card.archived):
        raise _is_a_scene()
    with table.queue:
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
    if call.hall.campaigns.of(call.table_id):
        raise _is_a_scene()
    if not (listing.card.archived or listing.damage):
        raise ConflictError(N_("Archive the table before deleting it."))
    call.hall.discard(call.table_id)
    return {}


@api("POST", "/tables/<table>/duplicate", who=GM, status=201, answer=answers.NewTable, body=Duplication)
def duplicate_table(call: Call) -> Json:
    """A new table from this one's encounter. With `seq` it resumes from that point, and players keep their seats.

    A copy of a scene is a lone table, and never has the campaign's players.
    """
    wanted, table = call.body(Duplication), call.table
    encounter = table.encounter if wanted.seq is None else replay.state_at(table, wanted.seq).encounter
    seats, claims = (() if wanted.seq is None or table.campaign else table.card.seats), table.encounter.claims
    name = table.encounter.name if wanted.name is None else wanted.name
    return announce(call, call.hall.create(replace(encounter, name=name, claims=claims), seats))


def _is_a_scene() -> ConflictError:
    return ConflictError(N_("This table is a scene of a campaign. Take it out of the campaign first."))


def _line(call: Call, table_id: str, listing: Listing) -> Json:
    campaign = call.hall.campaigns.of(table_id)
    card, table = listing.card, call.hall.open_tables.get(table_id)
    return {
        "id": table_id,
        **dump(card.summary),
        "campaign": campaign and campaign.id,
        "join_code": card.join_code,
        "archived": card.archived,
        "updated": listing.updated,
        "seats": len(card.seats),
        "online": len(table.watchers.online) if table else 0,
        "damaged": listing.damage and word_error(listing.damage, call.language),
    }
