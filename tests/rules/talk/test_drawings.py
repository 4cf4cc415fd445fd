import pytest

from refrega.model.errors import ForbiddenError, MalformedError, TooMuchError
from refrega.model.marks import MAX_DRAWINGS_A_PLAYER
from tests.support.scene import Scene, foe, hero

STROKE = {"kind": "stroke", "points": [[1, 1], [5, 5]]}


@pytest.fixture
def scene():
    return Scene(foe("orc", (30, 10)), hero("ana", (10, 10)), hero("bo", (10, 20)))


def test_everybody_sees_what_a_player_draws_out_of_turn(scene):
    drawn = scene.do("draw", by=scene.player("ana"), kind="label", points=[[3, 4]], text="<b>Trap</b>")
    assert scene.view(scene.player("bo"))["drawings"][drawn.drawing]["text"] == "<b>Trap</b>"


def test_a_player_erases_only_their_own(scene):
    ana, bo = scene.player("ana"), scene.player("bo")
    scene.do("draw", by=ana, **STROKE)
    others = [scene.do("draw", by=bo, **STROKE).drawing, scene.do("draw", **STROKE).drawing]
    for other in others:
        with pytest.raises(ForbiddenError):
            scene.do("erase_drawings", by=ana, drawings=[other])
    scene.do("erase_drawings", by=ana)
    assert list(scene.encounter.drawings) == others


def test_the_gm_erases_anybodys(scene):
    scene.do("draw", by=scene.player("ana"), **STROKE)
    scene.do("erase_drawings")
    assert not scene.encounter.drawings


def test_two_people_may_erase_the_same_drawing(scene):
    ana = scene.player("ana")
    drawn = scene.do("draw", by=ana, **STROKE).drawing
    scene.do("erase_drawings", drawings=[drawn])
    assert scene.do("erase_drawings", by=ana, drawings=[drawn]).legal


def test_one_player_cannot_use_up_all_the_room(scene):
    ana = scene.player("ana")
    for _ in range(MAX_DRAWINGS_A_PLAYER):
        scene.do("draw", by=ana, **STROKE)
    with pytest.raises(TooMuchError):
        scene.do("draw", by=ana, **STROKE)
    assert scene.do("draw", by=scene.player("bo"), **STROKE).legal


@pytest.mark.parametrize(
    ("sketch", "field"),
    [
        ({"kind": "circle", "points": [[1, 1]]}, "points"),
        ({"kind": "cone", "points": [[1, 1], [1, 1]]}, "points"),
        ({"kind": "line", "points": [[1, 1], [2, 2], [3, 3]]}, "points"),
        ({"kind": "label", "points": [[1, 1]], "text": " "}, "text"),
        ({**STROKE, "colour": "url(x)"}, "colour"),
    ],
)
def test_a_malformed_sketch_is_refused_by_its_field(scene, sketch, field):
    with pytest.raises(MalformedError, match=field):
        scene.do("draw", **sketch)
