import pytest

from tests.support.club import Club, skirmish


@pytest.fixture
def club(tmp_path):
    running = Club(tmp_path / "data")
    yield running
    running.stop()


@pytest.fixture
def table(club):
    return club.create(skirmish())
