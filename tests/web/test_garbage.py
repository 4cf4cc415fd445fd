import gc
import weakref

import pytest

from refrega.web import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(monkeypatch):
    monkeypatch.setattr(garbage, "_WORTH_A_LOOK", 1_000)
    thresholds, collector = gc.get_threshold(), garbage.Collector()
    collector.start()
    yield collector
    gc.callbacks.pop()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_an_old_cycle_is_freed_once_nobody_is_playing(collector):
    knots = [Knot() for _ in range(50_000)]
    first = weakref.ref(knots[0])
    gc.collect()
    del knots
    gc.collect()
    collector.tidy(quiet_seconds=0)
    assert first() is not None
    collector.tidy(quiet_seconds=5)
    assert first() is None
