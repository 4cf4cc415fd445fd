"""The rules on hexes. Each test is laid out in rows, and is also played in columns, with x and y swapped."""

import heapq
from collections import Counter
from random import Random

import pytest

from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.geometry.hexes import HEX_COLUMNS, HEX_ROWS, PITCH
from refrega.geometry.plane import distance, heading, towards
from refrega.model.errors import MalformedError
from refrega.model.requests import GM
from refrega.rules.core.play import Play
from refrega.rules.movement.face_and_place import Face
from refrega.rules.movement.forced import push
from refrega.rules.paths.judge import judge_path
from refrega.rules.spots.search import spots_beside
from refrega.rules.spots.standing import can_stand
from tests.support.positions import box, provokers, table, tries, walks, wall
from tests.support.scene import foe, hero


class Board:
    def __init__(self, grid):
        self.grid, self.east = grid, 0 if grid is HEX_ROWS else 90

    def __call__(self, along, row=6):
        """A hex, counted along a row."""
        return self.grid.turned(HEX_ROWS.numbered(along, row))

    def line(self, first, last, row=6):
        return [self(along, row) for along in range(first, last + 1)]

    def scene(self, *models, **setup):
        return table(*models, **{"surface": self.grid.cell_shape, "size": (24, 24), **setup})

    def wall(self, *points):
        return wall(*map(self.grid.turned, points))


@pytest.fixture(params=[HEX_ROWS, HEX_COLUMNS], ids=["rows", "columns"])
def at(request):
    return Board(request.param)


@pytest.mark.parametrize("preset", ["skirmish", "pool", "pace", "locations"])
def test_a_hex_costs_what_a_square_does(at, preset):
    marsh = {"kind": "difficult", "squares": [at(4)]}
    hexes = at.scene(hero("a", at(2)), terrain=[marsh], preset=preset, diagonals="exact")
    squares = table(hero("a", (2, 6)), surface="grid", terrain=[marsh | {"squares": [[4, 6]]}], preset=preset)
    first, second = walks(hexes, *at.line(3, 5)), walks(squares, (3, 6), (4, 6), (5, 6))
    assert (first.why, first.cost, first.left) == (second.why, second.cost, second.left)
    assert first.cost == 4


def test_any_point_stands_for_its_hex(at):
    def off(point):
        return point[0] + 0.3, point[1] - 0.2

    scene = at.scene(hero("a", off(at(2))), terrain=[{"kind": "difficult", "squares": [off(at(3))]}], order=[])
    assert scene.encounter.map.terrain[0].squares == (at(3),)
    for command, fields, end in [
        ("move", {"path": [off(at(3))]}, at(3)),
        ("move", {"to": off(at(6, 9)), "via": [off(at(3, 8))]}, at(6, 9)),
        ("place", {"at": off(at(5))}, at(5)),
        ("force", {"to": off(at(8))}, at(8)),
        ("edit_model", {"fields": {"at": off(at(2))}}, at(2)),
    ]:
        assert scene.do(command, model="a", **fields).legal
        assert scene["a"].at == end
    assert scene.do("move_group", models=["a"], offset=at.grid.turned((2.1, 0.1))).legal
    assert scene["a"].at == at(4)
    assert load_encounter(dump_encounter(scene.encounter)) == (scene.encounter, [])


def test_squares_are_still_listed_by_whole_numbers():
    with pytest.raises(MalformedError, match="whole numbers"):
        table(surface="grid", terrain=[{"squares": [[1.5, 2]]}])


def test_a_skipped_hex_or_a_switch_in_combat_is_refused_and_changes_nothing(at):
    scene = at.scene(hero("a", at(2)))
    before = scene.encounter
    skip, switch = walks(scene, at(3), at(5)), scene.do("set_surface", surface="grid", override=True)
    assert [ruling.reasons[0]["text"] for ruling in (skip, switch)] == [
        "Each step must go to a neighbouring square or hex",
        "This can only be changed outside combat",
    ]
    assert not skip.can_override
    assert scene.encounter is before


def test_reach_is_rings_of_hexes_that_end_at_the_edge(at):
    scene = at.scene(hero("a", at(8), speed=2), hero("b", at(0, 0), speed=1))
    assert Counter(cost for *_, cost in scene.ask("reach", model="a")["squares"]) == {0: 1, 1: 6, 2: 12}
    assert {(x, y) for x, y, _ in scene.ask("reach", model="b")["squares"]} == {at(0, 0), at(1, 0), at(0, 1)}


