"""An encounter from a file on this machine, for the terminal and for `refrega.engine`."""

from pathlib import Path

from refrega.assets import asset_folder
from refrega.computer.standard import REFEREE
from refrega.formats.importing.reader import read_file
from refrega.formats.limits import MAX_FILE_BYTES
from refrega.model.encounter import Encounter
from refrega.model.words import Remark
from refrega.table.storage.backup_file import is_backup, read_backup


def read_encounter(path: Path) -> tuple[Encounter, tuple[Remark, ...]]:
    """An encounter file or a backup, and its warnings. Where there is no such file, a ready encounter's id will do."""
    ready = {file.stem: file for file in asset_folder("maps").glob("*.json")}
    with (path if path.exists() else ready.get(str(path), path)).open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if is_backup(data):
        return REFEREE.open(read_backup(data)[0].encounter), ()
    imported = read_file(data, path.name)
    return REFEREE.open(imported.encounter), imported.warnings
