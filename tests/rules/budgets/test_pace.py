import pytest

from refrega.model.errors import ForbiddenError
from tests.support.grid import east, grid
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, hero


def runner(rules=None, **build):
    return grid("pace", hero("a", (0, 0), build={"weight": 100, **build}), **rules or {})


@pytest.mark.parametrize(
    ("build", "additive", "clamped"),
    [
        ({}, 50, 50),
        ({"height_cm": 200}, 55, 55),
        ({"carried": 35, "quickness": 12}, 42, 50),
        ({"carried": 20, "quickness": 12, "strength": 9, "armour_penalty": 6}, 60, 56),
        ({"strength": 30}, 50, 50),
        ({"strength": -5, "carried": 15, "quickness": 10}, 60, 55),
        ({"carried": 200}, 0, 50),
    ],
)
def test_the_two_formulas(build, additive, clamped):
    for formula, feet in (("additive", additive), ("clamped", clamped)):
        scene = runner({"pace_formula": formula}, **build)
        assert scene.view()["models"]["a"]["left"] == pytest.approx(feet / 5)
        assert scene.ask("pace_sheet", model="a")["working"][formula] == pytest.approx(feet)


@pytest.mark.parametrize(
    ("pace", "build", "just_under"),
    [
        ("sprint", {"carried": 60}, {"carried": 59}),
        ("fast_sprint", {"carried": 45}, {"carried": 44}),
        ("fast_sprint", {"armour_penalty": 20}, {"armour_penalty": 19}),
        ("dash", {"carried": 30}, {"carried": 29}),
        ("dash", {"armour_penalty": 10}, {"armour_penalty": 9}),
    ],
)
def test_burden_and_armour_bar_a_pace_whatever_the_strength(pace, build, just_under):
    assert runner(strength=90, **build).preview("pace", model="a", pace=pace).why == ["pace_limit"]
    assert runner(**just_under).preview("pace", model="a", pace=pace).legal


def test_stamina_runs_out_and_a_rest_brings_it_back():
    scene = runner()
    for _ in range(2):
        assert scene.do("pace", model="a", pace="dash").left == 50
        scene.do("end_turn")
    assert scene.preview("pace", model="a", pace="jog").why == ["pace_limit"]
    assert scene.do("move", model="a", path=east(10)).legal
    scene.do("end_turn")
    scene.do("rest")
    assert scene.preview("pace", model="a", pace="dash").legal


def test_a_change_of_mind_is_refunded_until_the_model_moves():
    scene = runner()
    scene.do("pace", model="a", pace="dash")
    scene.do("pace", model="a", pace="sprint")
    assert scene.view()["models"]["a"]["budget"]["stamina"] == 99
    scene.do("move", model="a", path=east(1))
    assert scene.preview("pace", model="a", pace="dash").why == ["pace_limit"]


def test_the_gm_is_offered_a_manoeuvre_from_a_sprint_up():
    scene = runner(manoeuvre=5)
    scene.do("pace", model="a", pace="run")
    assert not scene.encounter.prompts
    assert scene.do("pace", model="a", pace="sprint").outcome == "done"
    scene.random = LoadedDice(35)
    assert scene.answer(True).left == 30 * (35 + 5 + 10) / 100
    assert scene.preview("pace", model="a", pace="run").why == ["pace_limit"]


def test_the_offer_lapses_with_the_turn():
    scene = runner()
    scene.do("pace", model="a", pace="sprint")
    scene.do("end_turn")
    assert not scene.encounter.prompts


@pytest.mark.parametrize(("pace", "roll", "left"), [("jog", 100, 15), ("dash", 3, 0)])
def test_a_rolled_result_stays_within_0_and_100(pace, roll, left):
    scene = runner()
    scene.do("pace", model="a", pace=pace)
    assert scene.do("manoeuvre", model="a", rolled=roll).left == left


def test_only_the_gm_types_a_result_and_it_may_pass_100():
    scene = runner()
    with pytest.raises(ForbiddenError):
        scene.do("pace", by=scene.player("a"), model="a", pace="run", result=120)
    assert scene.do("pace", model="a", pace="run", result=120).left == 24


def test_paces_work_on_the_open_table_and_in_metres():
    assert Scene(hero("a", (10, 30)), budget="pace").do("pace", model="a", pace="run").left == 20 * 2.5
    assert runner({"square": {"length": 1, "unit": "m"}}).view()["models"]["a"]["left"] == pytest.approx(15.24)
