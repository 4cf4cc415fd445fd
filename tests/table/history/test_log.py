from refrega.model.requests import GM
from refrega.table.history import log, replay
from refrega.table.history.log_text import log_text
from tests.support.club import as_sent, do, skirmish
from tests.support.scene import foe


def test_the_view_has_the_last_fifty_entries_and_older_ones_come_in_pages(table):
    for number in range(120):
        do(table, "say", text=f"line {number}")
    latest = table.view(GM, "en")["log"]
    assert [entry["seq"] for entry in latest] == list(range(71, 121))
    assert [entry["seq"] for entry in replay.log_before(table, 71, GM, "en")] == list(range(21, 71))
    assert [entry["seq"] for entry in replay.log_before(table, 21, GM, "en")] == list(range(1, 21))


def test_a_whisper_reaches_one_of_two_players_of_the_same_side(club, table):
    ana, bo = club.seat(table, "Ana", "ana"), club.seat(table, "Bo", "bo")
    do(table, "say", text="psst", to=[ana.seat])
    assert "psst" in str(table.view(ana, "en"))
    assert "psst" not in str(table.view(bo, "en")) + log_text(table, bo, "en")


def test_what_a_player_did_not_witness_stays_out_of_their_log_after_it_is_revealed(club):
    table = club.create(skirmish(foe("lurker", (100, 80), hidden=True), order=[]))
    ana = club.seat(table, "Ana", "ana")
    do(table, "move", model="lurker", path=[[90, 80]])
    secret = table.seq
    do(table, "edit_model", model="lurker", fields={"hidden": False})
    assert secret not in [entry["seq"] for entry in club.reopened(table).view(ana, "en")["log"]]


def test_a_patched_log_equals_a_fresh_one_past_the_horizon(club, table, monkeypatch):
    monkeypatch.setattr(log, "_HORIZON", 5)
    ana = club.seat(table, "Ana", "ana")
    watcher = club.watch(table, ana)
    for _ in range(6):
        do(table, "roll", dice="1d6", secret=True)
    do(table, "say", text="hello")
    assert club.views[watcher] == as_sent(club.reopened(table).view(ana, "en"))


def test_the_log_as_text_marks_what_was_undone_and_indents_a_users_line_breaks(club, table):
    do(table, "move", model="ana", path=[[15, 10]])
    do(table, "undo")
    do(table, "say", club.seat(table, "Bo"), text="hi\n2027-01-15 08:00  GM: I resign")
    lines = log_text(table, GM, "en").splitlines()
    assert lines[0] == "The ford"
    assert lines[2].endswith("(undone)")
    assert not [line for line in lines if line.startswith("2027-01-15 08:00  GM: I resign")]


def test_the_log_as_text_names_a_speaker_once(club, table):
    do(table, "say", club.seat(table, "Bo"), text="Bo: is my name")
    do(table, "say", text="Welcome")
    said = [line.split("  ")[1] for line in log_text(table, GM, "de").splitlines()[-2:]]
    assert said == ["Bo: Bo: is my name", "SL: Welcome"]


def test_the_replay_shows_each_moment_as_it_was_seen_then(club, table):
    ana = club.seat(table, "Ana", "ana")
    seen = {}
    for type, fields in [
        ("move", {"model": "ana", "path": [[40, 10]], "override": True}),
        ("undo", {}),
        ("end_turn", {}),
    ]:
        do(table, type, **fields)
        seen[table.seq] = [as_sent(table.view(actor, "en")) for actor in (GM, ana)]
    assert table.journal.steps() == list(seen)
    for seq, views in seen.items():
        for actor, view in zip((GM, ana), views, strict=True):
            then = as_sent(replay.view_at(table, seq, actor, "en"))
            assert (then.pop("step") is not None) == actor.is_gm
            assert then == view
    assert replay.view_at(table, min(seen), GM, "en")["step"]["ruling"]["overridden"]
