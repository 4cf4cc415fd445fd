from random import Random

import pytest

from refrega.geometry.plane import towards
from refrega.rules.board.bases import width_of
from tests.rules.routes.worlds import random_table
from tests.support.scene import Scene, foe, hero


def chargeable(scene, **fields):
    return {enemy["id"]: enemy["kind"] for enemy in scene.ask("chargeable", model="a", **fields)["enemies"]}


def arcs(scene):
    return [(arc["kind"], arc["from"], arc["to"]) for arc in scene.ask("approaches", model="a", target="e")["arcs"]]


def test_those_in_reach_are_listed_but_not_the_screened_or_the_distant():
    scene = Scene(hero("a", (30, 30)), foe("front", (39, 30)), foe("screened", (43, 30)), foe("far", (10, 30)))
    assert chargeable(scene) == {"front": "direct"}
    assert chargeable(scene, further=True) == {"front": "direct", "far": "rear"}


def test_a_model_that_has_charged_is_offered_no_second_charge():
    scene = Scene(hero("a", (30, 30)), foe("e", (39, 30)))
    assert scene.do("charge", model="a", targets=["e"]).legal
    assert (chargeable(scene), arcs(scene)) == ({}, [])


def test_without_charges_those_that_can_be_reached_are_listed():
    scene = Scene(hero("a", (1, 1), speed=3), foe("near", (5, 1)), foe("far", (1, 6)), preset="locations")
    assert chargeable(scene) == {"near": "contact"}


@pytest.mark.parametrize("budget", ["speed", "pool"])
def test_an_enemy_in_reach_can_be_attacked_only_while_an_attack_can_be_paid_for(budget):
    scene = Scene(hero("a", (1, 1)), foe("e", (2, 1), hp=500), preset="d20", budget=budget)

    def can_attack():
        return [enemy["can_attack"] for enemy in scene.ask("chargeable", model="a")["enemies"]]

    assert can_attack() == [True]
    while scene.preview("attack", model="a", target="e").legal:
        scene.do("attack", model="a", target="e")
    assert can_attack() == [False]


def test_a_watchful_enemy_offers_its_front_only():
    scene = Scene(hero("a", (10, 30), speed=30), foe("e", (22, 30)))
    assert arcs(scene) == [("direct", 90, 270)]
    assert scene.ask("approaches", model="a", target="e")["unseen"] is None


def test_from_behind_every_side_is_offered():
    scene = Scene(hero("a", (10, 30), speed=30), foe("e", (22, 30), facing=0))
    assert arcs(scene) == [("flank", 90, 134), ("rear", 136, 224), ("flank", 226, 270), ("direct", 272, 448)]


def test_the_arc_shrinks_with_the_movement_left():
    [(_, start, end)] = arcs(Scene(hero("a", (10, 30), speed=10), foe("e", (22, 30))))
    assert (start, end) == pytest.approx((147, 213), abs=2)


def test_the_unseen_approach_is_found_behind_a_wall():
    scene = Scene(hero("a", (12, 38), speed=30), foe("e", (22, 30)), walls=[{"points": [[8, 35], [23, 35]]}])
    unseen = scene.ask("approaches", model="a", target="e")["unseen"]
    assert scene.preview("charge", model="a", targets=["e"], path=unseen["path"][1:]).noted == ["rear"]


def test_on_a_grid_each_square_has_its_kind():
    scene = Scene(hero("a", (1, 5), speed=4), foe("e", (6, 5), facing=90), surface="grid")
    squares = scene.ask("approaches", model="a", target="e")["squares"]
    assert {tuple(square["at"]): square["kind"] for square in squares} == {
        (5, 4): "flank",
        (5, 5): "flank",
        (5, 6): "direct",
    }


@pytest.mark.parametrize("seed", range(4))
def test_the_list_and_the_arcs_agree_with_the_referee(seed):
    scene = random_table(Random(seed))
    enemies = [model for model in scene.encounter.models.values() if model.side == "foes"]
    assert set(chargeable(scene)) == {e.id for e in enemies if scene.preview("charge", model="a", targets=[e.id]).legal}
    for enemy in enemies:
        touching = (width_of(scene.encounter, enemy) + width_of(scene.encounter, scene["a"])) / 2
        for arc in scene.ask("approaches", model="a", target=enemy.id)["arcs"]:
            near = towards(enemy.at, (arc["from"] + arc["to"]) / 2, touching)
            ruling = scene.preview("charge", model="a", targets=[enemy.id], near=list(near))
            assert ruling.legal
            assert arc["kind"] in ruling.noted
