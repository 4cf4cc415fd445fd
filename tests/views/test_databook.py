import csv

import pytest

from refrega.model.requests import GM
from refrega.views.databook import databook_csv
from tests.support.scene import Scene, foe, hero


def rows(scene, reader=GM):
    return list(csv.DictReader(databook_csv(scene.view(reader), "en").decode("utf-8-sig").splitlines(keepends=True)))


def test_the_databook_lists_the_fight_in_order():
    ana = hero("a", (10, 30), name='Inês, "Red"', hp=7, max_hp=9, resources=[{"name": "Chakra", "value": 2, "max": 5}])
    scene = Scene(foe("e", (50, 30)), ana, order=["a", "e"])
    scene.do("move", model="a", path=[[12.5, 30]])
    scene.do("add_effect", model="a", name="Blessed", until="start", of="a")
    first, second = rows(scene)
    expected = {
        "Name": 'Inês, "Red"',
        "Turn": "Acting now",
        "Hit points": "7",
        "Resources": "Chakra 2/5",
        "Actions": "1",
    }
    assert first.items() >= (expected | {"Movement spent": "2.5", "Reaction": "1"}).items()
    assert first["Effects"].startswith("Blessed (")
    assert second["Turn"] == "Yet to act"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_name_that_looks_like_a_formula_stays_text(name):
    (row,) = rows(Scene(hero("a", (10, 30), name=name, side=name), order=[]))
    assert row["Name"] == row["Side"] == f"'{name}"


def test_a_players_databook_holds_no_secret():
    scene = Scene(hero("a", (10, 30)), foe("e", (50, 30), hp=4, max_hp=9), foe("h", (70, 30), hidden=True))
    _, enemy = rows(scene, scene.player("a"))
    assert (enemy["Health"], enemy["Hit points"], enemy["Actions"]) == ("Hurt", "", "")


def test_where_the_comma_is_a_decimal_mark_semicolons_part_the_cells():
    scene = Scene(hero("a", (10, 30)))
    scene.do("move", model="a", path=[[12.5, 30]])
    assert databook_csv(scene.view(), "de").endswith(b";2,5\r\n")
