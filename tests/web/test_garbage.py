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


def test_new_objects_that_replace_old_ones_do_not_pile_up(collector):
    cache = [[] for _ in range(50_000)]
    for index in range(len(cache)):
        cache[index] = [index]
    assert len(gc.get_objects()) > 40_000
    collector.keep_up()
    assert len(gc.get_objects()) < 1_000
