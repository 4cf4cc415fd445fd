"""Whole fights with the computer on every side. They try the rules as no single position can."""

from random import Random

import pytest

from refrega.computer.selfplay import play_out, victor
from refrega.computer.standard import REFEREE
from refrega.formats.encounter import load_encounter
from refrega.rules.fight.courage import CourageTested
from tests.bench.duels import READY, duel, faults, ready
from tests.support.random_fight import crowded_encounter
from tests.support.scene import Scene, foe, hero


@pytest.mark.parametrize("path", READY, ids=lambda path: path.stem)
def test_a_ready_encounter_is_won_with_no_refusal_and_no_stall(path):
    found = faults(ready(path), seed=1)
    assert (found["refused"], found["stalled"], found["drawn"]) == (0, 0, 0)


@pytest.mark.parametrize("preset", ["skirmish", "pool", "pace", "locations", "d20"])
def test_so_is_a_crowd_with_a_rider_a_lurker_and_counters(preset):
    encounter, _ = load_encounter(crowded_encounter(Random(preset), {"preset": preset}))
    found = faults(REFEREE.open(encounter), seed=0)
    assert (found["refused"], found["stalled"]) == (0, 0)


def test_a_seed_gives_one_fight_whatever_was_played_before():
    encounter = ready(READY[0])
    first, other, again = ([step.command for step in play_out(encounter, seed)] for seed in (3, 4, 3))
    assert first == again != other


def test_the_gm_s_questions_are_answered_as_in_a_game_without_a_gm():
    club = {"weapons": [{"name": "Club", "damage": "1"}], "max_hp": 40}
    scene = Scene(hero("ana", (10, 10), hp=40, **club), foe("orc", (14, 10), hp=25, facing=180, **club))
    events = (event for step in play_out(scene.encounter, 0, rounds=3) for event in step.decision.events)
    assert {event.model for event in events if isinstance(event, CourageTested)} == {"orc"}


def test_a_fight_that_cannot_end_is_a_draw():
    scene = Scene(hero("ana", (10, 30), hp=5), foe("orc", (90, 30), hp=5), walls=[{"points": [[50, 0], [50, 60]]}])
    *_, last = play_out(scene.encounter, 0)
    assert victor(last.decision.encounter) is None


def test_the_benchmark_s_plain_opponent_fights_to_the_end():
    assert "drawn" not in [duel(number) for number in range(2, 6)]
