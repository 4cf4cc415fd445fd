"""The computer at a real table, with time handed in by the test."""

import json

import pytest

from refrega.assets import asset_folder
from refrega.computer.autoplay import playing
from refrega.computer.plan import Plan
from refrega.computer.player import actor_for
from refrega.formats.encounter import load_encounter
from refrega.model.errors import ForbiddenError
from refrega.model.requests import GM
from refrega.rules.movement.face_and_place import Face
from refrega.table.caretaker import Caretaker
from refrega.table.seating.card import Seat
from refrega.table.seating.solo import start_again, start_solo
from tests.support.club import do, skirmish, why
from tests.support.scene import foe, hero

ALICE = Seat(id="alice", player="alice's fingerprint", name="Alice")
AXE = {"weapons": [{"name": "Axe", "damage": "1"}], "hp": 50, "max_hp": 50}


def duel(gap=12, order=("orc", "ana"), **rules):
    models = [hero("ana", (10, 10), facing=0, **AXE), foe("orc", (10 + gap, 10), facing=180, **AXE)]
    return skirmish(models=models, order=list(order), rules={"clock": "off", **rules})


def wait(club, seconds, until=lambda: False, caretaker=None):
    caretaker = caretaker or Caretaker(club.hall)
    for _ in range(seconds):
        if until():
            break
        caretaker.pass_time(1)


def turn(table):
    return table.encounter.combat and table.encounter.combat.active[0]


def codes(table, reader=GM):
    return [line["code"] for entry in table.view(reader, "en")["log"] for line in entry["lines"]]


def solo(club, file):
    return start_solo(club.hall, load_encounter(file)[0], ALICE)


def test_it_plays_its_turn_after_a_restart_and_tells_why_to_those_who_may_read_it(club):
    table = club.create(duel())
    alice = club.seat(table, "Alice", "ana")
    with pytest.raises(ForbiddenError):
        do(table, "autoplay", alice, models=["ana"], on=True)
    do(table, "autoplay", models=["orc"], on=True)
    table = club.reopened(table)
    assert [key for key, model in table.view(alice, "en")["models"].items() if model["auto"]] == ["orc"]
    wait(club, 12)
    assert (turn(table), table.encounter.models["orc"].engaged_with) == ("ana", ("ana",))
    assert "why" in codes(table)
    assert "why" not in codes(table, alice)
    assert not table.card.summary.ticking


def test_it_stops_on_pause_and_when_the_gm_takes_over(club):
    table = club.create(duel())
    do(table, "autoplay", models=["orc"], on=True)
    do(table, "pause")
    wait(club, 5)
    do(table, "pause", paused=False)
    do(table, "autoplay", models=["orc"], on=False)
    wait(club, 5)
    assert (turn(table), table.encounter.models["orc"].at) == ("orc", (22, 10))


def test_it_waits_after_an_undo_until_it_is_told_to_go_on(club):
    table = club.create(duel())
    do(table, "autoplay", models=["orc"], on=True)
    wait(club, 1)
    do(table, "undo")
    table = club.reopened(table)
    wait(club, 10)
    view = table.view(GM, "en")
    assert (view["models"]["orc"]["at"], view["models"]["orc"]["auto"], view["computer_held"]) == ([22, 10], True, True)
    do(table, "autoplay", models=[], on=True)
    wait(club, 12)
    assert turn(table) == "ana"


def test_what_it_thought_of_does_not_count_if_the_gm_took_over_meanwhile(club, while_judging):
    table = club.create(duel())
    do(table, "autoplay", models=["orc"], on=True)
    while_judging.append(lambda: do(table, "autoplay", models=["orc"], on=False))
    wait(club, 5)
    assert (while_judging, turn(table), table.encounter.models["orc"].at) == ([], "orc", (22, 10))


def test_it_answers_its_own_reaction_and_waits_for_a_players(club):
    table = club.create(duel(gap=2.5, order=("ana", "orc"), zones=False, leaving_reach=True))
    alice = club.seat(table, "Alice", "ana")
    do(table, "autoplay", models=["orc"], on=True)
    assert do(table, "move", alice, model="ana", path=[[2, 10]])["outcome"] == "waiting"
    wait(club, 1)
    assert not table.encounter.is_waiting
    do(table, "undo")
    assert table.encounter.models["ana"].at == (10, 10)

    do(table, "end_turn")
    assert do(table, "move", model="orc", path=[[20, 10]])["outcome"] == "waiting"
    seq = table.seq
    wait(club, 10)
    assert table.seq == seq


