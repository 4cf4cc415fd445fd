"""No rule asks which surface it is on, and neither does the computer."""

import ast
import re
from pathlib import Path

import refrega.computer
import refrega.rules

SOURCES = {
    path.relative_to(root.parent).as_posix(): path.read_text(encoding="utf-8")
    for root in (Path(package.__file__).parent for package in (refrega.rules, refrega.computer))
    for path in root.rglob("*.py")
}


def files_with(pattern):
    return {name for name, text in SOURCES.items() if re.search(pattern, text)}


def test_only_the_command_that_switches_surfaces_tells_them_apart():
    asking = r"""surface (==|!=|in|not in) |["']hex_(rows|columns)["']|isinstance\(.*(Grid|Hexes|Squares|OpenTable)\)"""
    assert files_with(asking) | files_with(r"geometry\.(squares|hexes) import|\.cell_shape|base\.shape\b") <= {
        "rules/editor/layout.py",
        "rules/editor/reshaping.py",
    }


def test_each_job_with_two_implementations_chooses_in_one_place():
    assert files_with(r"\.pick\(\s*table=") == {
        "computer/guesswork.py",
        "rules/terrain/index.py",
        "rules/terrain/lines.py",
        "rules/costs/ground_costs.py",
        "rules/paths/sweeping.py",
        "rules/routes/router.py",
        "rules/tactics/charges.py",
        "rules/tactics/reach.py",
        "rules/tactics/threat_picture.py",
        "rules/tactics/threat_shots.py",
    }


def asks_by_grain(source):
    """Whether `grain` is ever tested for truth, compared with a number, or used to switch a term off."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.If(test=test) | ast.IfExp(test=test) | ast.While(test=test) | ast.UnaryOp(ast.Not(), test):
                suspects = [test]
            case ast.BoolOp(values=values) | ast.comprehension(ifs=values) | ast.Call(ast.Name("bool"), values):
                suspects = values
            case ast.Compare(left, _, [ast.Constant()]):
                suspects = [left]
            case ast.BinOp(left, ast.Mult(), right) if not isinstance(left, ast.Constant):
                suspects = [left, right]
            case _:
                suspects = []
        if any(getattr(each, "attr", None) == "grain" for each in suspects):
            return True
    return False


def test_grain_is_a_length_and_never_a_way_to_tell_a_grid():
    disguises = ["1 if s.grain else 3", "not s.grain", "s.grain or 2", "s.grain > 0", "width * s.grain"]
    assert all(map(asks_by_grain, disguises))
    assert [name for name in files_with(r"\.grain\b") if asks_by_grain(SOURCES[name])] == []
