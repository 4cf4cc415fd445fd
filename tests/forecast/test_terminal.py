import json

import pytest

from refrega.cli import main
from tests.forecast.duels import duel, walled_apart


@pytest.fixture
def run(tmp_path, capsys):
    def run(encounter, *flags):
        path = tmp_path / "fight.json"
        path.write_text(json.dumps(encounter))
        return main(["forecast", str(path), *flags]), *capsys.readouterr()

    return run


def test_a_seed_gives_one_result_however_many_workers_there_are(run):
    alone, together = (run(duel(), "--fights", "12", "--seed", "3", "--json", "--workers", n) for n in "12")
    assert alone == together
    totals = json.loads(alone[1])
    assert totals.keys() == {"fights", "wins", "draws", "rounds", "falls"}
    assert totals["fights"] == sum(totals["wins"].values()) == 12
    assert totals["falls"] == {"ana": totals["wins"]["foes"], "orc": totals["wins"]["heroes"]}
    assert all(totals["wins"].values())


def test_a_fight_that_cannot_end_is_a_draw(run):
    status, said, _ = run(walled_apart(), "--fights", "1", "--seed", "5")
    assert (status, said.splitlines()[0]) == (0, "Duel: 1 fight, seed 5")
    assert "a draw  100%" in said


def test_one_side_is_an_error(run):
    status, said, complaint = run(duel(side="heroes"))
    assert (status, said) == (1, "")
    assert "at least two sides" in complaint


def test_too_many_fights_or_none_are_an_error(run, capsys):
    assert "from 1 to 10000 fights" in run(duel(), "--fights", "10001")[2].replace(",", "")
    with pytest.raises(SystemExit):
        run(duel(), "--fights", "0")
    assert "--fights: must be a whole number, 1 or more" in capsys.readouterr().err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["forecast", str(tmp_path / "lost.json")]) == 1
    assert "lost.json: No such file" in capsys.readouterr().err
