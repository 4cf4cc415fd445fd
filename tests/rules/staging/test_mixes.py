from itertools import product

import pytest

from refrega.model.errors import MalformedError
from refrega.model.map import SURFACES
from refrega.model.presets import PRESETS
from refrega.rules.budgets.choices import BUDGETS
from tests.support.scene import Scene, foe, hero


@pytest.mark.parametrize(("surface", "budget"), list(product(SURFACES, BUDGETS)))
def test_every_budget_plays_on_every_surface_with_zones_or_without(surface, budget):
    for preset, zones in product(PRESETS, [True, False]):
        # In columns, straight lines run upwards.
        way = -1 if surface == "hex_columns" else 1
        ground = [{"kind": "difficult", "points": [at[::way] for at in ([6, 0], [7, 0], [7, 60], [6, 60])]}]
        models = hero("a", (5, 4)[::way], speed=10), foe("e", (50, 50))
        scene = Scene(*models, surface=surface, terrain=ground, preset=preset, budget=budget, zones=zones)
        ruling = scene.do("move", model="a", to=[8, 4][::way])
        assert (ruling.legal, ruling.cost, ruling.left) == (True, pytest.approx(4), pytest.approx(6))


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"budget": "fuel"}, "not one of: mobility, pool, pace, speed"),
        ({"inner_cm": 6}, "cannot be wider than the outer"),
        ({"zone_cm": 2, "inner_cm": 1}, "at least one square"),
        ({"rear_deg": 80}, "cannot begin before the flank"),
        ({"terrain_kinds": [{"id": "mud"}]}, "already a kind"),
        ({"terrain_kinds": [{"id": "tar"}, {"id": "tar"}]}, "already a kind"),
    ],
)
def test_a_senseless_mix_is_refused_with_the_reason(rules, cause):
    scene = Scene(hero("a", (5, 5)), surface="grid")
    assert cause in scene.do("set_rules", rules=rules, override=True).reasons[0]["text"]
    with pytest.raises(MalformedError):
        Scene(hero("a", (5, 5)), surface="grid", **rules)


def test_a_rule_changed_in_mid_turn_keeps_what_was_spent():
    scene = Scene(hero("a", (0, 0)), preset="locations")
    scene.do("move", model="a", path=[[1, 0], [2, 0]])
    scene.do("set_rules", rules={"budget": "pool"})
    scene.do("set_rules", rules={"usual_speed": 10})
    assert scene.view()["models"]["a"]["left"] == 8
