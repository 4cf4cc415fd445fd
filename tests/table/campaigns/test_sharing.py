"""Players, house rules and handouts are the same in every scene."""

import pytest

from refrega.model.errors import ConflictError
from refrega.model.requests import GM, Actor
from refrega.table.campaigns import forming, managing
from refrega.table.campaigns.travel import travel
from refrega.table.history import checkpoints, replay
from refrega.table.seating.party import carry_party
from refrega.table.seating.seats import remove_seat
from refrega.table.storage.database import move_database
from tests.support.campaigns import Saga, cellar, inn, lair
from tests.support.club import do, why
from tests.support.scene import foe, hero

SCREEN = Actor(role="screen")


def rule(saga, name):
    return [getattr(saga[number].encounter.rules, name) for number in range(len(saga.ids))]


def test_a_house_rule_reaches_open_and_closed_scenes_and_undo_takes_it_back_in_all(club):
    saga = Saga(club)
    club.hall.close(saga[2])
    saga.do(0, "damage", model="ana", amount="3")
    saga.do(1, "set_rules", rules={"charge_targets": 3, "fog": True})
    assert saga.ids[2] not in club.hall.open_tables
    assert (rule(saga, "charge_targets"), rule(saga, "fog")) == ([3, 3, 3], [False, True, False])
    saga.do(0, "undo")
    assert (rule(saga, "charge_targets"), saga[0].encounter.models["ana"].hp) == ([3, 3, 3], 20)
    saga.restart()
    saga.do(1, "undo")
    assert rule(saga, "charge_targets") == [2, 2, 2]
    saga.do(1, "redo")
    assert rule(saga, "charge_targets") == [3, 3, 3]


def test_changes_in_two_scenes_both_count_though_the_server_dies_before_it_hands_them_round(club):
    saga = Saga(club)
    do(saga[0], "set_rules", rules={"charge_targets": 3})
    do(saga[1], "set_rules", rules={"squeeze": False})
    ana = club.seat(saga[2], "Ana")
    saga.restart()
    assert (rule(saga, "charge_targets"), rule(saga, "squeeze")) == ([3] * 3, [False] * 3)
    assert [saga[number].card.seats[0].actor for number in range(3)] == [ana] * 3


def test_rules_suit_each_scenes_surface_and_scale(club):
    wide = cellar(rules={"square": {"length": 10, "unit": "m"}})
    saga = Saga(club, inn(), cellar(foe("bat", (1, 1), speed=6)), wide)
    saga.do(0, "set_rules", rules={"zone_cm": 2, "inner_cm": 1})
    assert rule(saga, "zone_cm") == [2, 2.5, 2.5]
    saga.do(1, "damage", model="rat", amount="1")
    pool = {"preset": "pool", "budget": "pool", "usual_speed": 18, "square": {"length": 1, "unit": "m"}}
    saga.do(0, "set_rules", rules=pool)
    assert [(square.length, square.unit) for square in rule(saga, "square")] == [(1, "m"), (1, "m"), (10, "m")]
    assert (saga[1].encounter.models["bat"].speed, why(saga.do(1, "undo"))) == (18, ["nothing_to_undo"])


def test_a_checkpoint_keeps_todays_rules(club):
    saga = Saga(club)
    checkpoints.add(saga[0], "Before")
    saga.do(1, "set_rules", rules={"budget": "pool", "usual_speed": 18})
    checkpoints.restore(saga[0], 1)
    club.hall.campaigns.settle()
    assert (rule(saga, "budget"), saga[0].encounter.models["ana"].speed) == (["pool"] * 3, 45)


def test_handouts_are_the_campaigns(club):
    letter, other = {"id": "a", "title": "Letter"}, {"id": "a", "title": "Map"}
    saga = Saga(club, inn(handouts=[letter]), cellar(handouts=[letter]), lair(handouts=[other]))
    assert [one.title for one in saga[1].encounter.handouts.values()] == ["Letter", "Map"]
    saga.do(2, "remove_handout", handout="a")
    saga.restart()
    assert [one.title for one in saga[0].encounter.handouts.values()] == ["Map"]


def test_screens_follow_their_characters_and_the_tv_the_party_or_the_gm(club):
    saga = Saga(club)
    ana, bo, idle = saga.seat("Ana", "ana"), saga.seat("Bo", "bo"), saga.seat("Cy")
    watchers = [club.watch(saga[0], actor) for actor in (ana, bo, idle, SCREEN, GM)]

    def sent_on():
        return [[saga.ids.index(to["table"]) for name, to in club.heard[one] if name == "moved"] for one in watchers]

    travel(saga.campaign, ["ana"], saga.ids[1])
    assert sent_on() == [[1], [], [], [], []]
    scenes = club.views[watchers[-1]]["campaign"]["scenes"]
    assert [[one["id"] for one in scene["characters"]] for scene in scenes] == [["bo"], ["ana"], []]
    heard = len(club.heard[watchers[0]])
    travel(saga.campaign, ["bo"], saga.ids[1])
    assert (sent_on(), len(club.heard[watchers[0]])) == ([[1], [1], [1], [1], []], heard)
    watchers = [club.watch(saga[1], actor) for actor in (ana, SCREEN)]
    managing.change(saga.campaign, screen=saga.ids[0])
    assert sent_on() == [[], [0]]
    assert "lair" not in str([club.heard[watcher] for watcher in club.heard if not watcher.actor.is_gm])


