import pytest

from tests.support.grid import area, grid
from tests.support.scene import foe, hero


def wood(*trees):
    models = hero("a", (0, 0), stats={"stealth": 4}), foe("e", (5, 0), stats={"perception": 2})
    return grid("locations", *models, terrain=[area("trees", *trees or [(1, 0), (2, 0)])])


def test_nobody_hides_in_plain_view():
    assert wood((1, 0)).preview("hide", model="a").why == ["seen"]


@pytest.mark.parametrize(("roll", "hidden"), [(8, True), (7, False)])
def test_hiding_is_an_action_of_stealth_against_passive_perception(roll, hidden):
    scene = wood()
    scene.do("hide", model="a", rolled=roll)
    assert scene["a"].hidden is hidden
    assert scene.preview("act", model="a", action="spell").why == ["no_action"]


def test_a_clear_view_ends_hiding():
    scene = wood()
    scene.do("hide", model="a", rolled=20)
    scene.do("move", model="a", path=[[0, 1], [0, 2], [0, 3]])
    assert (scene["a"].hidden, scene["a"].hiding) == (False, False)


@pytest.mark.parametrize(("roll", "hidden"), [(12, False), (11, True)])
def test_seeking_finds_those_whose_stealth_it_reaches(roll, hidden):
    scene = wood()
    scene.do("hide", model="a", rolled=20)
    scene.do("end_turn")
    scene.do("seek", model="e", rolled=roll)
    assert scene["a"].hidden is hidden


def test_a_model_that_the_gm_hid_stays_hidden_in_the_open():
    scene = grid("locations", foe("e", (5, 0), hidden=True), hero("a", (0, 0)))
    scene.do("move", model="e", path=[[4, 0]])
    assert scene["e"].hidden
