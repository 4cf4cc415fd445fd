"""Which weapon a reaction is made with, and what bears on one that was kept."""

import pytest

ARMS = [
    {"name": "Bow", "kind": "ranged", "damage": "1"},
    {"name": "Axe", "damage": "2"},
    {"name": "Pike", "kind": "reach", "damage": "3"},
]


def choices(scene):
    return {choice["text"]: choice["id"] for choice in scene.view()["prompts"][0]["choices"]}


def leaving_a_zone(on, weapons, **mover):
    scene = on.scene(on.hero("a", 4, hp=10, **mover), on.foe("e", 5, weapons=weapons))
    scene.do("move", model="a", path=on.path(3, 2, 1))
    return scene


@pytest.mark.parametrize(("weapon", "hp"), [(None, 8), ("Axe", 8), ("Pike", 7)])
def test_an_opportunity_attack_is_made_with_any_weapon_that_is_not_ranged(on, weapon, hp):
    scene = leaving_a_zone(on, ARMS)
    assert list(choices(scene)) == ["Axe", "Pike"]
    scene.answer(choice=choices(scene).get(weapon), rolled=12)
    assert scene["a"].hp == hp


@pytest.mark.parametrize("weapons", [[], ARMS[:1], ARMS[:2], [ARMS[1], ARMS[1]]])
def test_with_one_way_to_strike_the_question_is_yes_or_no(on, weapons):
    assert choices(leaving_a_zone(on, weapons)) == {}


def test_each_weapon_may_strike_the_rider_or_the_mount(on):
    scene = leaving_a_zone(on, ARMS, mount={"hp": 10})
    assert len(choices(scene)) == 4
    scene.answer(choice=choices(scene)["Strike the mount (Pike)"], rolled=12)
    assert (scene["a"].hp, scene["a"].mount.hp) == (10, 7)


def test_a_counter_is_made_with_a_weapon_that_reaches(on):
    scene = on.scene(on.hero("a", 3, hp=10), on.foe("e", 5, weapons=ARMS, counter=True), preset="pool")
    scene.do("attack", model="a", target="e", kind="reach", outcome="miss")
    assert choices(scene) == {}
    scene.answer(rolled=20)
    assert scene["a"].hp == 7


def kept(on, **options):
    """The hero has walked out of an enemy's reach, and the enemy's turn has begun."""
    scene = on.scene(on.hero("a", 4, hp=10), on.foe("e", 5, weapons=ARMS), preset="locations", **options)
    scene.do("move", model="a", path=on.path(3, 2, 1))
    scene.do("end_turn")
    return scene


def test_a_kept_reaction_has_the_range_and_the_cover_of_its_moment(on):
    scene = kept(on, terrain=[on.area("trees", 3)])
    assert choices(scene) == {}
    scene.answer(rolled=11)
    assert ("Needs 12 to hit a" in scene.log(), scene["a"].hp) == (True, 10)


@pytest.mark.parametrize("deed", ["move", "act"])
def test_a_kept_reaction_is_lost_when_the_gm_plays_the_turn_without_it(on, deed):
    fields = {"path": on.path(6)} if deed == "move" else {"action": "spell"}
    scene = kept(on)
    scene.do("face", model="e", facing=on.ahead)
    assert scene.encounter.is_waiting
    assert scene.do(deed, model="e", **fields).legal
    assert (scene.encounter.prompts, scene.encounter.agenda) == ((), ())
