import sqlite3
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from refrega.model.errors import ConflictError, StorageError, TooMuchError, UnknownError
from refrega.model.values import MAX_MODELS
from refrega.table.campaigns import campaign as campaign_module
from refrega.table.campaigns.travel import travel
from refrega.table.history import checkpoints
from refrega.table.storage.journal import Journal
from tests.support.campaigns import Saga, cellar, inn, lair
from tests.support.club import Club, why
from tests.support.scene import foe, hero


def go(saga, models, to, at=(3, 3), **options):
    return travel(saga.campaign, models.split(), saga.ids[to], at, **options)


def effects(table, model_id):
    return {effect.name: effect for effect in table.encounter.creature(model_id).effects}


def test_a_character_takes_its_sheet_its_mount_and_its_player_along(club):
    pony = foe("pony", (13, 10), side="heroes", rideable=True, hp=9, speed=30)
    saga = Saga(club, inn(pony), cellar())
    ana = saga.seat("Ana", "ana")
    sheet = {"portrait": "a" * 64, "resources": [{"name": "Ki", "value": 1, "max": 3}]}
    saga.do(0, "edit_model", model="ana", fields=sheet)
    saga.do(0, "damage", model="ana", amount="7")
    assert saga.do(0, "mount", model="ana", target="pony", override=True)["legal"]
    before = saga[0].encounter.models["ana"]
    go(saga, "ana", 1)
    saga.restart()
    after = saga[1].encounter.models["ana"]
    assert (saga.where("ana"), saga.where("pony"), saga.where("bo")) == ([1], [1], [0])
    assert (after.hp, after.portrait, after.resources, after.mount.hp) == (13, "a" * 64, before.resources, 9)
    assert (after.at, after.speed, after.mount.rider_speed) == ((3, 3), 12, 6)
    assert (saga[0].encounter.claims, saga[1].encounter.claims) == ({}, {"ana": ana.seat})


def test_lengths_follow_the_scale_there_and_back(club):
    def on(feet, *models):
        return cellar(*models, rules={"preset": "d20", "square": {"length": feet, "unit": "ft"}})

    saga = Saga(club, on(5, hero("ana", (1, 1), speed=4, fly=8)), on(15))
    go(saga, "ana", 1)
    assert saga[1].encounter.models["ana"].speed == pytest.approx(4 / 3)
    go(saga, "ana", 0)
    assert (saga[0].encounter.models["ana"].speed, saga[0].encounter.models["ana"].fly) == (4, 8)


def test_a_rider_crosses_every_surface_and_is_the_same_when_it_comes_back(club):
    grids = [cellar(map={"surface": name, "width": 20, "height": 15}) for name in ("hex_rows", "grid", "hex_columns")]
    saga = Saga(club, inn(foe("pony", (13, 10), side="heroes", rideable=True, speed=30)), *grids)
    saga.do(0, "mount", model="ana", target="pony", override=True)
    before = saga[0].encounter.models["ana"]
    for number in (1, 2, 3):
        go(saga, "ana bo", number, (500, -40))
        models = saga[number].encounter.models
        assert len({model.at for model in models.values()}) == 3
        assert saga.do(number, "move", model="ana", to=[10, 5])["legal"]
    go(saga, "ana", 0, before.at)
    after = saga[0].encounter.models["ana"]
    assert (after.at, after.speed, after.base, after.mount) == (before.at, before.speed, before.base, before.mount)


