"""Reads a roster of any kind, told by its content."""

from refrega.formats.creatures.pasted import read_pasted
from refrega.formats.creatures.reader import blocks_of, monsters_in, read_creatures
from refrega.formats.importing.pictures import is_picture
from refrega.formats.json_text import is_json, parse_json
from refrega.formats.limits import MAX_ROSTER_BYTES, check_size
from refrega.formats.rosters.roster import Corrections, Roster, Scale
from refrega.formats.rosters.sheets import read_delimited
from refrega.formats.rosters.spreadsheet import read_sheets
from refrega.formats.rosters.workbooks import is_workbook, read_workbook, unread_spreadsheet
from refrega.formats.text import decode_text
from refrega.model.errors import MalformedError
from refrega.model.records import replace
from refrega.model.words import N_


def read_roster(data: bytes, scale: Scale, corrections: Corrections | None = None) -> Roster:
    """The models of a text file, a workbook, pasted rows or 5e creatures, with lengths in the surface's unit."""
    check_size(data, MAX_ROSTER_BYTES)
    corrections = corrections or Corrections()
    if is_workbook(data):
        return read_sheets(read_workbook(data), scale, corrections)
    if data.startswith(b"%PDF") or is_picture(data):
        raise unread_spreadsheet()
    decoded = decode_text(data, corrections.encoding)
    roster = _read_text(decoded.text, scale, corrections)
    warnings = [*decoded.warnings, *roster.warnings]
    return replace(roster, warnings=warnings, encoding=corrections.encoding or decoded.guess)


def _read_text(text: str, scale: Scale, corrections: Corrections) -> Roster:
    if text.lstrip().startswith(("<", "{\\rtf")):
        raise unread_spreadsheet()
    if not is_json(text):
        if blocks := read_pasted(text):
            return read_creatures(blocks, scale)
        return read_sheets([read_delimited(text)], scale, corrections)
    if monsters := monsters_in(parse_json(text)):
        return read_creatures(blocks_of(monsters), scale)
    raise MalformedError(N_("This JSON holds no 5e monsters of 5e-bits, Open5e, 5etools or Foundry."))
