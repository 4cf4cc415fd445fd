from refrega.model.records import replace
from refrega.rules.board.walls import MOVEMENT, SIGHT, ZONE, walls_of
from tests.support.positions import table, wall
from tests.support.scene import hero


def stops(scene):
    return [walls_of(scene.encounter, kinds).crosses((5, 5), (15, 5)) for kinds in (MOVEMENT, SIGHT, ZONE)]


def across(**fields):
    return table(hero("a", (5, 5)), walls=[wall((10, 0), (10, 10), id="w", **fields)], order=[])


def test_each_kind_stops_its_own_things():
    assert stops(across()) == stops(across(kind="door")) == [True, True, True]
    assert stops(across(kind="window")) == [True, False, False]
    assert stops(across(kind="curtain")) == [False, True, False]
    assert stops(across(kind="low")) == stops(across(kind="door", open=True)) == [False, False, False]


def test_a_line_through_a_joint_is_stopped():
    scene = table(hero("a", (5, 5)), walls=[wall((10, 0), (10, 5)), wall((10, 5), (10, 10))])
    assert stops(scene) == [True, True, True]


def test_the_index_outlives_moves_doors_and_edits_of_the_ground():
    scene = across(kind="door")
    closed = walls_of(scene.encounter)
    scene.do("move", model="a", path=[[5, 8]])
    scene.do("door", door="w", open=True)
    assert walls_of(scene.encounter) is not closed
    scene.do("door", door="w", open=False)
    assert walls_of(replace(scene.encounter, map=replace(scene.encounter.map, lights=()))) is closed
