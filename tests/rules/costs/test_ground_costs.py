from itertools import pairwise
from random import Random

import numpy as np
import pytest
import shapely

from refrega.rules.costs.ground_costs import ground_costs_for
from tests.support.grid import area, east, grid, strip
from tests.support.scene import Scene, hero


def cost_on_table(*terrain, path=((20, 30),), **options):
    return (
        Scene(hero("a", (10, 30), speed=99), terrain=terrain, **options)
        .preview("move", model="a", path=list(path))
        .cost
    )


def walk(*terrain, path=((1, 0),), walls=(), rules=None, **fields):
    scene = grid("locations", hero("a", (0, 0), **fields), terrain=terrain, walls=walls, **rules or {})
    return scene.preview("move", model="a", path=list(path))


def test_a_kind_counts_once_and_different_kinds_add_up():
    assert cost_on_table(strip("mud", 12, 16), strip("mud", 14, 18)) == pytest.approx(16)
    assert cost_on_table(strip("mud", 12, 16), strip("water_waist", 14, 18)) == pytest.approx(22)
    assert cost_on_table(strip("mud", 12, 16), strip("water_waist", 14, 18), terrain_stacking="worst") == pytest.approx(
        20
    )


def test_an_area_or_a_house_rule_sets_another_penalty():
    assert cost_on_table(strip("uneven", 12, 16, penalty=2), strip("uneven", 12, 16)) == pytest.approx(18)
    assert cost_on_table(strip("mud", 12, 16), strip("sand", 16, 17), penalties={"mud": 3}) == pytest.approx(23)


@pytest.mark.parametrize(("bottom", "cost"), [(30, 10), (29.995, 10), (29.9, 16)])
def test_a_stretch_along_an_edge_is_outside(bottom, cost):
    box = {"kind": "difficult", "points": [[12, bottom], [18, bottom], [18, 40], [12, 40]]}
    assert cost_on_table(box) == pytest.approx(cost)


def test_an_outline_that_crosses_itself_keeps_both_loops():
    bow = {"kind": "difficult", "points": [[12, 25], [18, 35], [18, 25], [12, 35]]}
    assert cost_on_table(bow) == pytest.approx(16)


@pytest.mark.parametrize("path", [[(20, 30)], [(15, 30), (20, 30)]])
def test_a_low_wall_or_a_climb_on_the_table_costs_a_square_wherever_the_waypoints_are(path):
    low = {"kind": "low", "points": [[15, 0], [15, 30], [15, 60]]}
    assert cost_on_table(path=path, walls=[low]) == pytest.approx(12.5)
    assert cost_on_table(strip("level", 15, 40, level=1), path=path) == pytest.approx(12.5)


def test_two_levels_side_by_side_leave_no_crack():
    scene = Scene(hero("a", (10, 30)), terrain=[strip("level", 0, 15, level=1), strip("level", 15, 40, level=2)])
    ruling = scene.preview("move", model="a", path=[[15, 30], [20, 30]])
    assert [note["dc"] for note in ruling.notes] == [10]


@pytest.mark.parametrize("seed", range(3))
def test_costs_on_the_table_equal_the_lengths_inside_each_kind(seed):
    random = Random(seed)

    def spot():
        return random.uniform(0, 100), random.uniform(0, 60)

    penalties = {"mud": 1, "water_waist": 2, "slope_60": 3}
    terrain = [{"kind": kind, "points": [spot(), spot(), spot()]} for kind in [*penalties] * 3]
    scene = Scene(hero("a", (5, 5)), terrain=terrain)
    points = np.array([spot() for _ in range(40)])
    lines = [shapely.LineString(pair) for pair in pairwise(points)]
    shapes = {
        kind: shapely.union_all([shapely.Polygon(each["points"]) for each in terrain if each["kind"] == kind])
        for kind in penalties
    }

    def exact(margin):
        inside = {
            kind: shapely.intersection(lines, shape.buffer(margin, join_style="mitre"))
            for kind, shape in shapes.items()
        }
        return shapely.length(lines) + sum(penalties[kind] * shapely.length(parts) for kind, parts in inside.items())

    # Within the tolerance of an edge, a piece may count as either.
    costs = ground_costs_for(scene.encounter, scene["a"]).stretch_costs(points[:-1], points[1:])
    assert np.all((exact(-0.02) <= costs + 1e-6) & (costs <= exact(0) + 1e-6))


def test_rough_ground_never_adds_up_to_more_than_one_square():
    rough = [area(kind, (1, 0)) for kind in ("difficult", "obstacle", "ledge")]
    low = {"kind": "low", "points": [[1, 0], [1, 1]]}
    assert walk(*rough, walls=[low]).cost == 2
    assert walk(*rough, area("mud", (1, 0)), walls=[low]).cost == 3
    assert walk(*rough, walls=[low], rules={"rough_adds_up": True}).cost == 5


def test_a_polygon_on_a_grid_has_the_squares_whose_centres_it_holds():
    assert walk({"kind": "difficult", "points": [[1.4, 0], [3.4, 0], [3.4, 1], [1.4, 1]]}, path=east(4)).cost == 6


def test_the_dearest_square_of_a_large_model_sets_the_cost():
    assert walk(area("mud", (2, 0)), area("water_waist", (2, 1)), size="large").cost == 3
    assert walk(area("impassable", (2, 1)), size="large").why == ["wall"]
    assert walk(size="large").cost == 1


def test_nobody_slips_between_two_impassable_squares_but_one_put_there_may_leave():
    assert walk(area("impassable", (1, 0), (0, 1)), path=[(1, 1)]).why == ["wall"]
    assert walk(area("impassable", (0, 0))).legal


def test_the_last_square_may_be_entered_on_credit():
    assert walk(area("water_chest", (2, 0)), path=east(2), speed=2).noted == ["stops"]
    assert walk(area("difficult", (2, 0)), path=east(2), speed=1.5).why == ["too_far"]
    assert walk(path=[(1, 1), (2, 2)], speed=2, rules={"diagonals": "alternate"}).why == ["too_far"]
    assert walk(area("difficult", (2, 0)), path=east(2), speed=2, rules={"enter_unpaid": False}).why == ["too_far"]


def test_the_gm_defines_kinds_of_terrain():
    kinds = [{"id": "tar", "name": "Tar", "penalty": 2}, {"id": "chasm", "impassable": True}]
    assert walk(area("tar", (1, 0)), rules={"terrain_kinds": kinds}).cost == 3
    assert walk(area("chasm", (1, 0)), rules={"terrain_kinds": kinds}).why == ["wall"]
    listed = grid("pool", hero("a", (0, 0)), terrain_kinds=kinds).ask("terrain_kinds")
    assert [kind["label"] for kind in listed if kind["custom"]] == ["Tar", "chasm"]
