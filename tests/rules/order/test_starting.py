import pytest

from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


def ambush(**rules):
    return Scene(
        hero("keen", (10, 10), stats={"perception": 4}),
        hero("dull", (10, 30)),
        foe("orc", (80, 10), stats={"stealth": 2}),
        foe("imp", (80, 30), stats={"stealth": 5}),
        order=[],
        **rules,
    )


@pytest.mark.parametrize(("orc", "surprised"), [(5, []), (6, ["dull"]), (9, ["dull"]), (10, ["keen", "dull"])])
def test_a_model_is_surprised_when_it_notices_no_hider(orc, surprised):
    ruling = ambush().do("roll_surprise", hiders=["orc", "imp"], totals={"orc": orc, "imp": 20})
    assert ruling.surprised == surprised


def test_one_enemy_in_the_open_gives_the_ambush_away():
    scene = ambush()
    assert scene.do("roll_surprise", hiders=["imp"], totals={"imp": 20}).surprised == []
    assert scene.do("roll_surprise", hiders=["imp"], totals={"imp": 20}, among=["dull", "imp"]).surprised == ["dull"]


def test_stealth_is_rolled_in_secret_with_the_tables_dice():
    scene = ambush(tests="flat")
    ana, before = scene.player("dull"), scene.encounter
    scene.random = LoadedDice(9, 12)
    ruling = scene.do("roll_surprise", hiders=["orc", "imp"])
    assert (ruling.stealth, ruling.perception["keen"], ruling.surprised) == ({"orc": 11, "imp": 17}, 14, ["dull"])
    assert scene.encounter == before
    assert scene.log(ana) == []


def test_the_surprised_neither_move_nor_act_until_their_first_turn_ends():
    scene = ambush()
    scene.do("start_combat", places=[{"models": ["dull"]}, {"models": ["orc"]}], surprised=["dull"])
    assert scene.preview("move", model="dull", path=[[12, 30]]).why == ["surprised"]
    assert scene.preview("attack", model="dull", target="orc").why == ["surprised"]
    scene.do("end_turn")
    assert not scene["dull"].surprised


def test_initiative_goes_highest_first_and_ties_to_dexterity():
    scene = Scene(
        hero("slow", (10, 10), stats={"initiative": 2, "dexterity": 1}),
        hero("deft", (10, 30), stats={"dexterity": 3}),
        foe("orc", (80, 10)),
        foe("cow", (80, 30), side="neutral"),
        order=[],
    )
    scene.random = LoadedDice(10, 12, 13)
    scene.do("start_combat")
    view = scene.view()
    assert (view["round"], view["turn"], view["order"]) == (1, "orc", ["orc", "deft", "slow"])
    assert [place["initiative"] for place in view["combat"]["places"]] == [13, 12, 12]
    assert scene.do("start_combat").why == ["in_combat"]


def test_a_group_rolls_once_and_typed_totals_stand():
    scene = ambush()
    scene.random = LoadedDice(15)
    ruling = scene.do("roll_initiative", places=[{"models": ["keen"], "initiative": 7}, {"models": ["orc", "imp"]}])
    assert ruling.places == [{"models": ["orc", "imp"], "initiative": 15}, {"models": ["keen"], "initiative": 7}]
    scene.do("start_combat", places=ruling.places)
    assert scene.view()["active"] == ["orc", "imp"]


def under_way():
    """Initiatives 20, 10 and 5, at the second turn."""
    scene = ambush()
    order = {"keen": 20, "dull": 10, "orc": 5}
    scene.do("start_combat", places=[{"models": [model], "initiative": total} for model, total in order.items()])
    scene.do("end_turn")
    return scene


def next_turns(scene, count):
    return ["+".join(scene.do("end_turn") and scene.view()["active"]) for _ in range(count)]


@pytest.mark.parametrize(
    ("joining", "turns"),
    [
        ({"initiative": 7}, ["imp", "orc", "keen"]),
        ({"initiative": 15}, ["orc", "keen", "imp"]),
        ({"share": "orc"}, ["orc+imp", "keen", "dull"]),
        ({"share": "keen"}, ["orc", "keen+imp", "dull"]),
    ],
)
def test_reinforcements_act_when_their_place_next_comes(joining, turns):
    scene = under_way()
    assert scene.do("join_combat", models=["imp"], **joining).legal
    assert scene.do("join_combat", models=["imp"]).why == ["already_fighting"]
    assert next_turns(scene, 3) == turns


def test_leaving_and_coming_back_gains_no_turn():
    scene = under_way()
    scene.do("surrender", model="keen")
    scene.do("join_combat", models=["keen"], initiative=1)
    assert next_turns(scene, 2) == ["orc", "dull"]


def test_one_who_surrenders_is_neutral_and_the_end_is_suggested():
    scene = under_way()
    ana = scene.player("dull")
    assert not scene.view()["combat"]["decided"]
    scene.do("surrender", model="orc")
    view = scene.view()
    assert (scene["orc"].side, view["order"], view["combat"]["victor"]) == ("neutral", ["keen", "dull"], "heroes")
    assert "decided" not in scene.view(ana)["combat"]


@pytest.mark.parametrize(("x", "why"), [(3.7, []), (3.75, ["not_at_edge"])])
def test_a_model_flees_from_within_a_square_of_the_edge(x, why):
    scene = Scene(hero("a", (x, 30)), foe("e", (50, 30)))
    assert scene.do("leave_map", by=scene.player("a"), model="a").why == why
    assert scene.view()["turn"] == ("a" if why else "e")


def test_one_who_is_held_fast_at_the_edge_cannot_flee():
    scene = Scene(hero("a", (0, 5)), foe("e", (1, 5)), preset="d20")
    scene.do("add_effect", model="a", condition="grappled", source="e")
    assert scene.do("leave_map", model="a").why == ["condition"]


def test_a_surrender_ends_what_lasts_for_the_fight():
    scene = Scene(foe("e", (1, 5)), hero("a", (0, 5)), foe("f", (9, 5)), preset="d20")
    scene.do("dodge", model="e")
    scene.do("surrender", model="e")
    assert not scene["e"].dodging


def test_ending_combat_leaves_nothing_waiting():
    scene = Scene(hero("a", (10, 30)), foe("e", (14, 30)), foe("f", (50, 30), surprised=True))
    assert scene.do("move", model="a", path=[[5, 30]]).outcome == "waiting"
    scene.do("end_combat")
    assert (scene.encounter.prompts, scene.encounter.agenda, scene.view()["round"]) == ((), (), None)
    assert not scene["f"].surprised
