"""Files that the GM brings to a running table: maps, pictures, portraits and rosters."""

from dataclasses import asdict
from typing import Literal

from refrega.formats.derive import dump, load
from refrega.formats.importing.contents import PICTURED, describe
from refrega.formats.importing.pictures import Bitmap, is_picture, read_picture
from refrega.formats.importing.reader import KINDS, Imported, read_file
from refrega.formats.importing.uvtt import STRETCHED
from refrega.formats.json_text import parse_json
from refrega.formats.rosters.roster import Corrections, Scale
from refrega.formats.rosters.vocabulary import MEANINGS
from refrega.formats.text import ENCODINGS
from refrega.language import translate
from refrega.model.errors import MalformedError
from refrega.model.map import Frame, Map
from refrega.model.records import Json, replace
from refrega.model.words import N_, Phrase
from refrega.table.seating.party import insist
from refrega.table.sheets import suited_roster
from refrega.table.storage import backup_file
from refrega.views.wording import Reader, word_all
from refrega.web.endpoints import GM, Call, api

MAP_ONLY = Phrase("map_only", N_("Only the map was taken. To keep the file's models, make a new table of it."))
NOTES_LEFT = Phrase("map_only.notes", N_("The file's notes were left out. To keep them, make a new table of it."))
OWN_SCALE = Phrase("own_scale", N_("The map's squares are {length} {unit} long. This table keeps its own scale."))
LIGHT_CHANGED = Phrase("ambient_light", N_("The table's light was changed to that of the map."))
_NOT_ABOUT_THE_MAP = ("tokens", "oblong_tokens")

PictureUse: Json = Literal["portrait", "handout"]


@api("POST", "/pictures", who=GM, status=201, upload=True)
def add_picture(call: Call) -> Json:
    """Keeps a picture `file` as a small square, for a model's `portrait`. `{hash, width, height}`.

    If the part `use` is `handout`, it is kept whole.
    """
    _, data = call.upload()
    use = load(PictureUse, call.form.fields.get("use", "portrait"), "use")
    bitmap = call.offload(lambda: read_picture(data, portrait=use == "portrait"))
    return {
        "hash": call.offload(call.hall.pictures.put, bitmap.data),
        "width": bitmap.size[0],
        "height": bitmap.size[1],
    }


@api("POST", "/tables/<table>/map", who=GM, upload=True)
def import_map(call: Call) -> Json:
    """Replaces the table's map and light with a `file`'s, and keeps its models. `{found, warnings, needs}`."""
    file_name, data = call.upload()
    if call.offload(backup_file.is_backup, data):
        raise MalformedError(N_("A backup is a whole table. Make a new table of it."))
    return _replace_map(call, call.offload(read_file, data, file_name))


@api("POST", "/tables/<table>/picture", who=GM, upload=True)
def lay_picture(call: Call) -> Json:
    """Lays a picture `file` under the map, or makes it the map if that is still blank. `{found, warnings, needs}`."""
    file_name, data = call.upload()
    encounter = call.table.encounter
    ground = encounter.map
    if is_picture(data) and not (
        ground.missing_picture or ground.walls or ground.terrain or ground.lights or encounter.models or encounter.pins
    ):
        return _replace_map(call, call.offload(read_file, data, file_name), keeps_light=True)
    bitmap = call.offload(read_picture, data)
    frame = _frame_for(bitmap, call.table.encounter.map)
    with call.hall.pictures.adding([bitmap.data], call.offload):
        insist(call.table, {"type": "set_picture", "picture": {**dump(frame), "hash": bitmap.hash}}, call.language)
    warnings = [] if bitmap.has_shape(frame.width, frame.height) else [STRETCHED()]
    reader = Reader(call.language)
    return {"found": word_all([PICTURED()], reader), "warnings": word_all(warnings, reader), "needs": None}


@api("POST", "/tables/<table>/roster", who=GM, upload=True)
def import_roster(call: Call) -> Json:
    """Reads a roster `file` and changes nothing. `{models, warnings}`, and the guessed `columns`.

    The part `corrections` may hold JSON with `sheet`, `header_row`, `columns`, `unit`, `abilities`, `turned` and
    `encoding`, to overrule a guess.
    """
    from refrega.formats.rosters.reader import read_roster  # Not at start-up: it brings twenty modules.
    from refrega.formats.rosters.rows import UNIT_NAMES

    _, data = call.upload()
    corrections = load(Corrections, parse_json(call.form.fields.get("corrections", "{}")), "corrections")
    encounter, language = call.table.encounter, call.language
    roster = call.offload(read_roster, data, Scale.of(encounter), corrections)
    roster = suited_roster(roster, encounter)
    return asdict(replace(roster, warnings=[])) | {
        "warnings": word_all(roster.warnings, Reader(language)),
        "meanings": [{"value": key, "label": translate(language, one.label)} for key, one in MEANINGS.items()],
        "units": [{"value": unit, "label": translate(language, name)} for unit, name in UNIT_NAMES.items()],
        "encodings": [{"value": name, "label": label} for name, label in ENCODINGS.items()],
    }


def _replace_map(call: Call, imported: Imported, *, keeps_light: bool = False) -> Json:
    imported = call.offload(imported.lacking, call.hall.pictures.has)
    source, rules = imported.encounter, call.table.encounter.rules
    light = rules.ambient_light if keeps_light else source.rules.ambient_light
    command = {"type": "replace_map", "map": call.offload(dump, source.map), "doors": dump(source.doors)}
    command["pins"] = dump(source.pins)
    with call.hall.pictures.adding(imported.pictures.values(), call.offload):
        insist(call.table, command | {"ambient_light": light, "entrance": dump(imported.entrance)}, call.language)
    warnings = [warning for warning in imported.warnings if warning.code not in _NOT_ABOUT_THE_MAP]
    warnings += [MAP_ONLY()] if source.models else []
    warnings += [NOTES_LEFT()] if source.notes or source.handouts else []
    warnings += [LIGHT_CHANGED()] if light != rules.ambient_light else []
    if (square := source.rules.square).unit in ("ft", "m") and square != rules.square:
        warnings.append(OWN_SCALE(length=square.length, unit=square.unit))
    found = describe(replace(source, models={}, handouts={}), KINDS[imported.kind])
    reader = Reader(call.language)
    return {"found": word_all(found, reader), "warnings": word_all(warnings, reader), "needs": imported.needs}


def _frame_for(bitmap: Bitmap, ground: Map) -> Frame:
    """Where an import left room for it; else where a picture of its shape lay; else as large as fits, unstretched."""
    old = ground.picture
    if ground.missing_picture:
        return ground.missing_picture
    if old and bitmap.has_shape(old.width, old.height):
        return Frame(x=old.x, y=old.y, width=old.width, height=old.height)
    if bitmap.has_shape(ground.width, ground.height):
        return Frame(width=ground.width, height=ground.height)
    across, down = bitmap.original_size
    scale = min(ground.width / across, ground.height / down)
    return Frame(y=ground.height - down * scale, width=across * scale, height=down * scale)
