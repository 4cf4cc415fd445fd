import pytest

from refrega.model.presets import PRESETS
from tests.support.scene import Scene, foe, hero


def bar(scene, **options):
    return {offer["label"]["text"]: offer for offer in scene.ask("offers", model="a", **options)}


def test_a_grey_action_says_why():
    scene = Scene(hero("a", (10, 30), weapons=[{"name": "Axe"}]), foe("e", (20, 30)))
    assert [reason["text"] for reason in bar(scene)["Attack"]["reasons"]] == ["Not in contact with e"]
    scene.do("charge", model="a", targets=["e"])
    assert bar(scene)["Attack"]["legal"]


def test_the_gms_actions_are_not_on_a_players_bar():
    scene = Scene(hero("a", (10, 30)), foe("e", (20, 30)))
    scene.do("charge", model="a", targets=["e"])
    assert set(bar(scene)) - set(bar(scene, by=scene.player("a"))) == {"Test Courage"}


@pytest.mark.parametrize("preset", PRESETS)
def test_every_offer_gets_the_ruling_that_it_promised(preset):
    scene = Scene(hero("a", (10, 10), prone=True), foe("e", (14, 10)), preset=preset)
    offers = bar(scene).values()
    assert len(offers) > 3
    for offer in offers:
        fields = dict(offer["command"])
        assert scene.preview(fields.pop("type"), **fields).legal is offer["legal"]
