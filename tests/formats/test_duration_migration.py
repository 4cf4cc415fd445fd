"""An effect that was stored in mid-count acts as often as format 1 had promised."""

import pytest

from refrega.formats.encounter import dump_encounter, load_encounter
from tests.support.positions import end_turns
from tests.support.scene import Scene, foe

PULSES = [{"kind": "damage", "when": "start", "amount": "10"}, {"kind": "damage", "when": "end", "amount": "1"}]


@pytest.mark.parametrize(
    ("bearer", "turns_ended", "whole", "lost", "turns_left"),
    [
        ("a", 0, False, 22, 6),
        ("a", 1, False, 21, 5),
        ("a", 0, True, 12, 6),
        ("a", 1, True, 11, 5),
        ("b", 0, False, 22, 6),
        ("b", 1, False, 12, 5),
        ("b", 2, False, 11, 4),
        ("c", 1, False, 22, 5),
    ],
)
def test_two_rounds_that_were_counted_on_the_first_in_the_order(bearer, turns_ended, whole, lost, turns_left):
    scene = Scene(*(foe(key, (10, 10 + 10 * y), hp=100) for y, key in enumerate("abc")))
    end_turns(scene, turns_ended)
    scene.do("add_effect", model=bearer, name="Burning", pulses=PULSES)
    file = dump_encounter(scene.encounter) | {"format": 1}
    [effect] = next(model for model in file["models"] if model["id"] == bearer)["effects"]
    effect["duration"] = {"until": "start", "of": "a", "count": 2, "in_rounds": True, "running": False, "whole": whole}
    scene.encounter, warnings = load_encounter(file)
    end_turns(scene, turns_left - 1)
    assert (warnings, len(scene[bearer].effects)) == ([], 1)
    end_turns(scene)
    assert (100 - scene[bearer].hp, scene[bearer].effects) == (lost, ())