def test_those_who_come_to_a_scene_are_not_told_how_it_was_prepared(club):
    saga = Saga(club)
    ana = saga.seat("Ana", "ana")
    troll = saga.do(1, "add_model", fields={"name": "Troll", "at": [8, 8]})["model"]
    saga.do(1, "edit_model", model=troll, fields={"hidden": True})
    saga.do(1, "move", model="rat", to=[14, 10])
    for scene in (1, 0, 1):
        travel(saga.campaign, ["ana"], saga.ids[scene])
    saga.restart()

    def log(actor):
        return [line["text"] for entry in club.views[club.watch(saga[1], actor)]["log"] for line in entry["lines"]]

    assert log(ana) == log(SCREEN) == ["Ana enters the scene", "Ana leaves the scene", "Ana enters the scene"]
    assert "Troll enters the scene" in log(GM)


def test_a_player_with_characters_in_two_scenes_may_be_in_either(club):
    saga = Saga(club)
    ana = saga.seat("Ana", "ana", "bo")
    watcher = club.watch(saga[0], ana)
    travel(saga.campaign, ["bo"], saga.ids[1])
    assert [scene["name"] for scene in club.views[watcher]["campaign"]["scenes"]] == ["Inn", "Cellar"]
    assert watcher in saga[0].watchers


def test_a_seat_that_is_removed_in_one_scene_is_gone_from_all(club):
    saga = Saga(club)
    ana = saga.seat("Ana", "ana")
    watcher = club.watch(saga[0], ana)
    remove_seat(saga[2], ana.seat)
    club.hall.campaigns.settle()
    assert (club.heard[watcher][-1], saga[0].encounter.claims) == (("closed", "forbidden"), {})


def test_tables_that_the_party_has_moved_through_become_a_campaign_with_each_character_once(club):
    swamp = {"terrain_kinds": [{"id": "tar", "name": "Tar"}], "clock": "off", "squeeze": False}
    first, second = club.create(inn()), club.create(cellar(rules=swamp))
    third = club.create(lair(hero("bo", (5, 5), name="Boris")))
    ana, again = club.seat(first, "Ana", "ana"), club.seat(third, "Ana", "bo")
    carry_party(first, second, None, take_places=False, edge=None, language="en")
    do(second, "damage", model="ana", amount="5")
    club.now += 1
    do(first, "say", text="Anybody here?")
    ids, seq = [first.id, second.id, third.id], first.seq
    foreseen = forming.preview(club.hall, ids, None, "en")
    assert (first.seq, first.card.scene) == (seq, None)

    campaign, warnings = forming.form(club.hall, "Saga", ids)
    assert warnings == foreseen
    assert {warning.code for warning in warnings} == {"doubled", "same_id", "other_rules", "other_code", "kept"}
    assert {key: ids.index(scene) for key, scene in campaign.outline.homes.items()} == {"ana": 1, "bo": 2, "bo-2": 1}
    assert second.encounter.models["ana"].hp == 15
    assert again.seat != ana.seat
    assert (second.encounter.claims, third.encounter.claims) == ({"ana": ana.seat}, {"bo": ana.seat})
    assert [(table.encounter.rules.squeeze, len(table.encounter.rules.terrain_kinds)) for table in (first, second)] == [
        (True, 1)
    ] * 2
    assert not replay.state_at(second, second.journal.checkpoints()[0]["seq"]).encounter.rules.squeeze
    checkpoints.restore(first, 1)
    assert "ana" not in first.encounter.models
    with pytest.raises(ConflictError):
        forming.form(club.hall, "Again", [first.id])


def test_a_scene_that_is_taken_out_is_a_lone_table_that_no_player_can_open(club):
    saga = Saga(club)
    saga.seat("Ana", "ana")
    with pytest.raises(ConflictError, match="Ana"):
        managing.remove_scene(saga.campaign, saga.ids[0])
    managing.remove_scene(saga.campaign, saga.ids[2])
    saga.restart()
    card = saga[2].card
    assert (card.scene, card.seats, card.archived) == (None, (), True)
    assert card.join_code != saga[0].card.join_code
    assert card.screen_keys != saga[0].card.screen_keys
    forming.add_scenes(saga.campaign, [saga.ids[2]])
    assert (len(saga[2].card.seats), saga[2].card.archived) == (1, False)


def test_a_restart_opens_no_scene(club):
    saga = Saga(club)
    saga.restart()
    assert not club.hall.open_tables
    assert saga.campaign.outline.homes == {"ana": saga.ids[0], "bo": saga.ids[0]}


def test_a_deleted_campaign_comes_back_with_its_scenes_from_the_trash(club):
    saga = Saga(club)
    ana = saga.seat("Ana", "ana")
    managing.change(saga.campaign, archived=True)
    managing.delete(saga.campaign)
    for table_id in saga.ids:
        move_database(club.hall.folder.trash / f"{table_id}.sqlite", club.hall.path_of(table_id))
    saga.restart()
    assert (saga.campaign.record.heading.scenes, saga[0].encounter.claims) == (tuple(saga.ids), {"ana": ana.seat})
