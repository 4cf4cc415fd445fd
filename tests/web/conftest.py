import pytest

from tests.support.club import skirmish
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor use up its patience with wrong keys."""
    with Server(tmp_path_factory.mktemp("web") / "data") as running:
        yield running
        assert "Traceback" not in running.errors


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running
        assert "Traceback" not in running.errors


@pytest.fixture
def gm(server):
    return server.create(skirmish())
