"""No rule asks which surface it is on."""

import re
from pathlib import Path

import refrega.rules

SOURCES = {
    path.relative_to(root).as_posix(): path.read_text(encoding="utf-8")
    for root in [Path(refrega.rules.__file__).parent]
    for path in root.rglob("*.py")
}


def files_with(pattern):
    return {name for name, text in SOURCES.items() if re.search(pattern, text)}


def test_only_the_command_that_switches_surfaces_tells_them_apart():
    asking = r"""surface (==|!=|in|not in) |["']hex_(rows|columns)["']|isinstance\(.*(Grid|Hexes|Squares|OpenTable)\)"""
    assert files_with(asking) | files_with(r"geometry\.(squares|hexes) import") <= {
        "editor/layout.py",
        "editor/reshaping.py",
    }


def test_each_job_with_two_implementations_chooses_in_one_place():
    assert files_with(r"\.pick\(\s*table=") == {
        "terrain/index.py",
        "terrain/lines.py",
        "costs/ground_costs.py",
        "paths/sweeping.py",
        "routes/router.py",
        "tactics/charges.py",
        "tactics/reach.py",
        "tactics/threat_picture.py",
        "tactics/threat_shots.py",
    }


def test_few_rules_hold_only_where_there_are_steps():
    """`grain` is a length. These few also use it to tell whether models move in steps at all."""
    assert files_with(r"\.grain( > 0| or |:)") <= {
        "budgets/budget.py",
        "budgets/mobility.py",
        "movement/moves.py",
        "sight/vision.py",
        "staging/mixes.py",
    }
