import pytest

from refrega.model.errors import MalformedError
from tests.support.scene import Scene, foe


def touched(scene, kind, origin, end, **fields):
    return [touch["model"] for touch in scene.ask("touched", kind=kind, points=[origin, end], **fields)["models"]]


def test_a_circle_touches_any_part_of_a_base_but_not_one_at_its_rim():
    scene = Scene(foe("rim", (31.25, 20)), foe("grazed", (20, 31.2)), foe("middle", (20, 20)))
    assert touched(scene, "circle", (20, 20), (30, 20)) == ["middle", "grazed"]


def test_a_cone_facing_back_spares_its_caster_and_those_beside_it(on):
    scene = on.scene(on.hero("ana", 20), on.foe("ahead", 15), on.foe("beside", 18, 3), on.foe("behind", 22))
    assert touched(scene, "cone", on.point(20), on.point(14)) == ["ahead"]
    assert touched(scene, "cone", on.point(20), on.point(14), spread=120) == ["beside", "ahead"]


def test_a_line_is_one_square_wide_unless_it_says_otherwise():
    scene = Scene(foe("grazed", (20, 12.4)), foe("clear", (25, 7.5)), foe("beyond", (31.25, 10)))
    assert touched(scene, "line", (10, 10), (30, 10)) == ["grazed"]
    assert touched(scene, "line", (10, 10), (30, 10), width=3) == ["grazed", "clear"]


@pytest.mark.parametrize("kind", ["circle", "cone", "line"])
def test_a_template_that_ends_at_a_models_edge_misses_it(on, kind):
    scene = on.scene(on.foe("in", 4), on.foe("out", 5))
    assert touched(scene, kind, on.point(1.5), on.point(4.5)) == ["in"]


def test_a_model_behind_a_wall_is_listed_as_sheltered(on):
    scene = on.scene(on.foe("orc", 10), walls=[on.wall(8.8)])
    answer = scene.ask("touched", kind="circle", points=[on.point(8), on.point(12)])
    assert answer["models"] == [{"model": "orc", "sheltered": True}]


def test_a_template_does_not_find_a_hidden_model_for_a_player(on):
    scene = on.scene(on.hero("ana", 2), on.foe("lurker", 8, hidden=True))
    assert touched(scene, "circle", on.point(8), on.point(12)) == ["lurker"]
    assert touched(scene, "circle", on.point(8), on.point(12), by=scene.player("ana")) == []


def test_a_stroke_is_no_template():
    with pytest.raises(MalformedError, match="kind"):
        touched(Scene(), "stroke", (0, 0), (1, 1))
