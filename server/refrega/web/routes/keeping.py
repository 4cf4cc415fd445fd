"""Keeping things: exports, checkpoints and backups."""

import json
from collections.abc import Iterable
from typing import Annotated

from flask import Response

from refrega.formats.encounter import dump_encounter
from refrega.formats.encounter_file import EncounterFile
from refrega.model.declarations import Size
from refrega.model.records import Json, record
from refrega.table.campaigns.damage import restore_scene
from refrega.table.history import checkpoints
from refrega.table.storage.backup_file import write_backup
from refrega.table.storage.copies import Copy
from refrega.web import answers
from refrega.web.endpoints import GM, Call, api, download
from refrega.web.routes.tables import announce


@record
class NewCheckpoint:
    name: Annotated[str, Size(1, 120)]


def describe_copies(copies: Iterable[Copy]) -> Json:
    return {"backups": [{"id": copy.id, "time": copy.time, "size": copy.path.stat().st_size} for copy in copies]}


@api("GET", "/tables/<table>/export", who=GM, answer=EncounterFile)
def export(call: Call) -> Response:
    """The encounter file, with the fight's progress. It holds no keys."""
    encounter = call.table.encounter
    text = call.offload(lambda: json.dumps(dump_encounter(encounter), ensure_ascii=False, indent=1))
    return download(text, encounter.name, ".json", "application/json")


@api("GET", "/tables/<table>/backup", who=GM)
def backup_file(call: Call) -> Response:
    """One zip file with the encounter, its pictures, its history and its checkpoints. It holds no keys."""
    table = call.table
    data = call.offload(write_backup, table.path, table.seq, call.hall.pictures)
    return download(data, table.encounter.name, ".zip", "application/zip")


@api("GET", "/tables/<table>/checkpoints", who=GM)
def list_checkpoints(call: Call) -> Json:
    """`{checkpoints}`, oldest first."""
    return {"checkpoints": call.table.in_turn(call.table.journal.checkpoints)}


@api("POST", "/tables/<table>/checkpoints", who=GM, status=201, body=NewCheckpoint)
def add_checkpoint(call: Call) -> Json:
    """Gives the present moment a name, and answers with all `checkpoints`."""
    name = call.body(NewCheckpoint).name
    checkpoints.add(call.table, name)
    return list_checkpoints(call)


@api("POST", "/tables/<table>/checkpoints/<int:number>/restore", who=GM)
def restore_checkpoint(call: Call, number: int) -> Json:
    """Takes the game back to a checkpoint, as one step that can be undone."""
    checkpoints.restore(call.table, number)
    return {"seq": call.table.seq}


@api("DELETE", "/tables/<table>/checkpoints/<int:number>", who=GM)
def remove_checkpoint(call: Call, number: int) -> Json:
    """Forgets a checkpoint's name. The moment itself stays in the replay."""
    checkpoints.remove(call.table, number)
    return list_checkpoints(call)


@api("GET", "/tables/<table>/backups", who=GM)
def list_backups(call: Call) -> Json:
    """`{backups}`: the automatic copies, newest first. This works for a damaged table too."""
    call.hall.listing(call.table_id)  # Raises if there is no such table.
    return describe_copies(call.hall.backups.of(call.table_id))


@api("POST", "/tables/<table>/backups", who=GM, status=201)
def take_backup(call: Call) -> Json:
    """Takes an automatic copy now, and answers with all `backups`."""
    call.hall.back_up(call.table.id)
    call.offload(call.hall.pictures.back_up)
    return list_backups(call)


@api("POST", "/tables/<table>/backups/<backup>/restore", who=GM, status=201, answer=answers.NewTable)
def restore_backup(call: Call, backup: str) -> Json:
    """Makes a new table from an automatic copy, with its seats. The old table is left as it is.

    A damaged scene is restored in its place in the campaign instead. A sound one's copy has no seats.
    """
    if call.hall.listing(call.table_id).damage and (campaign := call.hall.campaigns.of(call.table_id)):
        return announce(call, restore_scene(campaign, call.table_id, backup))
    return announce(call, call.hall.restore(call.table_id, backup))
