"""Runs the unit tests of the page's state machines, which are written for Node's own runner."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.test.mjs")), ids=lambda path: path.name)
def test_with_node(path):
    if not (node := shutil.which("node")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the page's unit tests need Node on PATH")
    run = subprocess.run([node, "--test", path], capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout + run.stderr
