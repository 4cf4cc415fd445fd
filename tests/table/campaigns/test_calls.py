"""Whoever is in another scene is told that they are needed."""

from refrega.model.requests import GM
from refrega.table.campaigns.travel import travel
from tests.support.campaigns import Saga, cellar, inn
from tests.support.scene import foe


def told(club, watcher, field="awaits_you"):
    return [scene.get(field) for scene in club.views[watcher]["campaign"]["scenes"]]


def test_an_appeal_calls_the_gm_until_it_is_answered_also_after_a_restart(club):
    saga = Saga(club, inn(order=["ana", "bo"]), cellar(order=["rat"]))
    ana, gm = saga.seat("Ana", "ana"), club.watch(saga[1], GM)
    assert told(club, gm) == [False, False]
    assert saga.do(0, "appeal", ana, command={"type": "move", "model": "ana", "path": [[55, 10]]})["legal"]
    assert told(club, gm) == [True, False]
    saga.restart()
    gm = club.watch(saga[1], GM)
    assert told(club, gm) == [True, False]
    saga.do(0, "answer", prompt=saga[0].encounter.prompts[0].id, accept=False)
    assert told(club, gm) == [False, False]


def test_a_turn_or_a_question_calls_whoever_has_it_unless_the_computer_does(club):
    saga = Saga(club, inn(foe("orc", (12.5, 10)), order=["ana", "orc"]), cellar())
    ana = saga.seat("Ana", "ana", "bo")
    travel(saga.campaign, ["bo"], saga.ids[1])
    watchers = club.watch(saga[1], GM), club.watch(saga[1], ana)

    def called():
        return [told(club, watcher)[0] for watcher in watchers]

    assert called() == [False, True]
    assert saga.do(0, "move", model="ana", path=[[3, 10]], reckless=True, override=True)["outcome"] == "waiting"
    assert called() == [True, False]
    saga.do(0, "answer_all", accept=False)
    saga.do(0, "end_turn")
    assert called() == [True, False]
    saga.do(0, "pause")
    assert called() == [False, False]
    saga.do(0, "pause", paused=False)
    assert saga.do(0, "autoplay", models=["orc"], on=True)["legal"]
    assert called() == [False, False]


def test_only_the_gm_hears_of_a_players_message_in_another_scene(club):
    saga = Saga(club, inn(), cellar())
    ana, bo = saga.seat("Ana", "ana"), saga.seat("Bo", "bo")
    gm, other = club.watch(saga[1], GM), club.watch(saga[0], bo)
    saga.do(0, "say", text="Welcome")
    assert told(club, gm, "last_message") == [0, 0]
    saga.do(0, "say", ana, text="I pocket the key", to=[])
    assert (told(club, gm, "last_message"), told(club, other, "last_message")) == ([saga[0].seq, 0], [None])
