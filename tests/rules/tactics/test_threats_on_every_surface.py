"""Walls, doors, shots and abilities in the threat view. Lengths are in squares, along one straight line of cells."""

import pytest
import shapely

from refrega.model.map import SURFACES
from tests.support.lane import Lane


class Approach(Lane):
    """The enemy stands at 2 and walks 4. A wall may cross the whole map between 4 and 5, with a door in it."""

    def scene(self, wall=None, door=None, preset="pace", **enemy):
        ends = [self.point(4.7, aside) for aside in (-7, -1.5, 1.5, 17)]
        walls = [{"points": ends, "kind": wall}] if wall else []
        if door is not None:
            walls = [{"points": ends[:2]}, {"points": ends[2:]}, {"points": ends[1:3], "kind": "door", **door}]
        models = self.hero("a", 22), self.foe("e", 2, speed=4 * self.unit, **enemy)
        return super().scene(*models, preset=preset, walls=walls)

    def covers(self, ground, along):
        spot = shapely.Point(self.at(along))
        if "squares" in ground:
            return any(spot.distance(shapely.Point(square)) < 0.01 for square in ground["squares"])
        return sum(shapely.Polygon(ring).contains(spot) for ring in ground["outline"]) % 2 == 1

    def danger(self, scene, along, **fields):
        """What the picture shows there, which the warnings must agree with."""
        picture = scene.ask("threats", model="a", **fields)
        found = "blow" if self.covers(picture, along) else "shot" if self.covers(picture["shots"], along) else None
        warnings = scene.ask("threatened", model="a", at=self.at(along), **fields)["warnings"]
        said = warnings[0]["text"] if warnings else ""
        assert ("blow" if "next turn" in said else "shot" if "from afar" in said else None) == found
        return found


@pytest.fixture(params=SURFACES)
def lane(request):
    return Approach(request.param)


@pytest.mark.parametrize("preset", ["pace", "skirmish"])
def test_no_blow_reaches_through_a_wall(lane, preset):
    spear = [{"kind": "reach", "reach": 3 * lane.unit}]
    assert lane.danger(lane.scene(preset=preset, weapons=spear), 6) == "blow"
    assert lane.danger(lane.scene("wall", preset=preset, weapons=spear), 6) is None


@pytest.mark.parametrize("preset", ["pace", "skirmish"])
def test_an_enemy_opens_a_door_and_only_the_gm_knows_that_it_is_locked(lane, preset):
    assert lane.danger(lane.scene(door={}, preset=preset), 6) == "blow"
    locked = lane.scene(door={"locked": True}, preset=preset)
    assert lane.danger(locked, 6) is None
    assert lane.danger(locked, 6, by=locked.player("a")) == "blow"


def test_a_shot_carries_its_range_beyond_the_move_through_windows_and_not_walls(lane):
    bow = [{"kind": "ranged", "range": 6 * lane.unit}]
    assert [lane.danger(lane.scene(weapons=bow), along) for along in (12, 14)] == ["shot", None]
    assert [lane.danger(lane.scene(wall, weapons=bow), 8) for wall in ("window", "wall")] == ["shot", None]


def test_an_ability_counts_while_it_has_a_use_left_and_is_secret_from_players(lane):
    burst = {"name": "Burst", "damage": "1d6", "cost": {"uses": 1}}
    burst["target"] = {"shape": "circle", "range": 6 * lane.unit, "size": 2 * lane.unit}
    scene = lane.scene(abilities=[burst])
    assert [lane.danger(scene, along) for along in (14, 17)] == ["shot", None]
    assert lane.danger(scene, 14, by=scene.player("a")) is None
    assert lane.danger(lane.scene(abilities=[burst], used={"Burst": 1}), 14) is None


BOLT = {"name": "Bolt", "damage": "1", "target": {"range": 100}}
DEEDS = {"attack": {"target": "a"}, "use": {"ability": "Bolt", "targets": ["a"]}}


@pytest.mark.parametrize("deed", DEEDS)
def test_a_player_goes_by_the_range_that_an_enemy_has_shown(lane, deed):
    models = lane.hero("a", 10), lane.foe("e", 2, weapons=[{"kind": "ranged"}], abilities=[BOLT])
    scene = Lane.scene(lane, *models, preset="d20", usual_speed=4)
    ana = scene.player("a")
    assert lane.danger(scene, 10, by=ana) is None
    scene.do("end_turn")
    assert scene.do(deed, model="e", **DEEDS[deed]).legal
    assert [lane.danger(scene, along, by=ana) for along in (10, 14, 16)] == ["shot", "shot", None]
    assert lane.danger(scene, 16) == "shot"


def test_a_shot_that_a_side_did_not_see_shows_it_nothing(lane):
    models = lane.foe("e", 2, weapons=[{"kind": "ranged"}]), lane.foe("n", 8, side="others"), lane.hero("a", 22)
    scene = Lane.scene(lane, *models, preset="pace", walls=[lane.wall(15)], fog=True)
    assert scene.do("attack", model="e", target="n").legal
    assert scene["e"].shown_range == {}
