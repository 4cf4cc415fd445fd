"""The odds against every way in which the dice can fall, with the real roller and the real referee."""

from collections import Counter
from random import Random

import pytest

from refrega.model.chances import chances_of
from refrega.model.dice import parse_dice
from tests.support.scene import Scene, foe, hero


class Scripted(Random):
    """Shows those faces and then ones, and notes each die that is asked for."""

    def __init__(self):
        super().__init__(0)
        self.faces, self.sides = [], []

    def randint(self, _low, high):
        self.sides.append(high)
        self.faces += [1] * (len(self.sides) - len(self.faces))
        return self.faces[len(self.sides) - 1]


def every_outcome(play):
    """The chance of each result of `play(random)`, by counting through all the faces like an odometer."""
    found, faces = Counter(), []
    while True:
        random = Scripted()
        random.faces = faces
        result, share = play(random), 1.0
        for sides in random.sides:
            share /= sides
        found[result] += share
        while faces and faces[-1] == random.sides[len(faces) - 1]:
            faces.pop()
        if not faces:
            return found
        faces[-1] += 1


@pytest.mark.parametrize(
    "formula", ["7", "2d6+3", "4d6kh3", "3d4kl2", "1d20 adv", "2d6 dis", "1d8-2d4", "1d4!", "2d2!kh1", "3d4dh1 adv-1"]
)
def test_a_formulas_chances_are_the_rollers(formula):
    chances = chances_of(formula)
    worked_out = {total: share for total, share in zip(*chances, strict=True) if share}
    assert worked_out == pytest.approx(every_outcome(lambda random: parse_dice(formula).roll(random).total))


def test_a_huge_roll_gets_no_odds():
    assert chances_of("100d1000kh50") is None


VENOM = {"save": {"stat": "constitution", "dc": 8}, "damage": "1d2"}
BLAST = {"name": "Blast", "save": {"stat": "dexterity", "dc": 9}, "damage": "2d3-3", "damage_type": "fire"}
ATTACK = {"type": "attack", "target": "orc"}


@pytest.mark.parametrize(
    ("preset", "command", "riders"),
    [
        ("locations", ATTACK, [VENOM]),
        ("d20", ATTACK, []),
        ("skirmish", ATTACK, []),
        ("d20", {"type": "use", "ability": "Blast", "targets": ["orc"]}, []),
        ("skirmish", {"type": "use", "ability": "Blast", "targets": ["orc"]}, []),
    ],
)
def test_a_preview_has_the_odds_of_what_then_happens(preset, command, riders):
    sword = {"damage": "1d3+1", "damage_type": "cold", "on_hit": riders}
    orc = foe("orc", (3, 5), hp=99, resists=["cold"], vulnerable=["fire"], saves={"dexterity": 1})
    scene = Scene(hero("ana", (2, 5), weapons=[sword], abilities=[BLAST]), orc, surface="grid", preset=preset)
    start, (kind, *_), fields = scene.encounter, command.values(), {k: v for k, v in command.items() if k != "type"}
    (odds,) = scene.preview(kind, model="ana", **fields).odds

    def play(random):
        scene.encounter, scene.random = start, random
        scene.do(kind, model="ana", **fields)
        lands = ("Hit",) if kind == "attack" else ("FailedSave",)
        return any(type(event).__name__ in lands for event in scene.decision.events), 99 - scene["orc"].hp

    outcomes = every_outcome(play).items()
    assert odds["chance"] == pytest.approx(sum(share for (lands, _), share in outcomes if lands))
    assert odds["damage"] == pytest.approx(sum(share * damage for (_, damage), share in outcomes))