def test_when_it_fails_it_says_so_and_ends_the_turn(club, monkeypatch):
    monkeypatch.setattr(playing, "plan_for", lambda *_: 1 / 0)
    table = club.create(duel())
    alice = club.seat(table, "Alice", "ana")
    do(table, "autoplay", models=["orc"], on=True)
    wait(club, 3)
    assert turn(table) == "ana"
    assert "computer_failed" in codes(table, alice)


def test_a_turn_that_goes_round_in_circles_is_ended(club, monkeypatch):
    def dither(_, encounter, model):
        return Plan((Face(model=model, facing=180),), playing.FAILED(by=model), actor_for(encounter, model))

    monkeypatch.setattr(playing, "plan_for", dither)
    monkeypatch.setattr(playing, "MOST_STEPS", 3)
    table = club.create(duel())
    do(table, "autoplay", models=["orc"], on=True)
    wait(club, 10)
    assert turn(table) == "ana"


def test_it_stands_in_for_an_absent_player_until_they_are_back(club):
    table = club.create(duel(order=("ana", "orc")))
    alice = club.seat(table, "Alice", "ana")
    do(table, "absence", alice, model="ana")
    do(table, "answer", prompt=table.encounter.prompts[0].id, accept=True, choice="computer")
    wait(club, 12)
    assert turn(table) == "orc"
    do(table, "absence", alice, model="ana", absent=False)
    assert not table.view(alice, "en")["models"]["ana"]["auto"]


def test_a_suggestion_is_played_as_one_step_and_hints_can_be_forbidden(club):
    table = club.create(duel(order=("ana", "orc")))
    alice = club.seat(table, "Alice", "ana")
    assert why(do(table, "play_suggestion", alice, model="orc")) == ["not_yours"]
    assert do(table, "play_suggestion", alice, model="ana")["legal"]
    assert table.encounter.models["ana"].engaged_with == ("orc",)
    do(table, "undo")
    assert table.encounter.models["ana"].at == (10, 10)

    do(table, "set_rules", rules={"hints": False})
    with pytest.raises(ForbiddenError, match="no hints"):
        table.query(alice, {"type": "suggest", "model": "ana"}, "en")
    with pytest.raises(ForbiddenError, match="no hints"):
        do(table, "play_suggestion", alice, model="ana")
    assert table.query(GM, {"type": "suggest", "model": "ana"}, "en")["answer"]["commands"]


@pytest.mark.parametrize("preset", ["skirmish", "pool", "pace", "locations", "d20"])
def test_one_suggestion_is_a_monster_s_whole_turn_and_one_undo_takes_it_back(club, preset):
    table = club.create(duel(gap=4, preset=preset))
    assert do(table, "play_suggestion", model="orc")["legal"]
    assert turn(table) == "ana"
    do(table, "undo")
    assert (turn(table), table.encounter.models["ana"].hp) == ("orc", 50)


def test_a_suggestion_leaves_the_turn_open_for_a_second_attack_and_after_a_hint(club):
    file = duel(gap=4, preset="d20")
    file["models"][1]["attacks"] = 2
    table = club.create(file)
    alice = club.seat(table, "Alice", "ana")
    do(table, "play_suggestion", model="orc")
    assert turn(table) == "orc"
    do(table, "play_suggestion", model="orc")
    assert do(table, "play_suggestion", alice, model="ana")["legal"]
    assert turn(table) == "ana"


def test_without_a_gm_the_fight_is_played_to_its_end_and_can_start_again(club):
    file = duel()
    file["models"][0] |= {"hp": 2, "max_hp": 2}
    table = solo(club, file)
    do(table, "absence", ALICE.actor, model="ana")
    wait(club, 400, until=lambda: not table.encounter.combat)
    view = table.view(ALICE.actor, "en")
    assert (view["combat"], view["prompts"], view["solo"]["victor"]) == (None, [], "foes")
    start_again(table, load_encounter(file)[0])
    view = table.view(ALICE.actor, "en")
    assert (view["round"], view["you"]["models"], view["models"]["ana"]["hp"]) == (1, ["ana"], 2)


