"""A player at another table, who moves all the time and notes the longest wait. Times are in milliseconds."""

import multiprocessing

from tests.bench.party import Party
from tests.bench.tables import cave

_PAUSE_SECONDS = 0.02


class Bystander:
    """It plays in a process of its own, or the benchmark's reading of big answers would count as the server's delay."""

    def __init__(self, server):
        self._pipe, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("fork").Process(target=_play, args=(server, theirs), daemon=True)
        self._process.start()
        self.slowest()

    def slowest(self):
        """The slowest move since the last call, counting the one that is under way."""
        self._pipe.send(None)
        return self._pipe.recv()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.join()


def _play(server, pipe):
    party = Party.at_table(server, cave() | {"order": []}, players=2)
    while True:
        times = [party.time_move()]
        while not pipe.poll(_PAUSE_SECONDS):
            times.append(party.time_move())
        pipe.recv()
        pipe.send(max(times))
