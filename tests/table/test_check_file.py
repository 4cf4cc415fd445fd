import subprocess
import sys

import pytest

from refrega.table.check_file import check_file
from tests.support.files import foundry, line, picture, uvtt, workbook


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (uvtt(line_of_sight=[line((1, 1), (4, 1))]), "Walls: 1"),
        (foundry(), "Warning: The file holds no picture"),
        (picture(), "The scale is a guess"),
        (b'{"map": {"width": 120, "height": 90}}', "Refrega encounter, 120 × 90 cm"),
        (b"Name;HP;Speed\nOrc\x1b[2J;15;9 m" + b"\nRat;1;6 m" * 10, "Orc [2J: hp 15, speed 6"),
        (workbook(Foes=[["Name", "HP"], ["Orc", 15]]), "Orc: hp 15"),
        (b'[{"name": "Orc", "hit_points": 15}]', "hp 15"),
    ],
    ids=range(7),
)
def test_it_says_what_it_found(tmp_path, capsys, data, expected):
    (path := tmp_path / "file").write_bytes(data)
    assert check_file(path) == 0
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize(
    ("data", "expected"),
    [(None, "No such file"), (b"", "empty"), (b'{"map": {"width": 9}}', "map.height"), (b"Dear diary", "no map")],
)
def test_it_says_what_is_wrong(tmp_path, capsys, data, expected):
    path = tmp_path / "file"
    if data is not None:
        path.write_bytes(data)
    assert check_file(path) == 1
    assert expected in capsys.readouterr().err


def test_a_reader_that_hangs_up_early_is_no_error(tmp_path):
    (path := tmp_path / "orcs.csv").write_text("Name,HP\nOrc,7\n")
    command = [sys.executable, "-m", "refrega", "check", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
