"""Two fights that differ only in what a player may not know give that player the same cards and beats."""

import json

import pytest

from refrega.model.requests import GM
from tests.support.grid import grid
from tests.support.scene import foe, hero
from tests.views.test_cards import FIREBALL, SLOTS, SWORD, beats, cards
from tests.views.test_secret_doings import MiddlingDice

WALL = {"points": [[10, 0], [10, 5]]}


def world(secrets, *, fog):
    """The orc's numbers differ, but never by enough to change a result."""
    sheet = {"hp": 60 + secrets, "stats": {"ac": 5 + secrets, "attack": 9 + secrets, "dexterity": secrets}}
    models = [
        hero("ana", (2, 5), hp=99, weapons=[SWORD], abilities=[FIREBALL], resources=SLOTS),
        foe("orc", (3, 5), **sheet),
        foe("imp", (8, 5), **sheet),
        *(foe(f"secret{n}", (8 + n, 7), hp=30, hidden=True) for n in range(secrets)),
    ]
    scene = grid("d20", *models, fog=fog, walls=[WALL], order=["ana", "orc"])
    scene.random = MiddlingDice(0)
    return scene, scene.player("ana")


@pytest.mark.parametrize("fog", [False, True])
def test_an_enemys_numbers_and_hidden_targets_are_on_no_card(fog):
    transcripts = []
    for secrets in (0, 2):
        scene, ana = world(secrets, fog=fog)
        scene.do("attack", by=ana, model="ana", target="orc")
        scene.do("end_turn")
        scene.do("attack", model="orc", target="ana")
        scene.do("end_turn")
        scene.do("use", by=ana, model="ana", ability="Fireball", at=[8, 6])
        assert len(cards(scene)[0]) == 3 + secrets
        scene.do("affect_area", models=list(scene.encounter.models)[::-1], damage="1d6", save={"dc": 30})
        scene.do("heal", model="orc", amount=str(1 + secrets))
        transcripts.append(json.dumps(scene.entries(ana), indent=1))

    assert transcripts[0] == transcripts[1]
    assert all(heard in transcripts[0] for heard in ('"to_hit"', '"blast"', '"save_roll"', '"strike"'))


def test_the_damage_of_a_secret_effect_looks_like_the_gms_own():
    scene, ana = world(0, fog=False)
    scene.do("damage", model="ana", amount="3")
    by_hand = scene.entries(ana)[-1]
    pulse = {"kind": "damage", "amount": "3", "when": "end"}
    scene.do("add_effect", model="ana", name="Curse", secret=True, pulses=[pulse])
    scene.do("end_turn")

    assert cards(scene)[0][0] == "Curse"
    assert (scene.entries(ana)[-1]["cards"], beats(scene, ana)) == (by_hand["cards"], by_hand["beats"])


def test_an_attacker_out_of_sight_has_no_name_weapon_or_place():
    bow = {"name": "Secret bow", "kind": "ranged", "damage": "1", "damage_type": "secret"}
    models = hero("ana", (2, 2)), foe("imp", (4, 2), hp=9, side="beasts"), foe("secret", (14, 2), weapons=[bow])
    scene = grid("d20", *models, fog=True, walls=[{"points": [[10, 0], [10, 12]]}])
    ana = scene.player("ana")
    scene.do("attack", model="secret", target="imp", outcome="hit", override=True)

    assert cards(scene, ana) == [["someone attacks imp", "imp: Hit, 1 damage"]]
    assert beats(scene, ana) == [
        {"kind": "strike", "whom": "imp", "hit": True},
        {"kind": "damage", "whom": "imp", "amount": 1},
    ]
    assert "secret" not in json.dumps(scene.entries(ana)).lower()


def test_under_fog_a_blast_is_sent_only_as_far_as_it_is_seen():
    scene, ana = world(0, fog=True)
    scene.do("use", by=ana, model="ana", ability="Fireball", at=[10, 6])

    def reaches_behind_the_wall(blast):
        return any(x > 11 and y < 4 for ring in blast["area"] for x, y in ring)

    assert [reaches_behind_the_wall(beats(scene, by)[1]) for by in (GM, ana)] == [True, False]


def test_under_fog_a_blast_spreads_from_its_origin_only_for_those_who_see_that():
    burst = {"name": "Burst", "target": {"shape": "circle", "range": 20, "size": 4}, "damage": "1"}
    models = hero("ana", (2, 2)), foe("imp", (4, 2), hp=9, abilities=[burst])
    scene = grid("d20", *models, fog=True, walls=[{"points": [[10, 0], [10, 4]]}])
    ana, origins = scene.player("ana"), []
    for spot in ([8, 7], [12, 3]):
        scene.do("use", model="imp", ability="Burst", at=spot, override=True)
        origins.append(beats(scene, ana)[1].get("from"))

    assert origins == [[8, 7], None]
