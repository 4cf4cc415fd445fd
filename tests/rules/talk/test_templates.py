import pytest

from refrega.model.errors import MalformedError
from tests.support.scene import Scene, foe, hero


def touched(scene, kind, origin, end, **fields):
    return [touch["model"] for touch in scene.ask("touched", kind=kind, points=[origin, end], **fields)["models"]]


def test_a_circle_touches_any_part_of_a_base_but_not_one_at_its_rim():
    scene = Scene(foe("rim", (31.25, 20)), foe("grazed", (20, 31.2)), foe("middle", (20, 20)))
    assert touched(scene, "circle", (20, 20), (30, 20)) == ["middle", "grazed"]


def test_a_cone_facing_west_spares_its_caster_and_those_beside_it():
    scene = Scene(hero("ana", (50, 30)), foe("ahead", (40, 30)), foe("beside", (45, 38)), foe("behind", (55, 30)))
    assert touched(scene, "cone", (50, 30), (35, 30)) == ["ahead"]
    assert touched(scene, "cone", (50, 30), (35, 30), spread=120) == ["beside", "ahead"]


def test_a_line_is_one_square_wide_unless_it_says_otherwise():
    scene = Scene(foe("grazed", (20, 12.4)), foe("clear", (25, 7.5)), foe("beyond", (31.25, 10)))
    assert touched(scene, "line", (10, 10), (30, 10)) == ["grazed"]
    assert touched(scene, "line", (10, 10), (30, 10), width=3) == ["grazed", "clear"]


@pytest.mark.parametrize("kind", ["circle", "cone", "line"])
def test_on_a_grid_a_template_that_ends_at_a_squares_edge_misses_it(kind):
    scene = Scene(foe("in", (4, 2)), foe("out", (5, 2)), surface="grid")
    assert touched(scene, kind, (2, 2.5), (5, 2.5)) == ["in"]


def test_a_model_behind_a_wall_is_listed_as_sheltered():
    scene = Scene(foe("orc", (25, 20)), walls=[{"points": [[22, 0], [22, 40]]}])
    answer = scene.ask("touched", kind="circle", points=[(20, 20), (30, 20)])
    assert answer["models"] == [{"model": "orc", "sheltered": True}]


def test_a_template_does_not_find_a_hidden_model_for_a_player():
    scene = Scene(hero("ana", (5, 5)), foe("lurker", (20, 20), hidden=True))
    assert touched(scene, "circle", (20, 20), (30, 20)) == ["lurker"]
    assert touched(scene, "circle", (20, 20), (30, 20), by=scene.player("ana")) == []


def test_a_stroke_is_no_template():
    with pytest.raises(MalformedError, match="kind"):
        touched(Scene(), "stroke", (0, 0), (1, 1))
