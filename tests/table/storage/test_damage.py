"""Damage that leaves a file's structure whole: a flipped bit, a cut-off picture, a lost `-wal` file."""

import os
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from refrega.formats.importing.pictures import read_picture
from refrega.model.errors import ConflictError
from refrega.table.caretaker import Caretaker
from refrega.table.history import checkpoints
from refrega.table.storage.backup_file import import_backup, write_backup
from refrega.table.storage.checkup import pictures_of
from refrega.table.storage.database import DamagedError
from refrega.table.storage.folder import DataFolder, FolderError
from refrega.table.storage.shelf import MODEL
from tests.support.club import Club, do


def flip_a_bit(path, text):
    """In the last letter of the text, wherever it stands."""
    data = path.read_bytes()
    assert text in data
    path.write_bytes(data.replace(text, text[:-1] + bytes([text[-1] ^ 1])))


@pytest.mark.parametrize("text", [b"[15.0", b"Hold the line", b"Before the ambush", b"fingerprint of"])
def test_a_flipped_bit_is_noticed_unopened_and_pushes_out_no_copy(club, table, text):
    club.seat(table, "Ana", "ana")
    do(table, "move", model="ana", path=[[15, 10]])
    do(table, "say", text="Hold the line")
    checkpoints.add(table, "Before the ambush")
    club.hall.back_up(table.id)
    club.stop()
    flip_a_bit(table.path, text)
    club.start()

    hall = club.hall
    hall.check_tables()
    assert "checksum" in str(hall.listing(table.id).damage)
    for attempt in (hall.open, hall.back_up, lambda _: write_backup(table.path, table.seq, hall.pictures)):
        with pytest.raises(DamagedError):
            attempt(table.id)
    [copy] = hall.backups.of(table.id)
    assert hall.restore(table.id, copy.id).encounter == table.encounter


def test_damage_to_an_open_table_is_listed_once_its_backup_fails(club, table):
    do(table, "say", text="Hold the line")
    table = club.reopened(table)
    flip_a_bit(table.path, b"Hold the line")
    Caretaker(club.hall).back_up()
    assert club.hall.listing(table.id).damage
    assert club.hall.backups.of(table.id) == []


def test_files_that_were_copied_without_their_wal_lose_nothing_unnoticed(club, table, tmp_path):
    do(table, "move", model="ana", path=[[15, 10]])
    club.hall.shelf.put(MODEL, "orc", {"name": "Orc"})
    club.hall.back_up(table.id)
    moved = Club(shutil.copytree(club.root, tmp_path / "moved", ignore=shutil.ignore_patterns("*-wal", "*-shm")))
    with pytest.raises(DamagedError, match="lost its latest moves"):
        moved.hall.open(table.id)
    assert moved.hall.restore(table.id, moved.hall.backups.of(table.id)[0].id).encounter == table.encounter
    assert moved.hall.shelf.list(MODEL) == {"orc": {"name": "Orc"}}
    moved.stop()


@pytest.fixture
def portrait(club, table):
    file = BytesIO()
    Image.new("RGB", (32, 32), "teal").save(file, "PNG")
    picture = read_picture(file.getvalue()).data
    name = club.hall.pictures.put(picture)
    do(table, "edit_model", model="ana", fields={"portrait": name})
    return name, picture, club.hall.pictures.path(name)


def test_a_cut_off_picture_is_mended_from_its_spare(club, portrait):
    name, picture, path = portrait
    Caretaker(club.hall).back_up()
    path.write_bytes(picture[:-9])
    Caretaker(club.hall).back_up()
    assert (club.hall.pictures.get(name), club.hall.pictures.damaged()) == (picture, set())


def test_a_cut_off_picture_without_a_spare_spoils_no_backup_and_is_mended_by_uploading_it(club, table, portrait):
    (name, picture, path), pictures = portrait, club.hall.pictures
    path.write_bytes(picture[:-9])
    assert pictures.damaged() == pictures_of(table.path) == {name}
    copy = import_backup(club.hall, write_backup(table.path, table.seq, pictures))
    assert copy.encounter.models == table.encounter.models
    pictures.put(picture)
    assert (pictures.get(name), pictures.damaged()) == (picture, set())


@pytest.mark.parametrize("from_a_copy", [True, False])
def test_a_damaged_library_is_replaced_and_goes_to_the_trash(club, from_a_copy):
    shelf = club.hall.shelf
    shelf.put(MODEL, "orc", {"name": "Orc chieftain"})
    Caretaker(club.hall).back_up()
    copy_id = shelf.copies()[0].id if from_a_copy else None
    with pytest.raises(ConflictError):
        shelf.replace_damaged(copy_id)
    shelf.close()
    flip_a_bit(shelf.path, b"chieftain")
    damaged = shelf.path.read_bytes()
    with pytest.raises(DamagedError):
        shelf.list(MODEL)
    shelf.replace_damaged(copy_id)
    assert shelf.list(MODEL) == ({"orc": {"name": "Orc chieftain"}} if from_a_copy else {})
    assert [path.read_bytes() for path in club.hall.folder.trash.glob("*.sqlite")] == [damaged]


@pytest.mark.skipif(sys.platform == "win32", reason="sets a folder's mode")
@pytest.mark.parametrize("folder", [".", "tables"])
def test_a_data_folder_that_has_become_read_only_is_refused(folder):
    user = os.geteuid()
    os.seteuid(user or 65534)  # Root may write anywhere.
    try:
        with tempfile.TemporaryDirectory() as root:
            DataFolder(Path(root)).close()
            Path(root, folder).chmod(0o500)
            with pytest.raises(FolderError, match="Cannot write"):
                DataFolder(Path(root))
    finally:
        os.seteuid(user)
