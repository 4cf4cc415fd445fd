import pytest

from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.model.errors import UnknownError
from tests.support.scene import Scene, hero


def with_stairs(scene, at, **fields):
    assert scene.do("edit_map", exits=[{"id": "stairs", "at": list(at), **fields}]).legal
    return scene


def offered(scene, model, **more):
    offers = scene.ask("offers", model=model, **more)
    return {offer["label"]["text"]: offer for offer in offers if offer["command"]["type"] == "take_exit"}


def test_in_a_fight_a_model_must_stand_on_the_stairs_in_its_turn(on):
    scene = with_stairs(on.scene(on.hero("ana", 4), on.hero("bo", 2), on.foe("orc", 20)), on.point(5))
    assert (offered(scene, "ana"), scene.preview("take_exit", model="ana", exit="stairs").why) == ({}, ["out_of_range"])
    scene.do("move", model="ana", path=on.path(5))
    assert list(offered(scene, "ana")) == ["Go down"]
    assert scene.preview("take_exit", model="ana", exit="stairs").models == ["ana"]
    assert scene.preview("take_exit", model="ana", exit="stairs", together=True).why == ["in_combat"]
    scene.do("pause", paused=True)
    assert scene.preview("take_exit", model="ana", exit="stairs").why == ["paused"]
    scene.do("pause", paused=False)
    scene.do("end_turn")
    assert scene.preview("take_exit", model="ana", exit="stairs").why == ["not_your_turn"]


def test_outside_a_fight_the_friends_who_are_near_and_free_go_along(on):
    models = [on.hero("ana", 10), on.hero("bo", 13), on.hero("far", 19), on.hero("walled", 6), on.hero("held", 12, 2)]
    scene = on.scene(*models, on.hero("host", 14, 2, pc=False), on.foe("orc", 9, 4), walls=[on.wall(7.5)], order=[])
    with_stairs(scene, on.point(9)).do("add_effect", model="held", name="Net", condition="restrained")
    ana = scene.player("ana")
    together = offered(scene, "ana", by=ana)["Go together"]
    assert together["detail"] == "bo"
    assert scene.preview("take_exit", by=ana, model="ana", exit="stairs", together=True).models == ["ana", "bo"]
    assert scene.preview("take_exit", by=ana, model="bo", exit="stairs").why == ["not_yours"]


def test_a_large_company_is_counted_and_not_named(on):
    friends = [on.hero(name, 11 + place) for place, name in enumerate("abcd")]
    scene = with_stairs(on.scene(on.hero("ana", 10), *friends, order=[]), on.point(9))
    assert offered(scene, "ana")["Go together"]["detail"] == "a, b, +2"


def test_a_wall_keeps_a_model_from_stairs_that_are_next_to_it(on):
    scene = with_stairs(on.scene(on.hero("ana", 4), walls=[on.wall(4.5)], order=[]), on.point(5))
    assert offered(scene, "ana") == {}


def test_a_flyer_must_come_down_to_the_stairs(on):
    low, high = (
        on.hero(name, at, fly=9 * on.unit, altitude=up * on.unit) for name, at, up in (("low", 4, 1), ("high", 6, 6))
    )
    scene = with_stairs(on.scene(low, high, order=[]), on.point(5))
    assert scene.preview("take_exit", model="high", exit="stairs").why == ["out_of_range"]
    assert scene.preview("take_exit", model="low", exit="stairs", together=True).models == ["low"]


def test_a_rider_is_on_the_stairs_with_any_part_of_the_mount(on):
    scene = on.scene(on.hero("ana", 4, size="large"), on.foe("orc", 20))
    x, y = on.surface.base(scene["ana"].at, scene.view()["models"]["ana"]["width"]).centre
    assert list(offered(with_stairs(scene, (x + 0.45 * on.unit, y + 0.3 * on.unit), kind="up"), "ana")) == ["Go up"]


def test_a_lock_is_found_by_trying_and_the_gm_can_override_it():
    scene = with_stairs(Scene(hero("ana", (5, 5)), hero("bo", (40, 5)), order=[]), (5, 5), locked=True)
    players = scene.player("ana", "bo")
    assert scene.view(players)["map"]["exits"] == [{"id": "stairs", "at": [5, 5], "kind": "down", "facing": 90}]
    assert offered(scene, "ana", by=players)["Go down"]["reasons"][0]["text"] == "The way is locked"
    assert scene.preview("take_exit", by=players, model="bo", exit="stairs").why == ["out_of_range"]
    assert scene.preview("take_exit", model="ana", exit="stairs", override=True).legal


def test_players_know_no_exit_that_is_hidden_or_unexplored(on):
    scene = on.scene(on.hero("ana", 4), walls=[on.wall(7.5)], order=[], fog=True)
    ana = scene.player("ana")
    ends = {"seen": {}, "trapdoor": {"hidden": True}, "beyond": {"at": on.point(8)}}
    scene.do("edit_map", exits=[{"id": key, "at": on.point(5), **fields} for key, fields in ends.items()])
    assert [way["id"] for way in scene.view(ana)["map"]["exits"]] == ["seen"]
    with pytest.raises(UnknownError):
        scene.do("take_exit", by=ana, model="ana", exit="trapdoor")
    scene.do("set_rules", rules={"fog": False})
    assert [way["id"] for way in scene.view(ana)["map"]["exits"]] == ["seen", "beyond"]


def test_an_exit_keeps_its_place_through_scaling_surfaces_and_export():
    scene = with_stairs(Scene(hero("ana", (1, 1)), surface="grid", size=(20, 20), order=[]), (4.2, 6.9), locked=True)

    def at():
        return scene.encounter.map.exits[0].at

    assert at() == (4.5, 6.5)
    scene.do("scale_map", factor=3)
    assert at() == (13.5, 19.5)
    scene.do("set_surface", surface="table")
    assert at() == (33.75, 48.75)
    scene.do("set_surface", surface="hex_rows")
    assert at() == scene.encounter.map.geometry.snap((13.5, 19.5))
    assert load_encounter(dump_encounter(scene.encounter))[0].map.exits == scene.encounter.map.exits
