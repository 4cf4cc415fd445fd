import pytest

from refrega.model.errors import ForbiddenError, MalformedError, UnknownError
from tests.support.scene import Scene, foe, hero


def fight(order=None, **fields):
    models = [hero("a", (10, 10)), hero("b", (10, 30)), foe("c", (80, 10)), foe("d", (80, 30))]
    return Scene(*(model | fields.get(model["id"], {}) for model in models), order=order)


def places(*entries):
    return [{"models": list(entry)} for entry in entries]


def coming_turns(scene, count):
    """The open turn and those after it, as in `1a 1bc 2a`."""
    turns = []
    for _ in range(count):
        view = scene.view()
        turns.append(f"{view['round']}{''.join(view['active'])}")
        assert scene.do("end_turn").legal
    return " ".join(turns)


def test_turns_go_round_in_order():
    assert coming_turns(fight(), 6) == "1a 1b 1c 1d 2a 2b"


def test_two_people_ending_one_turn_skip_nobody():
    scene = fight()
    turn = scene.view()["turn_id"]
    assert scene.do("end_turn", if_turn=turn).legal
    assert scene.do("end_turn", if_turn=turn).why == ["stale"]
    assert scene.view()["turn"] == "b"


def test_a_player_ends_only_their_own_turn():
    scene = fight()
    assert scene.do("end_turn", by=scene.player("b")).why == ["not_your_turn"]
    assert scene.do("end_turn", by=scene.player("a")).legal


def test_there_is_no_turn_to_end_outside_combat():
    assert fight(order=[]).do("end_turn").why == ["no_combat"]


def test_a_shared_turn_is_played_in_any_order():
    scene = fight(order=[["c", "d"], "a", "b"])
    assert scene.do("move", model="d", path=[[75, 30]]).legal
    assert scene.do("end_turn", model="d").legal
    assert scene.preview("move", model="d", path=[[74, 30]]).why == ["not_your_turn"]
    assert coming_turns(scene, 4) == "1c 1a 1b 2cd"


def test_in_a_shared_turn_each_player_ends_their_own_part():
    scene = fight(order=[["a", "b"], "c"])
    scene.do("end_turn", by=scene.player("a"))
    assert scene.view()["active"] == ["b"]


@pytest.mark.parametrize(
    ("order", "turns"),
    [
        ("bcda", "1b 1c 1d 2b 2c 2d 2a"),
        ("dabc", "1b 1d 1c 2d 2a 2b 2c"),
        ("acdb", "1b 1c 1d 2a 2c 2d 2b"),
        (["ac", "bd"], "1b 1c 1d 2ac 2bd 3ac 3bd"),
    ],
)
def test_reordering_neither_skips_nor_repeats_a_turn(order, turns):
    scene = fight()
    scene.do("end_turn")
    assert scene.do("set_order", places=places(*order)).legal
    assert coming_turns(scene, 7) == turns


def test_reordering_fires_no_effect_and_refills_nothing():
    scene = fight(a={"hp": 10})
    scene.do("add_effect", model="a", name="Poison", pulses=[{"kind": "damage", "amount": "3"}])
    scene.do("move", model="a", path=[[15, 10]])
    turn = scene.view()["turn_id"]
    scene.do("set_order", places=places(*"dcba"))
    view = scene.view()
    assert (view["turn_id"], view["models"]["a"]["hp"], view["models"]["a"]["left"]) == (turn, 10, 10)


def test_a_new_order_lists_everybody_once():
    scene = fight()
    assert scene.do("set_order", places=places(*"abc")).why == ["stale"]
    with pytest.raises(MalformedError, match="twice"):
        scene.do("set_order", places=places(*"abcda"))
    with pytest.raises(UnknownError):
        scene.do("set_order", places=places(*"abcx"))