def test_without_a_gm_the_gms_questions_are_answered(club):
    table = solo(club, duel(order=("ana", "orc"), preset="pace"))
    do(table, "pace", ALICE.actor, model="ana", pace="sprint")
    assert [prompt.gm_only for prompt in table.encounter.prompts] == [True]
    wait(club, 1)
    assert not table.encounter.prompts
    assert any(line.get("dice") for line in table.view(ALICE.actor, "en")["log"][-1]["lines"])


def test_friends_share_a_side_and_an_opponent_answers_appeals(club):
    table = solo(club, skirmish())
    bea, carl, dora = (club.seat(table, name) for name in ("Bea", "Carl", "Dora"))
    assert do(table, "take_side", bea, side="heroes")["legal"]
    assert why(do(table, "take_side", bea, side="foes")) == ["has_side"]
    assert why(do(table, "take_side", dora, side="heroes")) == ["side_full"]
    too_far = {"type": "move", "model": "ana", "path": [[10, 14], [45, 14]]}

    do(table, "appeal", ALICE.actor, command=too_far)
    wait(club, 1)
    assert codes(table)[-1] == "appeal_denied"

    assert do(table, "take_side", carl, side="foes")["legal"]
    assert table.encounter.claims == {"ana": "alice", "bo": bea.seat, "orc": carl.seat}
    do(table, "appeal", ALICE.actor, command=too_far)
    wait(club, 5)
    assert table.view(bea, "en")["prompts"] == []
    (prompt,) = table.view(carl, "en")["prompts"]
    assert why(do(table, "answer", ALICE.actor, prompt=prompt["id"], accept=True)) == ["not_yours"]
    assert do(table, "answer", carl, prompt=prompt["id"], accept=True)["legal"]
    assert table.encounter.models["ana"].at == (45, 14)


def test_with_a_gm_nobody_takes_a_side(club, table):
    assert why(do(table, "take_side", club.seat(table, "Bea"), side="foes")) == ["has_gm"]


def test_without_a_gm_it_stands_in_for_a_friend_who_has_left_but_never_plays_for_an_empty_room(club):
    table = solo(club, skirmish())
    bea = club.seat(table, "Bea")
    do(table, "take_side", bea, side="heroes")
    wait(club, 60)
    assert turn(table) == "ana"
    club.watch(table, bea)
    wait(club, 60)
    assert turn(table) == "bo"


def test_a_friend_can_take_a_side_that_the_fog_hides_from_them(club):
    table = solo(club, json.loads((asset_folder("maps") / "sunken-chapel.json").read_bytes()))
    bea = club.seat(table, "Bea")
    assert do(table, "take_side", bea, side="foes")["legal"]
    assert "eel" in table.view(bea, "en")["you"]["models"]
    assert '"eel"' not in json.dumps(table.view(ALICE.actor, "en"))


def test_without_a_gm_courage_is_asked_of_the_one_who_is_losing(club):
    file = duel(order=("ana", "orc"))
    file["models"][1]["hp"] = 20
    table = solo(club, file)
    do(table, "assign", model="orc", seat=club.seat(table, "Bea").seat)
    assert do(table, "charge", model="ana", targets=["orc"])["legal"]
    for model, target in (("ana", "orc"), ("orc", "ana")):
        assert do(table, "attack", model=model, target=target)["legal"]
        do(table, "end_turn")
    assert [prompt.code for prompt in table.encounter.prompts] == ["courage_offer"]
    seq = table.seq
    wait(club, 1)
    assert table.seq == seq + 1
    assert table.view(GM, "en")["log"][-1]["lines"][0]["by"] == "orc"
    wait(club, 2)
    assert "courage_offer" not in [prompt.code for prompt in table.encounter.prompts]


def test_without_a_gm_a_strike_from_below_is_rolled(club):
    file = duel(gap=5, order=("ana", "orc"))
    file["models"][1]["size"] = "huge"
    table = solo(club, file)
    assert do(table, "strike_below", ALICE.actor, model="ana", target="orc")["outcome"] == "waiting"
    wait(club, 1)
    assert any(line.get("dice") for line in table.view(ALICE.actor, "en")["log"][-1]["lines"])
