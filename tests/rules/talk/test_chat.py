import pytest

from refrega.model.errors import MalformedError
from refrega.model.requests import Actor
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero

SCREEN = Actor(role="screen")


@pytest.fixture
def scene():
    return Scene(hero("a", (10, 30)), hero("b", (10, 50)), hero("c", (30, 50)), foe("e", (14, 30)))


def test_a_roll_is_logged_die_by_die(scene):
    scene.random = LoadedDice(4, 2)
    assert scene.do("roll", by=scene.player("a"), dice="2W6 + 3", label="Climb").total == 9
    assert scene.log(SCREEN) == ["Player rolls 2d6+3: [4, 2] + 3 = 9 (Climb)"]


def test_whispers_and_secret_rolls_reach_only_those_concerned(scene):
    ana, bo, cy = (scene.player(model) for model in "abc")
    scene.do("say", by=ana, text="Psst", to=[bo.seat])
    scene.do("roll", by=ana, dice="1d6", secret=True)
    scene.do("roll", dice="1d6", secret=True)
    assert [len(scene.log(reader)) for reader in (ana, bo, cy, SCREEN)] == [2, 1, 0, 0]
    assert len(scene.log()) == 3


def test_talk_goes_on_while_play_waits_and_stays_as_typed(scene):
    ana = scene.player("a")
    assert scene.do("move", by=ana, model="a", path=[[5, 30]]).outcome == "waiting"
    assert scene.do("say", by=ana, text="{by} <b>%s").legal
    assert scene.log()[-1] == "Player: {by} <b>%s"


@pytest.mark.parametrize(
    ("command", "fields", "cause"), [("roll", {"dice": "101d6"}, "100 dice"), ("say", {"text": " "}, "nothing")]
)
def test_what_cannot_be_rolled_or_said_is_refused_with_the_cause(scene, command, fields, cause):
    with pytest.raises(MalformedError, match=cause):
        scene.do(command, **fields)