def test_zones_charges_and_flanks(at):
    def scene(facing):
        return at.scene(hero("a", at(2)), foe("b", at(8), facing=at.east + facing))

    assert tries(scene(180), *at.line(3, 5)).legal
    assert tries(scene(180), *at.line(3, 6)).why == ["zone"]
    hits = [tries(scene(facing), *at.line(3, 7)).noted for facing in (180, 120, 60, 0)]
    assert hits == [["direct"], ["direct"], ["flank"], ["rear"]]
    assert len(scene(180).ask("approaches", model="a", target="b")["squares"]) == 3


def test_a_model_squeezes_between_two_zones(at):
    def through(apart):
        scene = at.scene(hero("a", at(7, 3)), foe("b", at(5)), foe("c", at(6 + apart)))
        return tries(scene, *(at(7, row) for row in range(4, 10)))

    assert through(4).legal
    assert "squeeze" in through(4).noted
    assert "zone" in through(2).why


def test_leaving_reach_provokes(at):
    scene = at.scene(hero("a", at(4)), foe("b", at(5)), zones=False, leaving_reach=True)
    assert provokers(tries(scene, at(4, 7))) == []
    assert provokers(tries(scene, at(3))) == ["b"]


def test_a_wall_that_ignores_the_grid_lets_only_a_small_model_through_its_gap(at):
    y = HEX_ROWS.numbered(0, 6)[1]
    walls = [at.wall((6.1, 0), (6.2, y - 0.3)), at.wall((6.2, y + 0.3), (5.9, 24))]
    small, large = (at.scene(hero("a", at(3), size=size), walls=walls) for size in ("medium", "large"))
    assert small.preview("move", model="a", to=at(8)).cost == 5
    assert tries(large, *at.line(4, 8)).why == ["wall"]
    assert "no_route" in large.preview("move", model="a", to=at(8)).why


def test_a_drop_a_trap_and_a_push(at):
    terrain = [
        {"kind": "level", "level": 1, "squares": at.line(1, 3)},
        {"kind": "difficult", "squares": [at(6, 9)], "hidden": True},
    ]
    scene = at.scene(hero("a", at(2)), hero("b", at(4, 9)), terrain=terrain, order=[])
    assert tries(scene, at(3), at(4)).noted == ["check"]
    assert walks(scene, *at.line(5, 8, 9), model="b", by=scene.player("b")).outcome == "stopped"
    assert scene["b"].at == at(6, 9)
    scene.do("force", model="b", to=at(40, 9))
    assert scene["b"].at == at(22, 9)


@pytest.mark.parametrize(("depth", "is_seen"), [(1, True), (2, False)])
def test_two_hexes_of_trees_hide(at, depth, is_seen):
    trees = {"kind": "trees", "squares": [at(5 + deep, row) for deep in range(depth) for row in range(13)]}
    scene = at.scene(hero("a", at(2), facing=at.east), foe("b", at(9)), terrain=[trees], fog=True)
    view = scene.view(scene.player("a"))
    assert ("b" in view["models"]) == is_seen
    known = {tuple(cell) for area in view["map"]["terrain"] for cell in area["squares"]}
    assert {at(5)} <= known <= set(trees["squares"])


def test_a_line_along_a_border_has_cover_only_from_both_sides(at):
    def notes(*hexes):
        scene = at.scene(
            hero("a", at(4, 4)), foe("b", at(4, 8)), terrain=[{"kind": "obstacle", "squares": hexes}], preset="pace"
        )
        return scene.preview("attack", model="a", target="b", kind="ranged").noted

    assert "partial_cover" in notes(at(3, 5), at(4, 5))
    assert "partial_cover" not in notes(at(3, 5)) + notes(at(4, 5))


def test_a_template_touches_any_hex_of_a_model(at):
    scene = at.scene(hero("a", at(6)), hero("b", at(7)), foe("c", at(1), size="huge"))
    touched = scene.ask("touched", kind="circle", points=[at(4), at(6)])["models"]
    assert [each["model"] for each in touched] == ["a", "c"]
    assert scene.ask("measure", from_model="c", to_model="a")["gap"] == 3


def test_painting_lays_whole_hexes(at):
    scene = at.scene(order=[])
    for stroke in ([at(2), at(4)], [at(5)]):
        scene.do("paint", stroke=stroke, width=0.9)
    scene.do("erase", stroke=[at(3)], width=0.9)
    assert [area.squares for area in scene.encounter.map.terrain] == [(at(2), at(4), at(5))]
    scene.do("resize_map", width=30, height=30, shift=at.grid.turned((1, 2 * PITCH)))
    assert scene.encounter.map.terrain[0].squares == (at(3, 8), at(5, 8), at(6, 8))


