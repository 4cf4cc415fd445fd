import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from refrega.lazy import cached_property
from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.map import Map
from refrega.model.records import per_record, replace


def new_game():
    return Encounter(map=Map(width=10, height=10))


def test_the_least_recently_used_is_dropped():
    cache, game, made = GameCache(2), new_game(), []
    for key in "abacab":
        cache.get(game, key, lambda key=key: made.append(key))
    assert made == ["a", "b", "c", "b"]


def test_a_failure_is_not_kept():
    cache, game = GameCache(2), new_game()
    with pytest.raises(ZeroDivisionError):
        cache.get(game, "a", lambda: 1 / 0)
    assert cache.get(game, "a", lambda: 1) == 1


def test_the_states_of_one_game_share_it_and_other_games_do_not():
    cache, game = GameCache(2), new_game()
    assert cache.get(replace(game, name="as a player knows it"), "a", lambda: 1) == 1
    assert cache.get(replace(game, name="later"), "a", lambda: 2) == 1
    assert cache.get(new_game(), "a", lambda: 3) == 3


def test_it_is_freed_with_the_game():
    cache, game = GameCache(2), new_game()
    kept = weakref.ref(cache.get(game, "a", set))
    assert kept() is not None
    del game
    gc.collect()
    assert kept() is None


class Search:
    """It ends only once another has begun."""

    def __init__(self, both):
        self._both = both

    def run(self):
        self._both.wait(timeout=20)
        return object()

    as_property = cached_property(run)
    as_function = property(per_record(run))


@pytest.mark.parametrize("kept", ["as_property", "as_function"])
@pytest.mark.parametrize("owners", [1, 2])
def test_no_thread_waits_for_a_value_that_another_works_out_and_each_owner_keeps_one(kept, owners):
    both = threading.Barrier(2)
    searches = [Search(both) for _ in range(owners)] * (2 // owners)
    with ThreadPoolExecutor(2) as threads:
        found = list(threads.map(lambda search: getattr(search, kept), searches))
    assert found == [getattr(search, kept) for search in searches]
    assert len(set(found)) == owners
