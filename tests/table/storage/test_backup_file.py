import json
import zipfile
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from refrega.formats.importing.pictures import MAP_SIDE, read_picture
from refrega.model.errors import MalformedError, RefregaError, TooMuchError
from refrega.model.requests import GM
from refrega.table.history import checkpoints
from refrega.table.history.log_text import log_text
from refrega.table.storage import backup_file, backup_history
from refrega.table.storage.backup_file import HISTORY, MANIFEST, import_backup, write_backup
from refrega.table.storage.journal import SNAPSHOT_EVERY
from tests.support.club import Club, do
from tests.support.odd import Inventor


@pytest.fixture
def backup(club, table):
    picture = BytesIO()
    Image.new("RGB", (8, 8), "green").save(picture, "WEBP")
    do(table, "edit_model", model="ana", fields={"portrait": club.hall.pictures.put(picture.getvalue())})
    checkpoints.add(table, "Start")
    do(table, "advance", club.seat(table, "Ana", "ana"), model="ana", id="mine")
    return write_backup(table.path, table.seq, club.hall.pictures)


@pytest.fixture
def elsewhere(tmp_path):
    other = Club(tmp_path / "elsewhere")
    yield other.hall
    other.stop()


def members(data):
    with zipfile.ZipFile(BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def zipped(files):
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return data.getvalue()


def left_behind(hall):
    return [*hall.folder.tables.iterdir(), *hall.folder.pictures.glob("*")]


def test_a_backup_carries_the_fight_its_pictures_history_and_checkpoints_to_another_machine(table, backup, elsewhere):
    copy = import_backup(elsewhere, backup)
    assert copy.encounter == replace(table.encounter, claims={})
    assert elsewhere.pictures.has(copy.encounter.models["ana"].portrait)
    assert copy.view(GM, "en")["log"] == table.view(GM, "en")["log"]
    assert [mark["name"] for mark in copy.journal.checkpoints()] == ["Start"]
    do(copy, "undo")
    assert copy.view(GM, "en")["models"]["ana"]["left"] == 15


def test_a_backup_holds_no_keys(table, backup):
    content = b"".join(members(backup).values()).decode("latin-1")
    secrets = [table.card.join_code, *table.card.screen_keys, table.card.seats[0].player]
    assert not [secret for secret in secrets if secret in content]


def test_a_backup_that_was_unpacked_and_zipped_again_with_its_folder_still_reads(table, backup, elsewhere):
    again = {f"The ford/{name}": content for name, content in members(backup).items()}
    again |= {f"__MACOSX/The ford/pictures/._{name[-69:]}": b"junk" for name in again if name.endswith(".webp")}
    assert import_backup(elsewhere, zipped(again)).encounter.models == table.encounter.models


def test_a_backup_that_was_cut_short_says_so_and_leaves_nothing(backup, elsewhere):
    assert backup_file.is_backup(backup[:-200])
    with pytest.raises(MalformedError, match="incomplete"):
        import_backup(elsewhere, backup[:-200])
    assert left_behind(elsewhere) == []


def test_a_picture_that_is_not_what_its_name_says_is_refused(backup, elsewhere):
    files = {name: b"<script>" if name.endswith(".webp") else content for name, content in members(backup).items()}
    with pytest.raises(MalformedError):
        import_backup(elsewhere, zipped(files))
    assert left_behind(elsewhere) == []


def webp(mode="RGB", size=(8, 8), **options):
    picture = BytesIO()
    Image.new(mode, size).save(picture, "WEBP", **options)
    return picture.getvalue()


def portrait_after_the_trip(picture, club, table, elsewhere):
    do(table, "edit_model", model="ana", fields={"portrait": club.hall.pictures.put(picture)})
    copy = import_backup(elsewhere, write_backup(table.path, table.seq, club.hall.pictures))
    [stored] = elsewhere.folder.pictures.glob("*")
    assert stored.stem == copy.encounter.models["ana"].portrait
    return stored.read_bytes()


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_picture_of_nothing_but_pixels_arrives_unchanged(mode, club, table, elsewhere):
    picture = read_picture(webp(mode)).data
    assert portrait_after_the_trip(picture, club, table, elsewhere) == picture


@pytest.mark.parametrize(
    "picture",
    [webp() + b"stowaway", webp(xmp=b"stowaway"), webp(size=(MAP_SIDE + 1, 8))],
    ids=["trailing bytes", "metadata", "too wide"],
)
def test_any_other_picture_is_encoded_afresh(picture, club, table, elsewhere):
    stored = portrait_after_the_trip(picture, club, table, elsewhere)
    assert b"stowaway" not in stored
    assert Image.open(BytesIO(stored)).width <= MAP_SIDE


def test_a_backup_of_a_newer_format_is_refused(backup, elsewhere):
    with pytest.raises(MalformedError, match="format 99"):
        import_backup(elsewhere, zipped(members(backup) | {MANIFEST: json.dumps({"format": 99})}))


def test_a_newer_format_is_named_before_its_pictures_are_read(backup, elsewhere):
    newer = {MANIFEST: json.dumps({"format": 99}), "pictures/named-another-way.webp": b""}
    with pytest.raises(MalformedError, match="format 99"):
        import_backup(elsewhere, zipped(members(backup) | newer))


def test_a_backup_that_unpacks_past_the_limit_is_refused(backup, elsewhere, monkeypatch):
    monkeypatch.setattr(backup_file, "MAX_UNPACKED_BYTES", 1_000_000)
    with pytest.raises(TooMuchError):
        import_backup(elsewhere, zipped(members(backup) | {"filler": bytes(1_000_000)}))


def test_a_log_line_that_could_not_be_worded_is_refused_on_the_way_in(backup, elsewhere):
    files = members(backup)
    lines = [json.loads(line) for line in files[HISTORY].splitlines()]
    lines[-1][0]["account"]["lines"][0]["params"] = {}
    with pytest.raises(MalformedError):
        import_backup(elsewhere, zipped(files | {HISTORY: "\n".join(map(json.dumps, lines))}))


def test_a_history_arrives_alike_whether_it_is_skimmed_or_read_whole(table, backup, elsewhere, monkeypatch):
    shares = []
    with monkeypatch.context() as patch:
        patch.setattr(backup_history, "_read_whole", lambda line: pytest.fail(f"not skimmed: {line}"))
        copies = [import_backup(elsewhere, backup, shares.append)]
    monkeypatch.setattr(backup_history, "_SHORT_BYTES", 0)
    copies.append(import_backup(elsewhere, backup))
    for copy in copies:
        assert copy.journal.stored(1, table.seq) == table.journal.stored(1, table.seq)
        assert vars(copy.journal.history(table.seq)) == vars(table.history)
    assert (shares, shares[-1]) == (sorted(shares), 1)


def test_half_of_a_surrogate_pair_in_a_history_is_replaced(club, table, elsewhere):
    do(table, "say", text="dragon")
    files = members(write_backup(table.path, table.seq, club.hall.pictures))
    copy = import_backup(elsewhere, zipped(files | {HISTORY: files[HISTORY].replace(b"dragon", rb"dragon\ud83d")}))
    assert "dragon?" in log_text(copy, GM, "en")


@pytest.mark.parametrize(
    ("sound", "odd"),
    [(b'"command":{', b'"command":{"\xff":1,'), (b'["replace",["', b'["swap",["')],
    ids=["text", "change"],
)
def test_an_older_entry_that_could_not_be_stored_is_refused(sound, odd, backup, monkeypatch):
    monkeypatch.setattr(backup_history, "_LATEST", 1)
    files = members(backup)
    with pytest.raises(MalformedError, match="damaged"):
        backup_file.read_backup(zipped(files | {HISTORY: files[HISTORY].replace(sound, odd, 1)}))


def test_a_long_history_arrives_with_snapshots_that_lead_where_its_entries_do(club, table, elsewhere):
    while table.seq < SNAPSHOT_EVERY + 3:
        do(table, "describe", notes=str(table.seq))
    copy = import_backup(elsewhere, write_backup(table.path, table.seq, club.hall.pictures))
    for seq in (SNAPSHOT_EVERY - 1, SNAPSHOT_EVERY, table.seq):
        assert copy.journal.document_at(seq) == table.journal.document_at(seq)


def test_an_older_log_line_that_makes_no_sense_is_left_out_of_the_log(table, backup, elsewhere, monkeypatch):
    monkeypatch.setattr(backup_history, "_LATEST", 1)
    files = members(backup)
    spoilt = files[HISTORY].replace(b'"account":{"lines":[{', b'"account":{"lines":[{"odd":1,', 1)
    copy = import_backup(elsewhere, zipped(files | {HISTORY: spoilt}))
    assert len(copy.view(GM, "en")["log"]) == len(table.view(GM, "en")["log"]) - 1
    assert set(log_text(copy, GM, "en").splitlines()) < set(log_text(table, GM, "en").splitlines())


def test_an_odd_backup_is_imported_whole_or_refused_clearly(backup, elsewhere):
    inventor, files = Inventor(Random(0), ["ana"]), members(backup)
    content = [json.loads(files[MANIFEST]), *map(json.loads, files[HISTORY].splitlines())]
    refused = 0
    for _ in range(80):
        spoilt = content.copy()
        index = inventor.random.randrange(len(content))
        spoilt[index] = inventor.spoilt(content[index])
        odd = files | {MANIFEST: json.dumps(spoilt[0]), HISTORY: "\n".join(map(json.dumps, spoilt[1:]))}
        before = left_behind(elsewhere)
        try:
            table = import_backup(elsewhere, zipped(odd))
        except RefregaError:
            refused += 1
            assert sorted(left_behind(elsewhere)) == sorted(before)
        else:
            assert table.view(GM, "en")["seq"] == len(content)
    assert refused > 40
