"""One forecast, from its first fight to its last."""

import logging
import secrets
from collections.abc import Iterator
from functools import partial

from refrega.forecast.fights import Result, play_fight
from refrega.forecast.pool import Pool, WorkerError
from refrega.forecast.tally import Forecast, check_forecast
from refrega.model.encounter import Encounter

# A seed that is made up is short enough to be typed again.
_SEEDS = 1_000_000


class Run:
    """One thread plays it, and any other may read or stop it meanwhile."""

    def __init__(self, encounter: Encounter, fights: int, seed: int | None = None, workers: int | None = None) -> None:
        check_forecast(encounter, fights)
        self.encounter = encounter
        self.fights = fights
        self.seed = secrets.randbelow(_SEEDS) if seed is None else seed
        self.is_over = False
        self.failure: WorkerError | None = None
        self._results: list[Result] = []
        self._pool = Pool(partial(play_fight, encounter, self.seed), range(fights), workers)

    def play(self) -> Iterator[int]:
        """Yields the number of fights played so far, after each."""
        try:
            for result in self._pool.results():
                self._results.append(result)
                yield len(self._results)
        except WorkerError as failure:
            self.failure = failure
            raise
        finally:
            self.stop()

    def play_quietly(self) -> None:
        """For a thread in the background. What goes wrong is kept in `failure`."""
        try:
            list(self.play())
        except WorkerError:
            logging.getLogger(__name__).exception("A forecast failed.")

    def stop(self) -> None:
        self.is_over = True
        self._pool.stop()

    def so_far(self) -> Forecast:
        return Forecast(self.encounter, self.seed, self._results.copy())