def test_scaling_puts_the_marked_point_on_a_centre(at):
    scene = at.scene(lights=[{"at": [3.3, 4.1], "range": 1}], order=[])
    scene.do("scale_map", factor=1.3, corner=[3.3, 4.1])
    mark = scene.encounter.map.lights[0].at
    assert mark == pytest.approx(at.grid.cell_at(mark), abs=1e-5)


@pytest.mark.parametrize(("snaps", "turn"), [(True, 60), (False, 40)])
def test_facing_snaps_to_the_six_sides(at, snaps, turn):
    scene = at.scene(hero("a", at(2)), hex_facing=snaps)
    scene.do("face", model="a", facing=at.east + 40)
    assert scene["a"].facing == at.east + turn


def test_a_table_goes_from_every_surface_to_every_other():
    sizes = ["medium", "large", "huge", "gargantuan", "medium"]
    models = [hero(f"m{number}", (4 * number, 0), size=size, speed=6) for number, size in enumerate(sizes)]
    marsh = {"kind": "difficult", "squares": [[x, y] for x in range(8, 12) for y in range(8, 12)]}
    scene = table(*models, surface="grid", size=(20, 20), terrain=[marsh], order=[])
    rows, columns = "hex_rows", "hex_columns"
    for surface in (rows, columns, "table", rows, "grid", columns, rows, "table", columns, "grid", "table", "grid"):
        assert scene.do("set_surface", surface=surface).legal
        encounter = scene.encounter
        assert (encounter.map.width, scene["m0"].speed) == (20 * encounter.map.square, 6 * encounter.map.square)
        for model in encounter.models.values():
            assert model.at == encounter.map.geometry.snap(model.at)
            assert can_stand(encounter, model, model.at)
    assert sorted(scene.encounter.map.terrain[0].points) == [(8, 8), (8, 12), (12, 8), (12, 12)]


def skirmish(random, grid, sizes, spread=4):
    """A crowd round the middle hex, among walls and areas that ignore the grid."""
    middle = grid.cell_at((12, 12))

    def point():
        return towards(middle, random.uniform(0, 360), random.uniform(0, spread))

    spots = random.sample(grid.cells_in_box((12 - spread, 12 - spread, 12 + spread, 12 + spread)), 4)
    models = [
        kind(key, spot, size=random.choice(sizes), facing=random.choice(grid.sides), speed=3)
        for key, spot, kind in zip("abcd", spots, (hero, foe, foe, hero), strict=True)
    ]
    terrain = [box(kind, x, y, x + 2, y + 1.5) for kind in ("difficult", "impassable", "trees") for x, y in [point()]]
    return middle, models, [wall(point(), point())], terrain


def gist(ruling):
    return ruling.cost, [
        sorted((one["code"], one.get("by") or "") for one in ruling[part]) for part in ("reasons", "notes")
    ]


@pytest.mark.parametrize(("degrees", "sizes"), [(60, ["medium", "medium", "huge"]), (120, ["medium", "large"])])
def test_turning_the_table_changes_no_ruling(at, degrees, sizes):
    """Three hexes make a triangle, which is itself again only after 120 degrees."""
    random, met, grid = Random(degrees), Counter(), at.grid
    for _ in range(16):
        middle, models, walls, terrain = skirmish(random, grid, sizes)
        goal = random.choice(grid.neighbours(random.choice(models[1:])["at"]))
        path = list(grid.straight(models[0]["at"], goal))[1:]
        width = 2 if models[0]["size"] == "large" else 1

        def turned(point, by, width=1, middle=middle):
            centre = grid.base(point, width).centre
            moved = towards(middle, heading(middle, centre) + by, distance(middle, centre))
            return moved if width == 1 else grid.spot(moved, width)

        answers = []
        for by in (0, degrees):
            scene = at.scene(
                *(
                    one | {"at": turned(one["at"], by, 1 + (one["size"] == "large")), "facing": one["facing"] + by}
                    for one in models
                ),
                walls=[one | {"points": [turned(point, by) for point in one["points"]]} for one in walls],
                terrain=[one | {"points": [turned(point, by) for point in one["points"]]} for one in terrain],
            )
            move = tries(scene, *(turned(step, by, width) for step in path))
            shot = scene.preview("attack", model="a", target="b", kind="ranged")
            reach = sorted(cost for *_, cost in scene.ask("reach", model="a")["squares"])
            answers.append((gist(move), gist(shot), reach))
        assert answers[0] == answers[1], (models, walls, terrain, path)
        met.update(move.why + move.noted + shot.noted)
    assert {"wall", "zone", "base", "too_far", "direct", "partial_cover"} <= met.keys()


