import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from refrega.engine import Game, IllegalCommandError, RefregaError
from tests.forecast.duels import duel, walled_apart

MANUAL = Path(__file__).parent.parent / "docs/api.md"


@pytest.fixture
def game():
    return Game.load(duel() | {"order": ["ana", "orc"]}, seed=1)


def test_the_manuals_example_runs_as_a_script_without_a_guard(tmp_path):
    [example] = re.findall(r"```python\n(from refrega.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (script := tmp_path / "example.py").write_text(example)
    said = subprocess.run([sys.executable, script], check=True, capture_output=True, text=True, timeout=200).stdout
    assert said.splitlines()[-1].startswith("Outcome(winner=")


def test_every_candidate_is_plain_json_that_can_be_applied(game):
    candidates = list(game.candidates())
    assert json.loads(json.dumps(candidates)) == candidates
    assert {"go_and_attack", "end_turn"} <= {command["type"] for command in candidates}
    assert all(game.copy().apply(command)["legal"] for command in candidates)


def test_first_candidates_finish_a_fight_and_a_copy_rolls_the_same_dice(game):
    twin = game.copy()
    for each in (game, twin):
        while not each.outcome():
            each.apply(next(each.candidates()))
    assert game.outcome().winner in ("heroes", "foes")
    assert game.export() == twin.export()


def test_a_refusal_is_an_error_with_its_ruling_and_changes_nothing(game):
    with pytest.raises(IllegalCommandError, match="Orc") as refusal:
        game.apply({"type": "move", "model": "orc", "to": [5, 2]})
    assert refusal.value.ruling["reasons"][0]["code"] == "not_your_turn"
    with pytest.raises(RefregaError, match="type"):
        game.apply({"type": "dance"})
    with pytest.raises(IndexError):
        game.undo()


def test_undo_and_export(game):
    game.apply({"type": "end_turn"})
    assert Game.load(game.export()).turn == game.view()["turn"] == "orc"
    game.undo()
    assert (game.turn, game.round) == ("ana", 1)


def test_a_fight_that_cannot_end_is_played_out_to_a_draw():
    assert Game.load(walled_apart(), seed=1).play_out().winner is None
