"""Thousands of random commands at a real table, with undo and restarts, checked against a ledger of turns."""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

import pytest

from refrega.model.requests import GM
from tests.support.random_fight import crowded_encounter, random_command

COMMANDS = 600
RULES = [
    {"preset": "skirmish"},
    {"preset": "skirmish", "reactions": "deferred"},
    {"preset": "pool", "zones": True},
    {"preset": "locations"},
    {"preset": "pace", "leaving_reach": True},
]


@dataclass(frozen=True)
class Ledger:
    """One round's turns, counted from what the GM is shown.

    `steady` have stood in the order all round, and `extra` counts the turns that the GM gave back or delayed.
    """

    round: int | None = None
    turn_id: str | None = None
    steady: frozenset = frozenset()
    turns: Counter = field(default_factory=Counter)
    extra: Counter = field(default_factory=Counter)

    def after(self, view):
        standing = frozenset(key for key in view["order"] if not view["models"][key]["defeated"])
        ledger = replace(self, steady=self.steady & standing)
        if view["round"] is None:
            return Ledger()
        if view["round"] != self.round:
            if self.round is not None:
                assert view["round"] == self.round + 1 or not ledger.steady, "a whole round was lost"
                assert all(self.turns[key] for key in ledger.steady), "a turn was lost"
            ledger = Ledger(view["round"], steady=standing)
        if view["turn_id"] != self.turn_id:
            ledger = replace(ledger, turns=ledger.turns + Counter(view["active"]))
            assert all(ledger.turns[key] <= 1 + ledger.extra[key] for key in view["active"]), "a turn was gained"
        return replace(ledger, turn_id=view["turn_id"])

    def granting(self, command, active):
        if command["type"] not in ("give_turn", "delay_turn"):
            return self
        return replace(self, extra=self.extra + Counter([command["model"]] if "model" in command else active))


def check_nothing_is_stuck(encounter, view):
    assert [prompt["id"] for prompt in view["prompts"] if prompt["yours"]] == [ask.id for ask in encounter.prompts]
    assert all(prompt.model is None or prompt.model in encounter.models for prompt in encounter.prompts)
    if not encounter.is_waiting:
        assert encounter.agenda == ()
        assert view["active"] or all(view["models"][key]["defeated"] for key in view["order"])


def game_of(encounter):
    """All that undo puts back."""
    return replace(encounter, claims={}, clock=None)


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_nobody_gains_or_loses_a_turn_and_play_never_sticks(club, seed):
    random = Random(seed)
    table = club.create(crowded_encounter(random, RULES[seed]))
    player = club.seat(table, "Ana", "m1", "m3")
    view = table.view(GM, "en")
    ledger = Ledger().after(view)
    past, done = [(game_of(table.encounter), ledger)], Counter()

    for _ in range(COMMANDS):
        if random.random() < 0.01:
            before, table = table.encounter, club.reopened(table)
            assert table.encounter == before
        command = random_command(random, table.encounter)
        is_players = command["type"] == "move" and not command["override"] and command["model"] in ("m1", "m3")
        ruling = table.submit(player if is_players else GM, command).ruling
        if not ruling["legal"]:
            assert command["type"] != "answer", "a prompt could not be answered"
            continue
        done[command["type"]] += 1
        active, view, game = view["active"], table.view(GM, "en"), game_of(table.encounter)
        if command["type"] in ("undo", "redo"):
            ledger = next(earlier for state, earlier in reversed(past) if state == game)
        else:
            ledger = ledger.granting(command, active).after(view)
            past.append((game, ledger))
        check_nothing_is_stuck(table.encounter, view)
        assert set(table.view(player, "en")["order"]) <= set(view["order"])

    assert all(done[kind] >= 3 for kind in ("end_turn", "undo", "remove", "set_order", "answer", "attack", "move")), (
        done
    )
