import pytest

from tests.support.grid import area, east, grid
from tests.support.scene import Scene, foe, hero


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


@pytest.mark.parametrize(
    ("enemy", "rules", "why"),
    [
        (foe("e", (40, 30)), {}, ["seen"]),
        (foe("e", (40, 30), facing=0), {}, []),
        (foe("e", (72, 30)), {}, []),
        (foe("e", (40, 30)), {"ambient_light": "dark"}, []),
        (foe("e", (40, 30), darkvision=35), {"ambient_light": "dark"}, ["seen"]),
    ],
)
def test_a_model_may_hide_behind_a_back_out_of_range_or_in_the_dark(enemy, rules, why):
    assert Scene(hero("a", (10, 30)), enemy, **rules).preview("hide", model="a").why == why


def test_an_enemy_that_turns_round_or_gets_light_ends_hiding():
    scene = Scene(hero("a", (10, 30)), foe("e", (40, 30), facing=0))
    scene.do("hide", model="a", rolled=12)
    scene.do("end_turn")
    assert scene["a"].hidden
    scene.do("face", model="e", facing=180)
    assert not scene["a"].hidden

    scene = Scene(hero("a", (10, 30)), foe("e", (40, 30)), ambient_light="dark")
    scene.do("hide", model="a", rolled=12)
    scene.do("edit_model", model="e", fields={"light": 40})
    assert not scene["a"].hidden


def traps_left(scene):
    return [trap.squares[0] for trap in scene.encounter.map.terrain if trap.hidden]


def test_seeking_finds_the_traps_that_it_beats_unless_they_are_walled_off_or_too_far():
    spots = {(1, 0): 12, (4, 0): 13, (3, 5): 5, (29, 0): 5}
    traps = [area("mud", at, hidden=True, hazard={"dc": dc}) for at, dc in spots.items()]
    walls = [{"points": [[0, 5], [30, 5]]}]
    scene = grid("locations", foe("e", (9, 0)), hero("a", (3, 0)), terrain=traps, walls=walls)
    scene.do("seek", model="e", rolled=20)
    assert traps_left(scene) == list(spots)
    scene.do("end_turn")
    player = scene.player("a")
    scene.do("seek", model="a", rolled=12)
    assert traps_left(scene) == list(spots)[1:]
    assert any("finds something hidden" in line for line in scene.log(player))


def test_a_reckless_seeker_misses_only_what_is_in_the_mist_that_it_rushed_through():
    mist = area("visibility_low", (1, 0), (1, 1), (1, 2), (8, 1), (8, 2))
    traps = [area("mud", at, hidden=True) for at in [(1, 1), (5, 1), (8, 1)]]
    lurkers = foe("near", (1, 2), hidden=True), foe("far", (8, 2), hidden=True)
    scene = grid("pool", hero("a", (0, 0)), *lurkers, terrain=[mist, *traps])
    scene.do("move", model="a", path=east(3), reckless=True)
    scene.do("seek", model="a", rolled=20)
    assert (traps_left(scene), scene["near"].hidden, scene["far"].hidden) == ([(1, 1)], True, False)


def test_a_trap_found_behind_the_seeker_shows_through_the_fog():
    scene = grid("locations", hero("a", (9, 0)), terrain=[area("mud", (2, 0), hidden=True)], fog=True)
    player = scene.player("a")
    scene.do("seek", model="a", rolled=20)
    assert [trap["kind"] for trap in scene.view(player)["map"]["terrain"]] == ["mud"]
