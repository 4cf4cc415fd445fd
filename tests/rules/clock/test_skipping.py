from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.rules.clock.timing import is_running
from tests.support.positions import end_turns
from tests.support.scene import Scene, foe, hero
from tests.support.ticking import wait

A_MOMENT = 1 / 6


def fight(**setup):
    scene = Scene(hero("a", (10, 10)), hero("b", (10, 30)), foe("e", (80, 10)), **{"clock_minutes": 5, **setup})
    return scene, scene.player("a"), scene.player("b")


def turn(scene):
    return scene.view()["turn"]


def test_a_player_has_forty_minutes_and_is_then_skipped():
    scene = Scene(hero("a", (10, 10)), foe("e", (80, 10)))
    scene.player("a")
    wait(scene, 40 - A_MOMENT)
    assert turn(scene) == "a"
    wait(scene, 2 * A_MOMENT)
    assert (turn(scene), scene.encounter.combat.skipped) == ("e", ("a",))


def test_the_next_player_still_gets_two_minutes():
    scene, *_ = fight()
    wait(scene, 5)
    wait(scene, 2 - A_MOMENT)
    assert turn(scene) == "b"
    wait(scene, 2 * A_MOMENT)
    assert turn(scene) == "e"


def test_the_gms_models_are_never_timed_and_the_clock_then_rests():
    scene, *_ = fight()
    wait(scene, 12)
    assert (turn(scene), is_running(scene.encounter)) == ("e", False)


def test_each_round_has_its_own_time():
    scene, *_ = fight()
    wait(scene, 4)
    end_turns(scene, 3)
    wait(scene, 4)
    assert (turn(scene), scene.view()["clock"]["round_left"], scene.view()["clock"]["turn_left"]) == (
        "a",
        60,
        {"a": 60},
    )


def test_it_can_run_per_turn_or_not_at_all():
    scene, *_ = fight(clock="turn")
    wait(scene, 9)
    assert turn(scene) == "b"
    scene, *_ = fight(clock="off")
    wait(scene, 9)
    assert turn(scene) == "a"


def test_it_stands_still_while_paused():
    scene, *_ = fight()
    wait(scene, 1)
    scene.do("pause")
    wait(scene, 10)
    assert scene.view()["clock"]["round_left"] == 240


def test_the_time_that_remains_is_saved():
    scene, *_ = fight()
    wait(scene, 4)
    claims = scene.encounter.claims
    scene.encounter = load_encounter(dump_encounter(scene.encounter))[0]
    scene.player(*claims)
    assert scene.view()["clock"]["turn_left"] == {"a": 60}


def test_a_player_who_is_online_is_skipped_only_on_the_gms_word():
    scene, ana, _ = fight()
    wait(scene, 8, online=[ana])
    assert (turn(scene), [prompt["code"] for prompt in scene.view()["prompts"]]) == ("a", ["turn_overdue"])
    assert scene.do("move", by=ana, model="a", path=[[12, 10]]).legal
    scene.answer(True)
    assert turn(scene) == "b"


def test_the_question_goes_when_the_player_ends_the_turn():
    scene, ana, _ = fight()
    wait(scene, 6, online=[ana])
    scene.do("end_turn", by=ana)
    assert scene.encounter.prompts == ()


def test_the_gms_exception_lasts_the_round():
    scene, *_ = fight()
    scene.do("excuse", model="a")
    wait(scene, 8)
    assert turn(scene) == "a"
    end_turns(scene, 3)
    wait(scene, 5)
    assert turn(scene) == "b"


def test_a_turn_that_is_given_back_gets_its_two_minutes():
    scene, *_ = fight()
    wait(scene, 5)
    scene.do("give_turn", model="a")
    end_turns(scene)
    wait(scene, 1)
    assert turn(scene) == "a"


def test_the_gm_plays_delays_or_skips_the_model_of_an_absent_player():
    turns = {}
    for choice in ("play", "delay", "skip"):
        scene, _, ben = fight()
        scene.do("absence", by=ben, model="b")
        end_turns(scene)
        wait(scene, 8)
        scene.answer(choice=choice)
        turns[choice] = [turn(scene)]
        end_turns(scene)
        turns[choice].append(turn(scene))
    assert turns == {"play": ["b", "e"], "delay": ["e", "b"], "skip": ["e", "a"]}


def test_notice_is_given_only_for_ones_own_model_and_can_be_taken_back():
    scene, ana, ben = fight()
    assert scene.do("absence", by=ben, model="a").why == ["not_yours"]
    scene.do("absence", by=ana, model="a")
    assert len(scene.encounter.prompts) == 1
    scene.do("absence", by=ana, model="a", absent=False)
    assert (scene.encounter.prompts, scene.view(ben)["clock"]["absent"]) == ((), [])
