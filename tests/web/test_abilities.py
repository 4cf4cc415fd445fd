"""Abilities and conditions as a program meets them over HTTP."""

import pytest

from tests.support.scene import foe, hero

BURST = {
    "name": "Ember burst",
    "cost": {"action": "action", "resource": "Chakra", "amount": 3},
    "target": {"shape": "circle", "range": 12, "size": 2},
    "save": {"stat": "dexterity", "dc": 14, "halves": True},
    "damage": "4d6",
    "damage_type": "fire",
    "push": 1,
    "effect": {"name": "Dazzled", "condition": "blinded", "rounds": 1, "concentration": False},
}
RAY = {"name": "Ray", "attack": {"bonus": 3}, "damage": "1d8"}
AIMED = {"model": "ana", "ability": "Ember burst", "at": [7, 5.5]}


def table(server, chakra=6, **rules):
    abilities, resources = [BURST, RAY, {"name": "Shout"}], [{"name": "Chakra", "value": chakra, "max": 6}]
    models = [
        hero("ana", (2, 5), hp=20, abilities=abilities, resources=resources, stats={"athletics": 50}),
        foe("orc", (7, 5), hp=60, saves={"dexterity": 2}, stats={"ac": 14, "dexterity": 9}),
        foe("imp", (2, 6), hp=60),
    ]
    ground = {"width": 30, "height": 20, "walls": [{"points": [[11, 0], [11, 20]]}]}
    order = [model["id"] for model in models]
    return server.create({"rules": {"preset": "d20", **rules}, "map": ground, "models": models, "order": order})


def why(ruling):
    return [reason["code"] for reason in ruling["reasons"]]


def test_each_refusal_has_its_code_and_spends_nothing(server):
    def refusal(gm, **aim):
        before = gm.view()["models"]
        ruling = gm.do("use", **AIMED | aim)
        assert gm.view()["models"] == before
        return why(ruling)

    assert refusal(table(server, chakra=2)) == ["no_resource"]
    gm = table(server)
    assert refusal(gm, at=[2.5, 19.5]) == ["out_of_range"]
    assert refusal(gm, at=[12, 5]) == ["no_sight"]
    gm.do("add_effect", model="ana", condition="incapacitated")
    assert refusal(gm) == ["condition"]
    gm.do("undo")
    assert gm.do("use", model="ana", ability="Shout")["legal"]
    assert refusal(gm) == ["no_action"]


def test_odds_are_exact_and_only_for_those_who_may_read_the_sheet(server):
    gm = table(server)
    (odds,) = gm.preview("use", **AIMED)["odds"]
    assert odds == {"model": "orc", "chance": pytest.approx(0.55), "damage": pytest.approx(0.55 * 14 + 0.45 * 6.75)}
    assert gm.join("Ana", "ana").preview("use", **AIMED)["odds"] == [{"model": "orc"}]


@pytest.mark.parametrize(("rolled", "at", "effects"), [(11, [8, 5], 1), (12, [7, 5], 0)])
def test_rolled_is_the_first_save_and_the_log_has_the_dice(server, rolled, at, effects):
    gm = table(server)
    gm.do("use", **AIMED, rolled=rolled)
    view = gm.view()
    orc = view["models"]["orc"]
    (dice,) = [line["dice"] for line in view["log"][-1]["lines"] if line.get("dice")]
    assert [(die["sides"], die["kept"]) for die in dice] == [(6, True)] * 4
    total = sum(die["face"] for die in dice)
    assert (60 - orc["hp"], orc["at"], len(orc["effects"])) == (total if effects else total // 2, at, effects)


@pytest.mark.parametrize(("rolled", "hits"), [(10, False), (11, True)])
def test_rolled_is_the_roll_to_hit(server, rolled, hits):
    gm = table(server)
    gm.do("use", model="ana", ability="Ray", targets=["orc"], rolled=rolled)
    assert (gm.view()["models"]["orc"]["hp"] < 60) == hits


def test_a_use_a_grapple_and_a_drop_wait_out_a_pause_outlast_a_restart_and_are_undone_in_one_step(own_server):
    commands = {"use": AIMED, "grapple": {"model": "ana", "target": "imp"}}
    commands["go_and_attack"] = {"model": "ana", "targets": ["imp"]}
    played = []
    for kind, body in commands.items():
        gm = table(own_server)
        player = gm.join("Ana", "ana")
        before = gm.view()["models"]
        gm.do("pause", paused=True)
        assert why(player.do(kind, **body)) == ["paused"]
        gm.do("pause", paused=False)
        assert player.do(kind, **body)["outcome"] == "done"
        played.append((gm, before, gm.view()["models"]))
    own_server.restart()
    for gm, before, after in played:
        assert gm.view()["models"] == after != before
        gm.do("undo")
        assert gm.view()["models"] == before
