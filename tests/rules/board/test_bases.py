import pytest

from refrega.rules.board.bases import bearing, gap, in_contact, models_near, width_of
from refrega.rules.board.sides import enemies_of
from refrega.rules.spots.standing import can_stand
from tests.support.positions import grid, table, wall
from tests.support.scene import foe, hero


def touching(scene):
    return in_contact(scene.encounter, scene["a"], scene["e"])


@pytest.mark.parametrize(
    ("fields", "cm", "squares"),
    [
        ({"size": "tiny"}, 1.5, 1),
        ({}, 2.5, 1),
        ({"size": "huge"}, 7.5, 3),
        ({"base": 3.2}, 3.2, 1),
        ({"base": 4}, 4, 2),
    ],
)
def test_a_size_or_a_base_gives_the_width(fields, cm, squares):
    for scene, width in ((table(hero("a", (9, 9), **fields)), cm), (grid(hero("a", (9, 9), **fields)), squares)):
        assert width_of(scene.encounter, scene["a"]) == width


def test_contact_allows_a_hundredth_of_a_centimetre():
    assert touching(table(hero("a", (20, 20)), foe("e", (22.51, 20))))
    assert not touching(table(hero("a", (20, 20)), foe("e", (22.52, 20))))


def test_on_a_grid_the_gap_counts_the_squares_between():
    scene = grid(hero("a", (2, 2), size="large"), foe("e", (7, 5)))
    assert gap(scene.encounter, scene["a"], scene["e"]) == 3


@pytest.mark.parametrize(("kind", "touches"), [("wall", False), ("window", False), ("low", True), ("curtain", True)])
def test_a_wall_parts_adjacent_squares(kind, touches):
    assert touching(grid(hero("a", (3, 3)), foe("e", (4, 4)), walls=[wall((4, 0), (4, 9), kind=kind)])) is touches


def test_a_large_model_touches_by_any_of_its_squares():
    assert touching(grid(hero("a", (2, 2), size="large"), foe("e", (4, 3)), walls=[wall((4, 0), (4, 3))]))


def test_the_bearing_is_the_same_on_either_hand_facing_west():
    scene = table(foe("e", (20, 20), facing=180))
    assert bearing(scene.encounter, scene["e"], (10, 30)) == bearing(scene.encounter, scene["e"], (10, 10)) == 45


def test_neutrals_and_the_fallen_are_nobodys_enemies():
    scene = table(
        hero("a", (9, 9)), foe("e", (20, 9)), foe("d", (30, 9), defeated=True), foe("n", (40, 9), side="neutral")
    )
    assert [model.id for model in enemies_of(scene.encounter, scene["a"])] == ["e"]
    assert enemies_of(scene.encounter, scene["n"]) == []


def test_a_very_wide_base_is_near_from_far_away():
    scene = table(foe("e", (50, 30), base=58), foe("f", (90, 30)))
    assert [model.id for model in models_near(scene.encounter, [(20, 30)], 2)] == ["e"]


def test_room_can_stand_of_edges_walls_and_bases():
    scene = table(hero("a", (9, 9)), foe("e", (20, 20)), walls=[wall((40, 0), (40, 60))])
    spots = (22.5, 20), (22, 20), (38.75, 5), (39, 5), (1, 5)
    assert [can_stand(scene.encounter, scene["a"], at) for at in spots] == [True, False, True, False, False]
