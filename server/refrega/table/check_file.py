"""`refrega check FILE`: reads anything that can be imported, and says what it found or what is wrong."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from unicodedata import category

from refrega.formats.importing.contents import describe
from refrega.formats.importing.floor_report import report_of
from refrega.formats.importing.reader import NotAMapError, read_file
from refrega.formats.limits import MAX_FILE_BYTES
from refrega.formats.rosters.reader import read_roster
from refrega.formats.rosters.roster import Roster, Scale
from refrega.model.errors import MalformedError, RefregaError
from refrega.model.records import Json
from refrega.model.words import N_, Remark
from refrega.rules.standard import REFEREE
from refrega.table.campaigns.backup.reading import read_campaign
from refrega.table.storage.backup_file import MAX_UNPACKED_BYTES, is_backup, is_campaign_backup, read_backup
from refrega.views.wording import Reader, word, word_error

_LANGUAGE = "en"


def check_file(path: Path) -> int:
    """Prints the report and returns the exit status. Nothing is stored."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
            lines = report(data + file.read(MAX_UNPACKED_BYTES) if is_campaign_backup(data) else data, path.name)
    except OSError as error:
        print(f"{path}: {error.strerror}.", file=sys.stderr)
        return 1
    except RefregaError as error:
        print(printable(f"{path}: {word_error(error, _LANGUAGE)}"), file=sys.stderr)
        return 1
    print_lines(lines)
    return 0


def print_lines(lines: Iterable[str]) -> None:
    try:
        print("\n".join(map(printable, lines)), flush=True)
    except BrokenPipeError:  # A reader such as `head` has had enough. Python would flush, and fail, again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def report(data: bytes, file_name: str) -> list[str]:
    if is_campaign_backup(data):
        found = read_campaign(data, lambda *_: None)
        return _lines(found.manifest.name, found.described(), found.warnings)
    if is_backup(data):
        encounter = read_backup(data)[0].encounter
        return _lines(encounter.name, describe(encounter, N_("Refrega backup")), ())
    try:
        imported = read_file(data, file_name)
    except NotAMapError:
        roster = read_roster(data, Scale())
        # Any text at all reads as a list of names.
        if not roster.header_row and all(model.keys() == {"name"} for model in roster.models):
            raise MalformedError(N_("This is no map, and no roster: it has neither a header nor numbers.")) from None
        return _roster_lines(roster)
    return _lines(REFEREE.open(imported.encounter).name, *report_of(imported))


def _lines(title: str, found: Iterable[Remark], warnings: Iterable[Remark]) -> list[str]:
    reader = Reader(_LANGUAGE)
    return [
        *([title] if title else []),
        *(f"  {word(remark, reader)['text']}" for remark in found),
        *(f"Warning: {word(remark, reader)['text']}" for remark in warnings),
    ]


def _roster_lines(roster: Roster) -> list[str]:
    title = f"Roster of {len(roster.models)}, with speeds in squares"
    return [title, *(f"  {_model_line(model)}" for model in roster.models), *_lines("", (), roster.warnings)]


def _model_line(model: Json) -> str:
    shown = {key: value for key, value in model.items() if key not in ("name", "stats", "saves", "weapons")}
    shown |= {f"{ability} save": bonus for ability, bonus in model.get("saves", {}).items()}
    shown |= model.get("stats", {}) | {
        weapon.get("name", "damage"): weapon["damage"] for weapon in model.get("weapons", ())
    }
    values = (
        f"{key} {value:g}" if isinstance(value, float) else f"{key} {value}" for key, value in sorted(shown.items())
    )
    return f"{model['name']}: {', '.join(values)}".rstrip(": ")


def printable(line: str) -> str:
    """A name can neither steer the terminal nor break one that lacks its letters."""
    encoding = sys.stdout.encoding or "utf-8"
    return "".join(" " if category(c) == "Cc" else c for c in line).encode(encoding, "replace").decode(encoding)
