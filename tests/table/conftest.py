import zipfile
from pathlib import Path

import pytest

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
