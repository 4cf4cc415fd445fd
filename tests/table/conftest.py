import zipfile
from contextvars import Context
from pathlib import Path

import pytest

from refrega.table import table as table_module
from tests.support.club import Club, skirmish


@pytest.fixture
def club(tmp_path):
    running = Club(tmp_path / "data")
    yield running
    running.stop()


@pytest.fixture
def format_1_club(tmp_path):
    """A data folder of the first release, with one long fight and a library."""
    with zipfile.ZipFile(Path(__file__).parent / "format_1_fights" / "data.zip") as packed:
        packed.extractall(tmp_path / "fights")
    running = Club(tmp_path / "fights")
    yield running
    running.stop()


@pytest.fixture
def table(club):
    return club.create(skirmish())


@pytest.fixture
def while_judging(monkeypatch):
    """Each action put in this list is done by another request, just after a command has been judged."""
    actions, decide = [], table_module._decide

    def overtaken(*args):
        decided = decide(*args)
        if actions:
            Context().run(actions.pop())
        return decided

    monkeypatch.setattr(table_module, "_decide", overtaken)
    return actions