@pytest.mark.parametrize("preset", ["pool", "pace", "locations"])
def test_routes_and_reach_equal_brute_force(at, preset):
    """Brute force knows only the judge's verdict on whole paths. A path that may not stop yet may still go on."""
    random = Random(preset)
    for size in ("medium", "large", "huge"):
        _, models, walls, terrain = skirmish(random, at.grid, [size])
        scene = at.scene(*models, walls=walls, terrain=terrain, preset=preset)
        mover, best, seen = scene["a"], {}, set()
        queue = [(0.0, (mover.at,), True)]
        while queue:
            cost, path, may_stop = heapq.heappop(queue)
            if path[-1] in seen:
                continue
            seen.add(path[-1])
            best |= {path[-1]: cost} if may_stop else {}
            for step in set(at.grid.neighbours(path[-1])) - seen:
                verdict = judge_path(scene.encounter, mover, (*path, step))
                if all(reason.key == "base.stop" for reason in verdict.reasons):
                    heapq.heappush(queue, (verdict.cost, (*path, step), verdict.legal))
        assert {(x, y): cost for x, y, cost in scene.ask("reach", model="a")["squares"]} == best
        for goal in random.sample(sorted(best), min(len(best), 12)):
            route = scene.preview("move", model="a", to=goal)
            assert (route.why, route.cost) == ([], best[goal])


def test_a_door_on_a_border_is_worked_from_the_hex_beside_it(at):
    door = wall(*set(at.grid.outline(at(5))) & set(at.grid.outline(at(6))), id="d", kind="door")
    scene = at.scene(hero("a", at(4)), hero("b", at(5)), walls=[door], order=[])
    assert tries(scene, at(6), model="b").why == ["wall"]
    assert scene.do("door", door="d", open=True, model="a").why == ["out_of_range"]
    assert all(scene.do("door", door="d", open=state, model="b").legal for state in (True, False, True))
    assert tries(scene, at(6), model="b").cost == 1


@pytest.mark.parametrize(("size", "count"), [("medium", 6), ("large", 9), ("huge", 12), ("gargantuan", 15)])
def test_spots_beside_a_model_ring_it_and_a_push_counts_hexes(at, size, count):
    scene = at.scene(hero("a", at(2)), foe("b", at(9, 9), size=size), order=[])
    assert len(spots_beside(scene.encounter, scene["a"], scene["b"])) == count
    play = Play(scene.referee.ruleset, scene.encounter, scene.encounter, Face(model="b", facing=0), GM, Random(0))
    push(play, "b", at(3, 3), 3)
    assert at.grid.fewest_steps(play.model("b").at, at(9, 9))[0] == 3


def test_a_crowd_gathers_hex_to_hex_and_on_the_map(at):
    scene = at.scene(order=[])
    scene.do("add_models", squads=[{"fields": {}, "count": 7}], at=at(8))
    assert {model.at for model in scene.encounter.models.values()} == {at(8), *at.grid.neighbours(at(8))}
    for corner in ([0, 0], [24, 24]):
        scene.do("add_models", squads=[{"fields": {"size": size}, "count": 2} for size in ("large", "huge")], at=corner)
    assert all(can_stand(scene.encounter, model, model.at) for model in scene.encounter.models.values())


def test_abilities_count_their_range_in_hexes_and_land_on_one(at):
    ray = {"name": "Ray", "target": {"range": 3}, "damage": "1"}
    blink = {"name": "Blink", "teleport": True, "target": {"shape": "self", "range": 4}}
    models = hero("a", at(2), abilities=[ray, blink]), foe("b", at(5)), foe("c", at(5, 7))
    scene = at.scene(*models, preset="pace")
    assert [scene.preview("use", model="a", ability="Ray", targets=[key]).why for key in "bc"] == [[], ["out_of_range"]]
    assert scene.do("use", model="a", ability="Blink", at=[part + 0.2 for part in at(3, 8)]).legal
    assert scene["a"].at == at(3, 8)


def test_a_cone_catches_the_hexes_ahead_and_none_behind_a_wall(at):
    breath = {"name": "Breath", "target": {"shape": "cone", "size": 4}, "damage": "1"}
    spots = {"near": at(7), "far": at(10), "wide": at(9, 7), "beyond": at(12), "aside": at(5, 8), "behind": at(5)}
    models = hero("a", at(6), abilities=[breath]), *(foe(key, spot) for key, spot in spots.items())

    def caught(**setup):
        ruling = at.scene(*models, preset="pace", **setup).preview("use", model="a", ability="Breath", at=at(9))
        return {one["model"] for one in ruling.aim["caught"]}

    assert caught() == {"near", "far", "wide"}
    x = HEX_ROWS.numbered(8, 6)[0] + 0.2
    assert caught(walls=[at.wall((x, 0), (x, 24))]) == {"near"}
