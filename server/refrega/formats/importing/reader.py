"""Reads any file that can become a table. Its kind is told by its content, never by its name or version number."""

import re
from collections.abc import Callable
from dataclasses import field
from typing import Literal

from refrega.formats.encounter import load_encounter
from refrega.formats.importing.contents import describe
from refrega.formats.importing.foundry import is_foundry, read_foundry
from refrega.formats.importing.foundry_floors import read_floors
from refrega.formats.importing.pictures import is_picture, read_picture, unread_picture
from refrega.formats.importing.plain_picture import GUESSED_SCALE, read_plain_picture
from refrega.formats.importing.sketch import Sketch
from refrega.formats.importing.uvtt import is_uvtt, read_uvtt
from refrega.formats.importing.watabou import is_watabou, read_watabou
from refrega.formats.json_text import is_json, parse_json
from refrega.formats.limits import check_size
from refrega.formats.rosters.workbooks import is_workbook
from refrega.formats.text import decode_text
from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.map import Frame
from refrega.model.records import Json, frozen, replace
from refrega.model.words import N_, Phrase, Remark

Kind = Literal["encounter", "uvtt", "foundry", "watabou", "picture"]

KINDS: dict[Kind, str] = {
    "encounter": N_("Refrega encounter"),
    "uvtt": N_("Universal VTT map"),
    "foundry": N_("Foundry scene"),
    "watabou": N_("One Page Dungeon"),
    "picture": N_("Picture"),
}
ELSEWHERE = Phrase("no_picture.elsewhere", N_("Its pictures are not on this machine. A backup file would carry them."))
_UNKNOWN_JSON = N_(
    "This JSON is of no kind that Refrega reads. It reads its own encounters, Universal VTT maps, Foundry scenes, "
    "Watabou's One Page Dungeons and 5e monsters."
)
_ENCOUNTER_KEYS = {"map", "models", "rules", "order"}
_OTHER_PICTURES = re.compile(rb"BM....\x00\x00\x00\x00|II\*\x00|MM\x00\*|....ftyp|%PDF|\x1aE\xdf\xa3", re.DOTALL)


class NotAMapError(MalformedError):
    """The file may still be a roster."""

    code = "not_a_map"


@frozen
class Imported:
    """`pictures` are WebP bytes by hash, still to be stored. `needs` is what the GM should be asked for next.

    A file with several levels has them all on one map, and also apart as `floors`, for whoever can take several.
    """

    kind: Kind
    encounter: Encounter
    warnings: tuple[Remark, ...] = ()
    pictures: dict[str, bytes] = field(default_factory=dict)
    needs: Literal["picture", "scale"] | None = None
    entrance: Point | None = None
    floors: tuple["Imported", ...] = ()

    @property
    def found(self) -> tuple[Remark, ...]:
        return describe(self.encounter, KINDS[self.kind])

    def lacking(self, is_stored: Callable[[str], bool]) -> "Imported":
        """An encounter file only names its pictures. On another machine the map's is asked for, and the others go."""

        def is_absent(name: str | None) -> bool:
            return name is not None and name not in self.pictures and not is_stored(name)

        ground, models = self.encounter.map, self.encounter.models
        faceless = {key: replace(model, portrait=None) for key, model in models.items() if is_absent(model.portrait)}
        mapless = ground.picture is not None and is_absent(ground.picture.hash)
        handouts = self.encounter.handouts
        blank = {key: replace(one, picture=None) for key, one in handouts.items() if is_absent(one.picture)}
        if not (faceless or mapless or blank):
            return self
        if mapless and (old := ground.picture):
            frame = Frame(x=old.x, y=old.y, width=old.width, height=old.height)
            ground = replace(ground, picture=None, missing_picture=frame)
        encounter = replace(self.encounter, map=ground, models={**models, **faceless}, handouts={**handouts, **blank})
        warnings = (*self.warnings, ELSEWHERE())
        return replace(self, encounter=encounter, warnings=warnings, needs="picture" if mapless else None)


def read_file(data: bytes, file_name: str = "") -> Imported:
    """Touches nothing but its arguments. The name only titles a map that has none, and hints at a picture's scale."""
    check_size(data)
    if is_picture(data):
        return _finished("picture", read_plain_picture(read_picture(data), file_name), file_name)
    if _OTHER_PICTURES.match(data):
        raise unread_picture()
    if is_workbook(data) or not is_json((decoded := decode_text(data)).text):
        raise _not_a_map()
    imported = _read_document(_only_one(parse_json(decoded.text)), file_name)
    return _warned(imported, decoded.warnings)


def _warned(imported: Imported, first: list[Remark]) -> Imported:
    floors = tuple(_warned(floor, first) for floor in imported.floors)
    return replace(imported, warnings=(*first, *imported.warnings), floors=floors)


def _read_document(document: Json, file_name: str) -> Imported:
    if not (isinstance(document, dict) and "map" in document):
        if is_uvtt(document):
            return _finished("uvtt", read_uvtt(document), file_name)
        if is_foundry(document):
            whole = _finished("foundry", read_foundry(document), file_name)
            return replace(whole, floors=tuple(_finished("foundry", floor, "") for floor in read_floors(document)))
        if is_watabou(document):
            return _finished("watabou", read_watabou(document), file_name)
        from refrega.formats.creatures.reader import monsters_in  # Slow to import, so not at start-up.

        if monsters_in(document):
            raise _not_a_map()
        if not isinstance(document, dict):
            raise NotAMapError(_UNKNOWN_JSON)
        # With one of our own keys, it is an encounter file that lacks its map, and is told so.
        if document and not _ENCOUNTER_KEYS & document.keys():
            raise MalformedError(_UNKNOWN_JSON)
    encounter, warnings = load_encounter(document)
    return Imported("encounter", encounter, tuple(warnings))


def _not_a_map() -> NotAMapError:
    return NotAMapError(
        N_("This is not a map, a picture or a backup. If it is a roster, open a table and drop it there.")
    )


def _only_one(document: Json) -> Json:
    """A scene copied out of a compendium comes in a list."""
    return document[0] if isinstance(document, list) and len(document) == 1 else document


def _finished(kind: Kind, sketch: Sketch, file_name: str) -> Imported:
    sketch.name = sketch.name or _title(file_name)
    document, warnings = sketch.finish()
    encounter, more = load_encounter(document)
    if sketch.bitmap is None and not sketch.rooms:
        return Imported(kind, encounter, (*warnings, *more), needs="picture")
    pictures = {sketch.bitmap.hash: sketch.bitmap.data} if sketch.bitmap else {}
    entrance = sketch.entrance and (sketch.entrance[0], encounter.map.height - sketch.entrance[1])
    imported = Imported(kind, encounter, (*warnings, *more), pictures, entrance=entrance)
    return replace(imported, needs="scale") if GUESSED_SCALE() in warnings else imported


def _title(file_name: str) -> str:
    """The file `old_crypt_30x20.jpg` is titled "Old crypt"."""
    stem = re.sub(r"\.\w{1,6}$", "", re.split(r"[\\/]", file_name.encode(errors="replace").decode())[-1])
    words = re.sub(r"[\[(]?\d+ ?[x×] ?\d+[\])]?|_" + ("" if " " in stem else "|-"), " ", stem[:200]).split()
    title = " ".join(words).strip(" -")
    return title[:1].upper() + title[1:]
