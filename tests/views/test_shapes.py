"""What is really sent fits the shapes from which the browser's types are made, and has no field beyond them."""

from random import Random

import pytest
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from refrega.model.errors import RefregaError
from refrega.model.presets import PRESETS
from refrega.model.requests import GM, Actor
from refrega.views.shape_schemas import ShapeSchemas, query_answers
from refrega.views.shapes import Verdict, View
from tests.support.club import Club, as_sent, do, skirmish
from tests.support.random_fight import crowded_encounter, random_command

SCREEN = Actor(role="screen")


def faults(shape, sent):
    schemas = ShapeSchemas()
    validator = Draft202012Validator({**schemas.of(shape), "$defs": schemas.named})
    fault = best_match(validator.iter_errors(as_sent(sent)))
    return fault and f"{fault.json_path}: {fault.message}"


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path)
    yield club
    club.stop()


def view_of(club, table, actor):
    return club.views[club.watch(table, actor)]


def queries(model, enemy):
    """A question of every type. A new query needs one here."""
    about = {"model": model.id}
    return {
        "active_reach": {},
        **dict.fromkeys(("reach", "chargeable", "threats", "targets", "offers", "pace_sheet", "pool_sheet"), about),
        "suggest": about,
        **dict.fromkeys(("approaches", "line_of_attack"), about | {"target": enemy.id}),
        "overlay": about | {"zones": [enemy.id]},
        "threatened": about | {"at": list(model.at)},
        "measure": {"from_model": model.id, "to_model": enemy.id},
        "touched": {"kind": "circle", "points": [list(model.at), list(enemy.at)]},
        "terrain_kinds": {},
        "area_outline": {"target": {"shape": "cone", "size": 3}},
        "save_chances": {"dc": 12},
    }


def furnished(random, preset, **rules):
    encounter = crowded_encounter(random, {"preset": preset})
    encounter["rules"] |= rules
    encounter["map"] |= {
        "walls": [{"id": "door", "kind": "door", "points": [[1, 1], [1, 3]]}, {"points": [[1, 3], [1, 6]]}],
        "terrain": [{"kind": "difficult", "points": [[3, 3], [7, 3], [7, 7]]}],
        "lights": [{"at": [5, 5], "range": 20}],
    }
    return encounter


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("rules", [{}, {"fog": True, "ambient_light": "dim"}], ids=["open", "fog"])
def test_the_views_and_rulings_of_a_fight_fit_their_shapes(club, preset, rules):
    random = Random(preset)
    table = club.create(furnished(random, preset, **rules))
    player = club.seat(table, "Ana", "m1")
    assert do(table, "draw", kind="label", points=[[4, 4]], text="Here")["legal"]
    for step in range(40):
        try:
            ruling = table.submit(GM, random_command(random, table.encounter)).ruling
        except RefregaError:
            continue
        assert not faults(Verdict, ruling)
        if step % 10 == 0 or table.encounter.prompts:
            assert not faults(View, view_of(club, table, (GM, player, SCREEN)[step % 3]))


@pytest.mark.parametrize("preset", PRESETS)
def test_the_answer_to_every_query_fits_its_shape(club, preset):
    table = club.create(furnished(Random(1), preset))
    models = table.encounter.models
    questions = queries(models["m1"], models["m0"])
    for type, shape in query_answers().items():
        assert not faults(shape, table.query(GM, {"type": type, **questions[type]}, "en")["answer"]), type


def test_a_field_that_is_undeclared_missing_or_of_another_type_is_a_fault(club):
    view = view_of(club, club.create(skirmish()), GM)
    assert not faults(View, view)
    assert "weather" in faults(View, view | {"weather": "rain"})
    assert "combat" in faults(View, {name: part for name, part in view.items() if name != "combat"})
    assert "movement_only" in faults(View, view | {"rules": view["rules"] | {"movement_only": 1}})
