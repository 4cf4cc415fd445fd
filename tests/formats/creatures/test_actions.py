import pytest

from refrega.formats.creatures.actions import read_action
from refrega.formats.creatures.stat_block import Feature


def read(text):
    return read_action(Feature("action", "Sleet", text))


@pytest.mark.parametrize(
    "text",
    [
        "All creatures within 10 feet take 7 (2d6) cold damage, or half damage with a successful DC 12 Wisdom save.",
        "Each creature within 10 ft. makes a DC 12 WIS save. The creature takes 2d6 cold damage on a failure, or half "
        "on a success.",
        "Wisdom Saving Throw: DC 12, each creature in a 10-foot Emanation. Failure: 7 (2d6) Cold damage. "
        "Success: Half damage.",
    ],
)
def test_other_wordings_of_a_save(text):
    (sleet,) = read(text).abilities
    assert (sleet["damage"], sleet["save"]) == ("2d6", {"dc": 12, "stat": "wisdom", "halves": True})
    assert sleet["target"] == {"shape": "circle", "range": 0, "size": 10, "affects": "others"}


def test_damage_that_comes_only_sometimes_is_left_to_the_gm():
    action = read(
        "Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Cold damage, plus 2 (1d4) Cold damage if it ran."
    )
    assert (action.weapons[0]["damage"], "more_damage" in action.weapons[0], action.whole) == ("1d6+2", False, False)


def test_an_attack_needs_no_word_for_its_hit():
    (weapon,) = read("Melee Weapon Attack: +8 to hit, 10 ft., one target, 18 (3d8+5) cold damage.").weapons
    assert (weapon["bonus"], weapon["reach"], weapon["damage"]) == (8, 10, "3d8+5")
