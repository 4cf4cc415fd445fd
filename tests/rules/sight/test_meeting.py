"""What the players learn of the monsters that they have not met: nothing."""

from refrega.model.requests import GM
from tests.support.club import Club, do
from tests.support.scene import Scene, foe, hero

WALL = {"points": [[30, 0], [30, 60]]}


def names(scene, reader):
    return {key: model["name"] for key, model in scene.view(reader)["models"].items() if key != "ana"}


def test_monsters_are_numbered_in_the_order_in_which_they_are_met():
    goblins = [foe(f"g{n}", (50, 8 * n), name=f"Goblin {n}") for n in range(1, 7)]
    scene = Scene(hero("ana", (10, 30)), *goblins, walls=[WALL], fog=True, order=[])
    ana = scene.player("ana")
    scene.do("place", model="g6", at=[20, 30])
    assert names(scene, ana) == {"g6": "Goblin 1"}
    scene.do("place", model="g6", at=[60, 30])
    scene.do("place", model="g4", at=[20, 30])
    scene.do("place", model="g6", at=[25, 35])
    assert names(scene, ana) == {"g6": "Goblin 1", "g4": "Goblin 2"}
    assert sorted(names(scene, GM).values()) == [goblin["name"] for goblin in goblins]
    assert not any("Goblin 6" in line or "Goblin 4" in line for line in scene.log(ana))


def test_a_fight_begins_with_those_who_were_met_or_lie_in_wait():
    others = foe("seen", (20, 30)), foe("lurker", (20, 35), hidden=True), foe("far", (50, 30))
    scene = Scene(hero("ana", (10, 30)), *others, walls=[WALL], fog=True, order=[])
    assert scene.view()["fog"]["unmet"] == ["far"]
    assert scene.view(scene.player("ana"))["fog"]["unmet"] == []
    scene.do("start_combat")
    assert sorted(scene.encounter.combat.order) == ["ana", "lurker", "seen"]


def test_initiative_that_is_rolled_in_the_setup_is_told_when_the_fight_begins():
    scene = Scene(hero("ana", (10, 30)), foe("orc", (20, 30)), order=[])
    ana = scene.player("ana")
    places = scene.do("roll_initiative", places=[{"models": ["ana"]}, {"models": ["orc"]}]).places
    assert (len(scene.log()), scene.log(ana)) == (2, [])
    scene.do("start_combat", places=places)
    [total] = [place["initiative"] for place in places if place["models"] == ["ana"]]
    assert [line for line in scene.log(ana) if "initiative" in line] == [f"ana has initiative {total:g}"]


def test_a_side_that_gets_a_player_again_looks_afresh_and_so_it_does_after_an_undo(tmp_path):
    club = Club(tmp_path)
    models = [foe("wolf", (10, 30), side="beasts", facing=0), foe("one", (20, 30)), foe("two", (50, 30))]
    table = club.create(
        {"rules": {"fog": True}, "map": {"width": 100, "height": 60, "walls": [WALL]}, "models": models}
    )
    player = club.seat(table, "Ana")

    def known():
        view = table.view(player, "en")
        return sorted(view["models"]), view["fog"]["last_seen"]

    do(table, "assign", model="wolf", seat=player.seat)
    do(table, "assign", model="wolf")
    do(table, "place", model="one", at=[50, 10])
    do(table, "place", model="two", at=[20, 35])
    do(table, "assign", model="wolf", seat=player.seat)
    assert known() == (["two", "wolf"], {})
    do(table, "undo")
    assert known() == (["wolf"], {})
    club.stop()
