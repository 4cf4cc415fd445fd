import pytest

from refrega.model.map import SURFACES
from tests.support.lane import Lane


@pytest.fixture(params=list(SURFACES))
def on(request):
    """Runs a test on every surface."""
    return Lane(request.param)
