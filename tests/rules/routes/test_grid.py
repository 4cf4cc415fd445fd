import pytest

from refrega.geometry.routing.steps import StepTree
from refrega.rules.routes import grid
from refrega.rules.routes.request import RouteRequest, SearchLimitError
from tests.support.scene import Scene, foe, hero


def board(*models, size=(20, 12), **parts):
    return Scene(*models, surface="grid", size=size, **parts)


def test_a_route_is_as_straight_as_its_cost_allows():
    assert board(hero("a", (1, 5))).preview("move", model="a", to=[5, 5]).path == [[x, 5] for x in range(1, 6)]


def test_the_parity_of_diagonals_carries_over_from_an_earlier_move_and_across_waypoints():
    scene = board(hero("a", (0, 0), speed=10), diagonals="alternate")
    assert scene.preview("move", model="a", via=[[1, 1]], to=[3, 3]).cost == 4
    scene.do("move", model="a", path=[[1, 1]])
    assert scene.preview("move", model="a", to=[4, 4]).cost == 5


def test_a_large_model_needs_a_gap_of_its_own_width():
    walls = [{"points": [[5, 0], [5, 2]]}, {"points": [[5, 3], [5, 6]]}, {"points": [[5, 8], [5, 12]]}]
    ruling = board(hero("a", (2, 2), size="large", speed=12), walls=walls).preview("move", model="a", to=[6, 2])
    assert ruling.legal
    assert [4, 6] in ruling.path


@pytest.mark.parametrize(("speed", "checks"), [(6, []), (3, ["check"])])
def test_the_stairs_are_taken_if_they_are_within_reach(speed, checks):
    terrace = {"kind": "level", "level": 1, "squares": [[x, y] for x in range(4) for y in range(12)]}
    terrain = [terrace, {"kind": "stairs", "squares": [[4, 8]]}]
    scene = board(hero("a", (3, 5), speed=speed), preset="locations", terrain=terrain)
    ruling = scene.preview("move", model="a", to=[5, 5])
    assert ruling.legal
    assert ruling.noted == checks


def test_a_route_may_end_on_a_square_that_it_cannot_pay_for_in_full():
    scene = board(hero("a", (0, 0), speed=3), preset="locations", terrain=[{"kind": "difficult", "squares": [[3, 0]]}])
    assert scene.preview("move", model="a", to=[3, 0]).noted == ["stops"]


def test_the_minimum_move_is_found_but_only_for_one_step():
    scene = board(hero("a", (3, 3), speed=2, load="full"), preset="pool")
    assert scene.preview("move", model="a", to=[4, 4]).noted == ["minimum_move"]
    assert scene.preview("move", model="a", to=[5, 4]).why == ["too_far"]


def test_a_sealed_room_has_no_route():
    room = {"points": [[5, 5], [8, 5], [8, 8], [5, 8], [5, 5]]}
    assert "no_route" in board(hero("a", (1, 1)), walls=[room]).preview("move", model="a", to=[6, 6]).why


@pytest.mark.parametrize("diagonals", ["equal", "alternate", "exact", "none"])
def test_outside_combat_a_far_goal_on_a_wide_board_is_found(diagonals):
    scene = board(
        hero("a", (0, 0)), size=(400, 400), order=[], walls=[{"points": [[9, 0], [9, 15]]}], diagonals=diagonals
    )
    assert scene.preview("move", model="a", to=[190, 150]).legal


def test_a_search_past_its_cap_says_so(monkeypatch):
    monkeypatch.setattr(grid, "MOST_WAYS", 10)
    monkeypatch.setattr(grid, "MOST_AIMED_WAYS", 10)
    scene = board(hero("a", (4, 1)), walls=[{"points": [[5, 0], [5, 10]]}])
    assert "search_limit" in scene.preview("move", model="a", to=[6, 1]).why


def test_a_charge_ends_on_the_square_that_is_pointed_at():
    scene = board(hero("a", (1, 5), speed=8), foe("e", (6, 5), facing=90))
    ruling = scene.preview("charge", model="a", targets=["e"], near=[6.5, 4.6])
    assert ruling.path[-1] == [6, 4]
    assert ruling.noted == ["rear"]


def test_where_charges_may_not_bend_none_goes_round_a_wall():
    scene = board(
        hero("a", (3, 5), speed=20), foe("e", (6, 5)), walls=[{"points": [[4, 2], [4, 9]]}], bent_charges=False
    )
    assert "no_route" in scene.preview("charge", model="a", targets=["e"]).why


def test_a_search_for_contact_stops_once_it_has_found_the_way():
    scene = board(hero("a", (50, 50), speed=1_000), foe("b", (55, 50), facing=180), size=(100, 100))
    request = RouteRequest(scene.encounter, scene["a"], (scene["a"].at,), targets=(scene["b"],))
    assert grid.cheapest_contact(request, scene["b"], 0).cost == 4
    tree, _ = grid.search_for(request, (), tuple(sorted(grid.squares_round(request, scene["b"]))))
    assert 0 < tree.size < 200


def test_a_far_goal_within_the_budget_is_headed_for():
    scene = board(hero("a", (0, 0), speed=1_000), size=(100, 100))
    request = RouteRequest(scene.encounter, scene["a"], (scene["a"].at,))
    assert len(grid.route_to(request, (90, 70))) == 91
    assert grid.search_for(request)[0].size == 0


def test_a_goal_beyond_any_search_is_refused_without_one(monkeypatch):
    monkeypatch.delattr(StepTree, "best_way")
    scene = board(hero("a", (0, 0)), size=(50_000, 9), order=[], walls=[{"points": [[9, 0], [9, 5]]}])
    with pytest.raises(SearchLimitError):
        grid.route_to(RouteRequest(scene.encounter, scene["a"], (scene["a"].at,)), (40_000, 0))