def test_nobody_sets_out_for_a_scene_that_has_no_room_for_all(club):
    crowd = [foe(f"rat{number}", (number % 40, number // 40)) for number in range(MAX_MODELS - 1)]
    saga = Saga(club, inn(), cellar(models=crowd, map={"surface": "grid", "width": 40, "height": 30}))
    seq = saga[0].seq
    with pytest.raises(TooMuchError):
        go(saga, "ana bo", 1)
    assert (saga[0].seq, saga.campaign.record.journey) == (seq, None)
    go(saga, "ana", 1)
    assert (saga.where("ana"), saga.where("bo")) == ([1], [0])


def test_effects_keep_their_time_and_those_that_need_somebody_left_behind_end(club):
    saga = Saga(club, inn(foe("orc", (40, 10)), order=["orc", "ana", "bo"]), cellar(order=["rat"]))
    saga.do(0, "add_effect", model="ana", name="Haste", rounds=3)
    saga.do(0, "add_effect", model="ana", name="Cursed", until="start", of="orc", turns=2, source="orc")
    saga.do(0, "add_effect", model="ana", name="Held", source="orc", concentration=True)
    for bearer in ("ana", "bo", "orc"):
        saga.do(0, "add_effect", model=bearer, name="Bless", source="bo", concentration=True)
    go(saga, "ana bo", 1)
    assert effects(saga[1], "ana").keys() == {"Haste", "Cursed", "Bless"}
    assert (effects(saga[1], "bo").keys(), effects(saga[0], "orc")) == ({"Bless"}, {})
    turns = []
    while "Haste" in effects(saga[1], "ana"):
        if saga[1].encounter.is_turn_of("ana"):
            turns.append("Cursed" in effects(saga[1], "ana"))
        saga.do(1, "end_turn")
    assert turns == [True, False, False]


@pytest.mark.parametrize(("who", "is_held"), [("ana", False), ("orc", False), ("ana orc", True)])
def test_a_grapple_lasts_only_if_both_go(club, who, is_held):
    saga = Saga(club, inn(foe("orc", (12.5, 10))), lair())
    saga.do(0, "add_effect", model="ana", name="Grappled", condition="grappled", source="orc")
    go(saga, who, 1, (10, 10), source=saga.ids[0])
    assert bool(effects(saga[saga.where("ana")[0]], "ana")) == is_held
    assert saga[saga.where("orc")[0]].encounter.models["orc"].holding == (("ana",) if is_held else ())


def test_the_turn_passes_on_and_questions_close_where_it_left_and_it_joins_the_fight_where_it_comes(club):
    saga = Saga(club, inn(foe("orc", (12.5, 10)), order=["ana", "bo", "orc"]), cellar(order=["rat"]))
    assert saga.do(0, "move", model="ana", path=[[3, 10]], reckless=True, override=True)["outcome"] == "waiting"
    saga.do(1, "pause")
    go(saga, "ana", 1, (15, 10))
    there, here = saga[0].encounter, saga[1].encounter
    assert (there.prompts, there.agenda, there.combat.active, there.combat.order) == ((), (), ("bo",), ("bo", "orc"))
    assert (here.combat.order, here.combat.active) == (("rat", "ana"), ("rat",))
    assert here.models["ana"].at != here.models["rat"].at
    assert not (here.models["ana"].engaged_with and "orc" in here.models["ana"].engaged_with)


def test_a_model_with_a_travellers_id_makes_way(club):
    saga = Saga(club, inn(), cellar(foe("ana", (9, 9), name="Impostor"), order=["ana", "rat"]))
    saga.do(1, "add_effect", model="rat", name="Afraid", source="ana")
    go(saga, "ana", 1)
    encounter = saga[1].encounter
    assert {key: model.name for key, model in encounter.models.items()} == {
        "rat": "Rat",
        "ana-2": "Impostor",
        "ana": "Ana",
    }
    assert (encounter.combat.active, effects(saga[1], "rat")["Afraid"].source) == (("ana-2",), "ana-2")


def test_explored_ground_stays_with_its_scene(club):
    saga = Saga(club, inn(), cellar(rules={"clock": "off", "fog": True}))
    go(saga, "ana", 1)
    explored = saga[1].encounter.memories["heroes"].explored
    go(saga, "ana", 0)
    assert explored
    assert saga[1].encounter.memories["heroes"].explored == explored


def test_a_request_that_comes_again_does_no_harm(club):
    saga = Saga(club)
    go(saga, "ana", 1, request="first")
    seq = saga[1].seq
    go(saga, "ana", 1, (9, 9))
    assert saga[1].seq == seq
    go(saga, "ana", 2)
    saga.restart()
    go(saga, "ana", 1, request="first")
    assert saga.where("ana") == [2]
    with pytest.raises(ConflictError):
        go(saga, "bo", 1, request="first")
    with pytest.raises(UnknownError, match="source"):
        go(saga, "bo nobody", 1)
    assert saga.where("bo") == [0]


@pytest.mark.parametrize("restarts", [True, False])
def test_a_journey_happens_once_whichever_write_fails(tmp_path, monkeypatch, restarts):
    """A write that fails, and all after it, is what a kill or a full disk leaves behind."""
    allowance = [None]

    def failing(write):
        def written(*args):
            if allowance[0] == 0:
                raise StorageError("full")
            allowance[0] = allowance[0] and allowance[0] - 1
            return write(*args)

        return written

    for owner, name in ((Journal, "append"), (Journal, "save_card"), (campaign_module, "write_record")):
        monkeypatch.setattr(owner, name, failing(getattr(owner, name)))
    for writes in count():
        club = Club(tmp_path / str(writes))
        saga = Saga(club, inn(), cellar(), lair(hero("cy", (5, 5))))
        ana = saga.seat("Ana", "ana")
        allowance[0] = writes
        try:
            go(saga, "ana cy", 1)
        except StorageError:
            assert sorted(saga.campaign.outline_now().homes) == ["ana", "bo", "cy"]
        has_failed, allowance[0] = allowance[0] == 0, None
        saga.restart() if restarts else club.hall.campaigns.settle()
        assert (saga.where("ana"), saga.where("cy")) == (([1], [1]) if writes else ([0], [2])), writes
        assert saga[saga.where("ana")[0]].encounter.claims == {"ana": ana.seat}
        assert not any(card.scene.outbox for card in saga.campaign.cards().values())
        club.stop()
        if not has_failed:
            break
    assert writes > 10


def test_travellers_come_back_if_their_goal_is_found_damaged_after_a_crash(club, monkeypatch):
    saga = Saga(club)
    monkeypatch.setattr("refrega.table.campaigns.travel.deliver", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        go(saga, "ana", 1)
    monkeypatch.undo()
    club.stop()
    with sqlite3.connect(club.hall.path_of(saga.ids[1])) as file:
        file.execute("UPDATE entries SET changes = '[]', time = 1")
    file.close()
    club.start()
    club.hall.campaigns.settle()
    assert saga[0].encounter.models["ana"].at == (10, 10)


def test_undo_stops_at_a_journey_in_both_scenes(club):
    saga = Saga(club)
    saga.do(0, "damage", model="ana", amount="3")
    saga.do(1, "damage", model="rat", amount="1")
    saga.do(1, "undo")
    go(saga, "ana", 1)
    saga.restart()
    assert [why(saga.do(number, "undo")) for number in (0, 1)] == [["nothing_to_undo"]] * 2
    assert why(saga.do(1, "redo")) == ["nothing_to_redo"]
    saga.do(1, "damage", model="ana", amount="5")
    assert saga.do(1, "undo")["legal"]
    assert (saga.where("ana"), saga[1].encounter.models["ana"].hp) == ([1], 17)


def test_no_command_puts_a_character_into_a_second_scene(club):
    saga = Saga(club)
    with pytest.raises(ConflictError, match="another scene"):
        saga.do(1, "add_model", fields=hero("ana", (1, 1)))
    saga.do(0, "remove", model="ana")
    saga.do(1, "add_model", fields=hero("ana", (1, 1)))
    with pytest.raises(ConflictError, match="another scene"):
        saga.do(0, "undo")
    assert saga.where("ana") == [1]


def test_a_checkpoint_leaves_travellers_where_they_are(club):
    saga = Saga(club, inn(foe("orc", (40, 10)), order=["ana", "bo", "orc"]), cellar())
    for number in (0, 1):
        checkpoints.add(saga[number], "Before")
    saga.do(0, "damage", model="bo", amount="4")
    saga.do(1, "remove", model="rat")
    go(saga, "ana orc", 1, source=saga.ids[0])
    saga.do(1, "damage", model="ana", amount="6")
    at = saga[1].encounter.models["ana"].at
    for number in (0, 1):
        checkpoints.restore(saga[number], 1)
    assert [saga.where(key) for key in ("ana", "orc", "bo", "rat")] == [[1], [1], [0], [1]]
    assert (saga[0].encounter.models["bo"].hp, saga[0].encounter.combat.active) == (20, ("bo",))
    assert (saga[1].encounter.models["ana"].hp, saga[1].encounter.models["ana"].at) == (14, at)


def do_anything(saga, random):
    number, model = random.randrange(3), random.choice(["ana", "bo"])
    table = saga[number]
    deeds = [
        lambda: go(saga, model, number),
        lambda: go(saga, "ana bo", number),
        lambda: saga.do(number, random.choice(["undo", "redo", "end_turn"])),
        lambda: saga.do(number, "mount", model=model, target="pony", override=True),
        lambda: saga.do(number, "dismount", model=model, override=True),
        lambda: checkpoints.add(table, "Now"),
        lambda: checkpoints.restore(table, random.choice(table.journal.checkpoints())["id"]),
        lambda: saga.do(number, "set_rules", rules={"budget": random.choice(["pool", "speed"])}),
    ]
    random.choice(deeds)()


@pytest.mark.parametrize("seed", range(2))
def test_whatever_the_gm_does_everybody_is_in_one_place(club, seed):
    pony = foe("pony", (13, 10), side="heroes", rideable=True)
    saga, random = Saga(club, inn(pony, order=["ana", "bo"]), cellar(order=["rat"]), lair()), Random(seed)
    ana = saga.seat("Ana", "ana")
    for number in range(3):
        checkpoints.add(saga[number], "Start")
    for _ in range(80):
        with suppress(UnknownError):
            do_anything(saga, random)
        club.hall.campaigns.settle()
        assert [len(saga.where(key)) for key in ("ana", "bo", "pony")] == [1, 1, 1]
        assert saga[saga.where("ana")[0]].encounter.claims["ana"] == ana.seat
        assert len({saga[number].encounter.rules.budget for number in range(3)}) == 1
