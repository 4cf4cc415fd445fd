"""A monkey plays each ready encounter with every command. `REFREGA_MONKEYS=50` lets that many play each."""

import json
import os
from random import Random

import pytest

from refrega.assets import asset_folder
from refrega.computer.standard import REFEREE
from refrega.formats.derive import load
from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.model.encounter import NEVER_UNDONE
from refrega.model.errors import RefregaError
from refrega.model.records import replace
from refrega.model.requests import GM, Command
from tests.support.club import as_sent, do
from tests.support.misplaced import misplaced
from tests.support.monkey import Monkey

READY = sorted(asset_folder("maps").glob("*.json"))
# With these the GM puts a model, a wall or rock wherever they like.
BY_HAND = {"place", "place_many", "add_model", "edit_model", "edit_sheet", "edit_map", "paint", "set_rules"}
# These are always undone, so that the fight stays the one that was made ready.
UPHEAVALS = {"scale_map", "resize_map", "replace_map", "set_surface", "set_rules", "add_models"}


def exported(encounter):
    again = load_encounter(as_sent(dump_encounter(encounter)))[0]
    # A file names no seats, which belong to the table.
    handouts = {key: replace(one, to=encounter.handouts[key].to) for key, one in again.handouts.items()}
    return replace(again, claims=encounter.claims, autoplay=encounter.autoplay, handouts=handouts)


def check_places(before, after, command):

    if command["type"] in BY_HAND or command.get("override") or command["type"] in ("undo", "redo"):
        return
    # A walk that waits for an answer may be passing through an ally.
    if not after.is_waiting:
        excused = misplaced(before)
        assert {key: fault for key, fault in misplaced(after).items() if key not in excused} == {}


def check_undo(table, before, command):
    after = table.encounter
    assert do(table, "undo")["legal"]
    assert table.encounter == replace(before, **{name: getattr(table.encounter, name) for name in NEVER_UNDONE})
    if command["type"] not in UPHEAVALS:
        assert do(table, "redo")["legal"]
        assert table.encounter == replace(after, autoplay=replace(after.autoplay, held=table.encounter.autoplay.held))


def check_export(before, command, actor):
    if command["type"] not in ("undo", "redo"):
        here, there = (
            REFEREE.decide(one, load(Command, command), actor, Random(0)) for one in (before, exported(before))
        )
        assert (there.ruling, there.log, there.encounter) == (here.ruling, here.log, here.encounter)


def play(table, actor, command):
    """Whether the command was accepted."""
    before, seq = table.encounter, table.seq
    try:
        table.submit(actor, command)
    except RefregaError:
        assert table.encounter is before
    if table.seq == seq:
        return False
    check_places(before, table.encounter, command)
    check_export(before, command, actor)
    if table.journal.entry(table.seq).kind == "game":
        check_undo(table, before, command)
    return True


@pytest.mark.parametrize("seed", range(int(os.environ.get("REFREGA_MONKEYS", "1"))))
@pytest.mark.parametrize("path", READY, ids=lambda path: path.stem)
def test_no_command_misplaces_a_base_and_each_can_be_undone_and_exported(club, path, seed):
    monkey = Monkey(Random(f"{path.stem} {seed}"))
    table = club.create(json.loads(path.read_text("utf-8")))
    heroes = [key for key, model in table.encounter.models.items() if model.pc][:2]
    player, accepted = club.seat(table, "Ana", *heroes), set()
    for _ in monkey.kinds:
        for command in monkey.commands(table):
            is_players = command.get("model") in heroes and "player" in Command.kinds[command["type"]].roles
            try:
                accepted |= {command["type"]} if play(table, player if is_players else GM, command) else set()
            except Exception as error:
                error.add_note(f"after {command!r:.600}")
                raise
    assert len(accepted) > len(monkey.kinds) / 3
    assert club.reopened(table).encounter == table.encounter
