"""The shared screen shows a reach only where the players may know it."""

import pytest

from refrega.model.errors import ForbiddenError
from refrega.model.requests import Actor

SCREEN = Actor(role="screen")


def test_the_screen_gets_the_reach_that_the_models_player_gets(on):
    scene = on.scene(on.hero("ana", 2), on.foe("orc", 5, hidden=True), walls=[on.wall(3.5)], fog=True)
    assert scene.ask("active_reach", by=SCREEN) == scene.ask("reach", by=scene.player("ana"), model="ana")


@pytest.mark.parametrize(
    ("fields", "is_shown"), [({}, False), ({"sheet_open": True}, True), ({"sheet_open": True, "hidden": True}, False)]
)
def test_an_enemys_reach_needs_an_open_sheet(on, fields, is_shown):
    scene = on.scene(on.foe("orc", 12, **fields), on.hero("ana", 2))
    assert (scene.ask("active_reach", by=SCREEN) is not None) == is_shown


@pytest.mark.parametrize("query", ["reach", "chargeable", "threats"])
def test_the_screen_asks_nothing_about_a_model_of_its_choice(on, query):
    with pytest.raises(ForbiddenError):
        on.scene(on.hero("ana", 2)).ask(query, by=SCREEN, model="ana")
