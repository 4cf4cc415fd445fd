import pytest
import shapely

from refrega.formats.importing.reader import read_file
from refrega.model.errors import RefregaError
from refrega.model.map import Door
from refrega.rules.board.walls import walls_of
from tests.support.files import said, watabou


def with_door(kind, along=1):
    return read_file(watabou(doors=[{"x": 0, "y": 1, "dir": {"x": along, "y": 0}, "type": kind}]))


def test_the_walls_are_the_floors_outline_and_a_round_room_meets_its_doorway():
    encounter = with_door(0).encounter
    crosses = walls_of(encounter).crosses
    assert (encounter.name, encounter.map.width, encounter.map.height) == ("Salt vault", 9, 5)
    assert not any(crosses((3.5, y), (6.5, y)) for y in (2.05, 2.5, 2.95))
    assert crosses((3.5, 3.5), (4.5, 3.5))
    assert crosses((6.5, 2.5), (7.9, 3.9))
    assert crosses((1.5, 3), (2.5, 3))


@pytest.mark.parametrize(
    ("kind", "doors"),
    [
        (1, [Door()]),
        (2, []),
        (3, []),
        (4, [Door(see_through=True)]),
        (5, [Door(locked=True)]),
        (6, [Door(secret=True)]),
    ],
)
def test_doors(kind, doors):
    assert list(with_door(kind).encounter.doors.values()) == doors


@pytest.mark.parametrize(("along", "x"), [(1, 4), (-1, 5)])
def test_a_door_is_flush_with_the_wall_of_the_room_that_it_leads_from(along, x):
    assert with_door(6, along).encounter.map.walls[-1].points == ((x, 3), (x, 2))


def test_an_unknown_door_is_reported():
    assert "unknown_doors" in said(with_door(77).warnings)


def test_notes_become_pins_and_water_stays_on_the_floor():
    encounter = read_file(watabou()).encounter
    assert encounter.notes == "Nobody came back."
    assert [(pin.at, pin.title, pin.text, pin.shown) for pin in encounter.pins] == [((1.5, 3.5), "1", "A key.", False)]
    assert [(area.kind, area.squares) for area in encounter.map.terrain if area.squares] == [("water_knee", ((1, 1),))]


def test_the_rooms_get_floors_in_rock_and_need_no_picture():
    imported = read_file(watabou())
    ground = imported.encounter.map
    assert (imported.needs, ground.backdrop, ground.picture, ground.missing_picture) == (None, "rock", None, None)
    floors = shapely.union_all([shapely.Polygon(area.points) for area in ground.terrain if area.kind == "floor"])
    assert floors.equals(shapely.Polygon(ground.walls[0].points))


@pytest.mark.parametrize(
    ("rects", "cause"), [([], "no rooms"), ([{"x": x, "y": 0, "w": 1, "h": 1} for x in (0, 999)], "squares across")]
)
def test_what_cannot_be_a_map_is_refused(rects, cause):
    with pytest.raises(RefregaError, match=cause):
        read_file(watabou(rects=rects))
