import pytest

from refrega.forecast import fights
from refrega.forecast.fights import Fall, Result, play_fight
from refrega.forecast.tally import Forecast
from refrega.model.records import replace
from tests.forecast.duels import SWORD
from tests.support.scene import Scene, foe, hero

ANA_FALLS, BO_FALLS, ORC_FALLS = Fall("ana", (10, 10)), Fall("bo", (11, 11)), Fall("orc", (30, 10))


def forecast(*outcomes, **orc):
    scene = Scene(foe("orc", (30, 10), **{"hp": 5, **orc}), hero("ana", (10, 10), hp=5), hero("bo", (10, 20), hp=5))
    results = [Result(number, *outcome, {}) for number, outcome in enumerate(outcomes)]
    return Forecast(scene.encounter, 0, reversed(results))


MIXED = (
    ("heroes", 2, (ORC_FALLS,)),
    ("heroes", 4, (ANA_FALLS, ANA_FALLS, ORC_FALLS)),
    ("heroes", 9, (ANA_FALLS, ORC_FALLS)),
    ("foes", 5, (ANA_FALLS, BO_FALLS)),
    (None, 50, (ANA_FALLS, BO_FALLS, ORC_FALLS)),
)


def test_a_model_that_falls_twice_in_a_fight_counts_once():
    wins, falls = {"heroes": 3, "foes": 1}, {"ana": 4, "bo": 2, "orc": 4}
    assert forecast(*MIXED).totals() == {"fights": 5, "wins": wins, "draws": 1, "rounds": 14, "falls": falls}


def test_the_typical_fight_is_a_middling_win_and_the_worst_is_the_partys_defeat():
    assert (forecast(*MIXED).typical().number, forecast(*MIXED).worst().number) == (1, 3)


def test_falls_in_one_square_make_one_spot():
    assert forecast(*MIXED).heat() == [("foes", (30, 10), 4), ("heroes", (10.29, 10.29), 7)]


@pytest.mark.parametrize(("wins", "of", "margin"), [(50, 100, 0.0962), (10, 10, 0.2775), (0, 200, 0.0188)])
def test_the_margin_is_wilsons(wins, of, margin):
    outcomes = [("heroes" if number < wins else "foes", 1, ()) for number in range(of)]
    assert forecast(*outcomes).margin("heroes") == pytest.approx(margin, abs=1e-4)


def test_it_says_what_it_cannot_judge():
    abilities = [{"name": "Parley", "text": "Talks."}, {"name": "Spit", "text": "Burns.", "damage": "1d4"}]
    remarks = forecast(hp=None, abilities=abilities).unjudged()
    assert [(remark.key, remark.params) for remark in remarks] == [
        ("forecast.text", {"names": "Parley"}),
        ("forecast.health", {}),
    ]


def test_it_says_why_a_fight_is_a_draw_and_who_takes_no_part():
    models = hero("ana", (10, 30), hp=5), foe("orc", (90, 30), hp=5), foe("imp", (90, 10), hp=5)
    encounter = Scene(*models, walls=[{"points": [[50, 0], [50, 60]]}]).encounter
    encounter = replace(encounter, combat=replace(encounter.combat, places=encounter.combat.places[:2]))
    remarks = Forecast(encounter, 0, [play_fight(encounter, 0, 0)]).unjudged()
    assert [(remark.key, remark.params) for remark in remarks] == [
        ("forecast.left_out", {"ids": ["imp"]}),
        ("forecast.unfinished", {"count": 1}),
    ]


def test_a_fight_that_breaks_off_is_a_draw_and_is_owned_up_to(monkeypatch, caplog):
    encounter = forecast().encounter
    monkeypatch.setattr(fights, "play_out", lambda *_: 1 / 0)
    broken = Forecast(encounter, 0, [play_fight(encounter, 0, 0)])
    assert (broken.draws, broken.typical(), broken.unjudged()[0].params) == (1, None, {"count": 1})
    assert "ZeroDivisionError" in caplog.text


def test_a_fight_goes_on_from_where_it_stands():
    scene = Scene(hero("ana", (10, 10), hp=90, weapons=SWORD), foe("orc", (14, 10), hp=1))
    for _ in range(20):
        scene.do("end_turn")
    result = play_fight(scene.encounter, 0, 0)
    assert (result.victor, [fall.model for fall in result.falls]) == ("heroes", ["orc"])
    assert result.rounds < scene.encounter.combat.round
