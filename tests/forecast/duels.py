"""Encounters that are over in a few commands."""

from tests.support.scene import foe, hero

SWORD = [{"name": "Sword", "kind": "melee", "bonus": 5, "damage": "1d6"}]


def duel(**orc):
    return {
        "name": "Duel",
        "rules": {"preset": "d20", "clock": "off"},
        "map": {"surface": "grid", "width": 8, "height": 6},
        "models": [
            hero("ana", (2, 2), name="Ana", hp=5, max_hp=5, weapons=SWORD),
            foe("orc", (4, 2), **{"name": "Orc", "hp": 5, "max_hp": 5, "weapons": SWORD, **orc}),
        ],
    }


def walled_apart():
    encounter = duel()
    encounter["map"]["walls"] = [{"points": [[4, 0], [4, 6]]}]
    return encounter
