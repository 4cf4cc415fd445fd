import pytest

from refrega.formats.importing.floor_report import found_on, warnings_on
from refrega.formats.importing.reader import read_file
from refrega.model.errors import MalformedError, TooMuchError
from refrega.table.check_file import report
from tests.support.files import foundry, said

LEVELS = [
    {"_id": "hall", "name": "Hall", "elevation": {"bottom": 0, "top": 10}, "background": {"src": "a/hall.webp"}},
    {"_id": "attic", "name": "Attic", "elevation": {"bottom": 10, "top": 20}, "background": {"src": "a/attic.webp"}},
    {"_id": "vault", "name": "Vault", "elevation": {"bottom": -10, "top": 0}},
]
# The module writes its numbers in quotes.
MODULE = {"levels": {"sceneLevels": [["10", "19", "Attic"], ["0", "9", "Hall"], ["-10", "-1", "Vault"]]}}


def wall(y, **fields):
    return {"c": [100, y, 400, y], **fields}


def box(x, y, width=100, height=100):
    return {"type": "rectangle", "x": x, "y": y, "width": width, "height": height}


def region(shape, kind, system=None, **fields):
    return {"shapes": [shape], "behaviors": [{"type": kind, "system": system or {}}], **fields}


def floors(**fields):
    return {floor.encounter.name: floor.encounter for floor in read_file(foundry(**fields)).floors}


def ways(found):
    """Each way as its ends, whatever its id."""
    ends = {}
    for name, floor in sorted(found.items()):
        for way in floor.map.exits:
            ends.setdefault(way.id, []).append((name, way.kind, way.at, *(["hidden"] if way.hidden else [])))
    return sorted(ends.values())


def test_each_level_gets_what_is_on_it_and_what_names_no_level():
    found = floors(
        levels=LEVELS,
        initialLevel="attic",
        walls=[wall(100, levels=["hall"]), wall(200, levels=["hall", "vault"]), wall(300, levels=[])],
        lights=[{"x": 50, "y": 50, "config": {"dim": 10}, "levels": ["vault"]}],
        tokens=[{"name": "Bat", "x": 0, "y": 0, "level": "attic"}, {"name": "Rat", "x": 0, "y": 0, "elevation": -10}],
    )
    assert list(found) == ["Attic", "Vault", "Hall"]
    assert [len(floor.map.walls) for floor in found.values()] == [1, 2, 3]
    assert [len(floor.map.lights) for floor in found.values()] == [0, 1, 0]
    assert [[model.name for model in floor.models.values()] for floor in found.values()] == [["Bat"], ["Rat"], []]


def test_the_module_tells_levels_by_height():
    def high(y, bottom, top):
        return wall(y, flags={"wall-height": {"bottom": bottom, "top": top}})

    lamp = {"x": 50, "y": 50, "config": {"dim": 10}, "elevation": 10, "flags": {"levels": {"rangeTop": "Infinity"}}}
    found = floors(flags=MODULE, walls=[high(100, 0, 10), high(200, None, 9), wall(300)], lights=[lamp])
    assert {name: (len(floor.map.walls), len(floor.map.lights)) for name, floor in found.items()} == {
        "Hall": (3, 0),
        "Vault": (2, 0),
        "Attic": (1, 1),
    }
    assert next(iter(found)) == "Hall"


@pytest.mark.parametrize(
    "fields",
    [
        {"levels": LEVELS, "regions": [region(box(200, 100), "changeLevel", levels=["attic", "hall"])]},
        {
            "levels": LEVELS,
            "regions": [
                region({"points": [200, 100, 300, 100, 300, 200, 200, 200]}, "changeLevel", levels=["attic", "hall"]),
                region(box(5000, 100), "changeLevel"),
            ],
        },
        {
            "flags": MODULE,
            "regions": [
                region(
                    {"type": "ellipse", "x": 250, "y": 150, "radiusX": 40, "radiusY": 20},
                    "executeScript",
                    {"source": "CONFIG.Levels.handlers.RegionHandler.stair(region,event);"},
                    elevation={"bottom": 0, "top": 10},
                )
            ],
        },
        {
            "flags": MODULE,
            "drawings": [{**box(200, 100), "flags": {"levels": {"drawingMode": 2, "rangeBottom": 0, "rangeTop": 9}}}],
        },
    ],
)
def test_stairs_link_two_levels_however_they_were_made(fields):
    assert ways(floors(**fields)) == [[("Attic", "down", (2.5, 6.5)), ("Hall", "up", (2.5, 6.5))]]


