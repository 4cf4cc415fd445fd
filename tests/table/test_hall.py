import sqlite3
from contextlib import closing
from random import Random

import pytest

from refrega.model.errors import UnknownError
from refrega.model.requests import GM, Actor
from refrega.table.caretaker import BACKUP_EVERY_SECONDS, Caretaker
from refrega.table.history import checkpoints
from refrega.table.seating import seats
from refrega.table.storage import copies
from refrega.table.storage.database import DamagedError, NewerFormatError
from refrega.table.storage.folder import DataFolder, FolderError
from tests.support.club import Club, do, skirmish

DAY = 24 * 60 * 60
DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "overwritten": lambda data: Random(0).randbytes(len(data)),
    "a page lost": lambda data: data[:8192] + bytes(4096) + data[12288:],
    "a row garbled": lambda data: data.replace(b'[["replace"', b'{["replace"'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_left_untouched_troubles_no_other_and_comes_back_from_its_backup(club, table, damage):
    sound = club.create(skirmish())
    club.seat(table, "Ana", "ana")
    do(table, "move", model="ana", path=[[15, 10]])
    Caretaker(club.hall).back_up()
    club.stop()
    table.path.write_bytes(broken := DAMAGE[damage](table.path.read_bytes()))
    club.start()

    with pytest.raises(DamagedError):
        club.hall.open(table.id)
    assert do(club.hall.open(sound.id), "end_turn")["legal"]
    assert club.hall.listing(table.id).damage
    assert club.hall.listing(table.id).card.summary.name == "The ford"
    club.now += DAY
    Caretaker(club.hall).back_up()
    [copy] = club.hall.backups.of(table.id)
    restored = club.hall.restore(table.id, copy.id)
    assert (restored.encounter, restored.card.seats) == (table.encounter, table.card.seats)
    club.reopened(restored)
    assert table.path.read_bytes() == broken


def test_random_damage_never_stops_the_start_and_is_either_harmless_or_reported(club, table):
    for _ in range(5):
        do(table, "end_turn")
    club.stop()
    sound, random, refused = table.path.read_bytes(), Random(0), 0
    used = [index for index, byte in enumerate(sound) if byte]
    for _ in range(40):
        at = random.choice(used)
        table.path.write_bytes(broken := sound[:at] + random.randbytes(16) + sound[at + 16 :])
        club.start()
        try:
            assert club.hall.open(table.id).view(GM, "en")["seq"] == 5
        except DamagedError:
            refused += 1
            assert table.path.read_bytes() == broken
        club.stop()
    assert refused > 10
    club.start()


def test_a_table_of_a_newer_format_is_refused_untouched(club, table):
    club.stop()
    with closing(sqlite3.connect(table.path)) as database:
        database.execute("PRAGMA user_version = 99")
    newer = table.path.read_bytes()
    club.start()
    with pytest.raises(NewerFormatError, match="format 99"):
        club.hall.open(table.id)
    assert table.path.read_bytes() == newer


def test_a_damaged_library_stops_no_table(club, table):
    club.hall.folder.library.write_bytes(b"not a database" * 100)
    with pytest.raises(DamagedError):
        club.hall.shelf.put("model", None, {})
    assert do(club.reopened(table), "end_turn")["legal"]
    assert club.hall.folder.library.read_bytes() == b"not a database" * 100


def test_a_data_folder_takes_one_server_at_a_time(club):
    with pytest.raises(FolderError, match="Another Refrega"):
        DataFolder(club.root)


def test_the_gm_key_is_kept_until_it_is_revoked(club):
    folder = club.hall.folder
    first = folder.gm_key()
    assert folder.gm_key() == first != folder.gm_key(renew=True) == folder.gm_key()


def test_a_backup_is_taken_every_ten_minutes_of_a_table_that_was_played_on(club, table):
    caretaker = Caretaker(club.hall)
    counts = []
    for is_played in (True, False, True):
        club.now += BACKUP_EVERY_SECONDS
        if is_played:
            do(table, "end_turn")
        for _ in range(BACKUP_EVERY_SECONDS):
            caretaker.pass_time(1)
        counts.append(len(club.hall.backups.of(table.id)))
    assert counts == [1, 1, 2]


def test_backups_thin_out_to_the_latest_few_and_one_a_day(club, table):
    times = [day * DAY + minute * 60 for day in range(14) for minute in range(2 if day < 13 else 9)]
    for time in times:
        club.hall.backups.take(table.path, time)
    older_days = [day * DAY + 60 for day in range(14 - copies.KEPT_DAYS, 13)]
    assert sorted(copy.time for copy in club.hall.backups.of(table.id)) == older_days + times[-copies.KEPT_LATEST :]


def test_the_caretaker_runs_a_clock_at_a_table_that_nobody_has_opened_and_a_sleep_stops_it(club):
    table = club.create(skirmish(rules={"clock": "round"}))
    club.seat(table, "Ana", "ana")
    club.stop()
    club.start()
    caretaker = Caretaker(club.hall)
    caretaker.pass_time(DAY)
    for _ in range(60):
        caretaker.pass_time(1)
    table = club.hall.open(table.id)
    saved = sum(table.journal.entry(seq).command["seconds"] for seq in range(3, table.seq + 1))
    assert 30 <= saved <= 65


def test_idle_tables_are_closed_and_watched_ones_are_not(club, table):
    club.watch(table, GM)
    first = club.create(skirmish())
    for _ in range(30):
        club.create({"map": {"width": 9, "height": 9}})
    assert table.id in club.hall.open_tables
    assert first.id not in club.hall.open_tables
    assert club.hall.open(first.id).encounter == first.encounter


def test_a_discarded_table_goes_to_the_trash_whole(club, table):
    do(table, "end_turn")
    club.hall.discard(table.id)
    with pytest.raises(UnknownError):
        club.hall.open(table.id)
    (club.hall.folder.trash / table.path.name).rename(table.path)
    assert club.reopened(table).encounter == table.encounter


def test_going_back_to_a_checkpoint_is_one_step_that_leaves_the_seats_alone(club, table):
    start = table.encounter
    checkpoints.add(table, "Before the ambush")
    do(table, "remove", model="orc")
    ana = club.seat(table, "Ana", "ana")
    later = table.encounter
    checkpoints.restore(table, table.journal.checkpoints()[0]["id"])
    assert (table.encounter.models, table.encounter.combat) == (start.models, start.combat)
    assert table.encounter.claims == {"ana": ana.seat}
    assert "ambush" not in str(table.view(ana, "en"))
    do(table, "undo")
    assert table.encounter == later


def test_removing_a_seat_frees_its_models_and_shuts_out_its_player(club, table):
    ana = club.seat(table, "Ana", "ana")
    watcher, screen = club.watch(table, ana), club.watch(table, Actor(role="screen"))
    seats.remove_seat(table, ana.seat)
    assert club.heard[watcher][-1] == ("closed", "forbidden")
    assert club.heard[screen][-1] == ("presence", {"seats": [], "gm": False})
    assert club.reopened(table).encounter.claims == {}


def test_a_table_that_was_played_on_and_closed_while_it_was_being_read_is_read_again(tmp_path):
    meanwhile = []

    def offload(work, *args, **kwargs):
        result = work(*args, **kwargs)
        if meanwhile:
            meanwhile.pop()()
        return result

    def play_and_close():
        other = club.hall.open(table.id)
        assert do(other, "remove", model="orc")["legal"]
        club.hall.close(other)

    club = Club(tmp_path, offload=offload)
    club.hall.close(table := club.create(skirmish()))
    meanwhile.append(play_and_close)
    assert set(club.hall.open(table.id).encounter.models) == {"ana", "bo"}
    club.stop()