@pytest.mark.parametrize(
    ("ended", "removed", "turns"),
    [(3, "d", "2a 2b 2c 3a"), (1, "a", "1b 1c 1d 2b"), (1, "b", "1c 1d 2a 2c"), (1, "c", "1b 1d 2a 2b")],
)
def test_removing_a_model_never_steps_backwards(ended, removed, turns):
    scene = fight()
    coming_turns(scene, ended)
    scene.do("remove", model=removed)
    assert removed not in scene.view()["order"]
    assert coming_turns(scene, 4) == turns


def test_the_fallen_are_passed_over_until_they_are_healed():
    scene = fight(b={"hp": 0, "max_hp": 5})
    assert coming_turns(scene, 2) == "1a 1c"
    scene.do("heal", model="b", amount="2")
    assert coming_turns(scene, 3) == "1d 2a 2b"


def test_with_nobody_standing_the_order_waits():
    scene = Scene(hero("a", (10, 10), hp=1))
    scene.do("damage", model="a", amount="1")
    scene.do("end_turn")
    assert (scene.view()["round"], scene.view()["turn"]) == (1, None)
    scene.do("heal", model="a", amount="1")
    assert (scene.view()["round"], scene.view()["turn"]) == (2, "a")


def test_a_skipped_turn_is_not_made_up_unless_the_gm_gives_it_back():
    scene = fight()
    assert scene.do("give_turn", model="a").why == ["not_skipped"]
    scene.do("skip_turn")
    assert scene.do("give_turn", model="a").legal
    assert scene.do("give_turn", model="a").why == ["not_skipped"]
    assert coming_turns(scene, 5) == "1b 1a 1c 1d 2a"


def test_a_turn_skipped_at_the_end_of_a_round_can_still_be_given_back():
    scene = fight()
    coming_turns(scene, 3)
    scene.do("skip_turn")
    scene.do("give_turn", model="d")
    scene.do("end_turn")
    assert scene.do("move", model="d", path=[[70, 30]]).legal
    assert coming_turns(scene, 3) == "2d 2b 2c"
    assert scene.view()["models"]["d"]["left"] == 15


def test_a_delayed_turn_is_finished_at_the_end_of_the_round():
    scene = fight()
    scene.do("move", model="a", path=[[15, 10]])
    scene.do("delay_turn")
    assert coming_turns(scene, 3) == "1b 1c 1d"
    assert scene.view()["models"]["a"]["left"] == 10
    assert coming_turns(scene, 2) == "1a 2a"


def test_a_pause_holds_moves_and_turns_but_not_talk():
    scene = fight()
    ana = scene.player("a")
    scene.do("pause")
    assert scene.do("move", by=ana, model="a", path=[[15, 10]]).why == ["paused"]
    assert scene.do("end_turn", by=ana).why == ["paused"]
    assert scene.do("say", by=ana, text="Tea?").legal
    scene.do("pause", paused=False)
    assert scene.do("end_turn", by=ana).legal


@pytest.mark.parametrize("command", ["skip_turn", "delay_turn", "pause", "start_combat", "end_combat"])
def test_the_order_is_the_gms(command):
    scene = fight()
    with pytest.raises(ForbiddenError):
        scene.do(command, by=scene.player("a"))


def test_players_learn_nothing_of_a_hidden_model_from_the_order():
    scene = fight(order=["a", ["c", "d"], "b"], d={"hidden": True, "name": "Lurker"})
    ana = scene.player("a")
    scene.do("end_turn")
    scene.do("end_turn", model="c")
    view = scene.view(ana)
    assert (view["round"], view["turn"], view["order"]) == (1, None, ["a", "c", "b"])
    assert "'d'" not in str(view["combat"])
    assert "Lurker" not in str(scene.log(ana))


def test_a_delayed_model_that_falls_is_not_waited_for():
    scene = fight(a={"hp": 1})
    scene.do("delay_turn")
    scene.do("damage", model="a", amount="1")
    assert coming_turns(scene, 4) == "1b 1c 1d 2b"