def test_a_stairwell_through_all_levels_has_its_flights_side_by_side():
    assert ways(floors(levels=LEVELS, regions=[region(box(200, 100, width=200), "changeLevel")])) == [
        [("Attic", "down", (3.5, 6.5)), ("Hall", "up", (3.5, 6.5))],
        [("Hall", "down", (2.5, 6.5)), ("Vault", "up", (2.5, 6.5))],
    ]


def feet_of_stairs(*shapes, **behaviour):
    stairs = {"shapes": shapes, "behaviors": [{"type": "changeLevel", **behaviour}], "levels": ["hall", "attic"]}
    found = floors(levels=LEVELS, regions=[stairs], width=2000)
    return [(way.at, way.hidden) for way in found["Hall"].map.exits]


def test_each_separate_part_of_a_region_is_a_stair():
    filled_in = [box(800, 100), {**box(750, 50, 200, 200), "hole": True}]
    assert feet_of_stairs(box(0, 0, 50), box(50, 0, 50), box(400, 100), *filled_in) == [
        ((0.5, 7.5), False),
        ((4.5, 6.5), False),
    ]


def test_a_drop_all_round_a_house_is_no_stair():
    assert feet_of_stairs(box(0, 0, 2000, 800), {**box(200, 200, 400, 400), "hole": True}, box(300, 300)) == [
        ((3.5, 4.5), False)
    ]


def test_a_rectangle_turns_about_its_anchor_or_else_its_centre():
    turned = {**box(300, 300, 300), "rotation": 90}
    assert feet_of_stairs(turned) == [((4.5, 4.5), False)]
    assert feet_of_stairs({**turned, "anchorX": 0, "anchorY": 0}) == [((2.5, 3.5), False)]


def test_a_stair_that_is_switched_off_is_hidden():
    assert feet_of_stairs(box(0, 0), disabled=True) == [((0.5, 7.5), True)]


def test_the_largest_tile_on_a_floor_is_its_picture_and_lies_where_it_did():
    def tile(name, bottom, side):
        return {**box(100, 200, side, side), "img": name, "flags": {"levels": {"rangeBottom": bottom}}}

    tiles = [tile("rug.webp", 10, 100), tile("attic.webp", 10, 300), tile("roof.webp", 20, 400)]
    attic = read_file(foundry(flags=MODULE, tiles=tiles)).floors[-1]
    frame = attic.encounter.map.missing_picture
    assert "attic.webp" in said(attic.warnings)["no_picture"]
    assert (frame.x, frame.y, frame.width, frame.height) == (1, 3, 3, 3)


def test_teleports_link_their_two_spots_and_one_way_hides_its_far_end():
    def pad(key, x, level, goal):
        system = {"destination": f"Scene.s.Region.{goal}"}
        return region(box(x, 0), "teleportToken", system, _id=key, levels=[level])

    pads = [pad("a", 0, "hall", "b"), pad("b", 100, "attic", "a"), pad("c", 200, "hall", "d")]
    assert ways(floors(levels=LEVELS, regions=[*pads, pad("d", 300, "vault", "elsewhere")])) == [
        [("Attic", "down", (1.5, 7.5)), ("Hall", "up", (0.5, 7.5))],
        [("Hall", "down", (2.5, 7.5)), ("Vault", "up", (3.5, 7.5), "hidden")],
    ]


def test_one_report_covers_all_levels():
    stairs = region(box(200, 100), "changeLevel", levels=["attic", "hall"])
    scene = foundry(levels=LEVELS, regions=[stairs, {}], walls=[wall(100, dir=1), wall(200, dir=0.0)])
    found = read_file(scene).floors
    told = said(warnings_on(found))
    assert "“hall.webp”" in told["no_picture"]
    assert told["level_picture"] == "“Attic” will ask for its picture, “attic.webp”, when you open it."
    assert "“Vault”" in told["level_unlinked"]
    assert (told["one_way_walls"][-2:], told["scene_extras"][-2:], "levels" in told) == ("3.", "1.", False)
    counts = {line.params["things"]: line.params["count"] for line in found_on(found)[1:]}
    assert counts == {"Scenes": 3, "Walls": 6, "Stairs and exits": 2}
    assert "  Scenes: 3" in report(scene, "")


def test_one_level_is_one_map_and_too_many_or_odd_ones_are_refused():
    assert floors(levels=LEVELS[:1]) == {}
    with pytest.raises(TooMuchError):
        floors(levels=[{}] * 31)
    with pytest.raises(MalformedError) as error:
        floors(levels=[{}, {"elevation": {"bottom": "low"}}])
    assert "levels[1].elevation.bottom" in str(error.value)
