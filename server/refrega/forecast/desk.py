"""The forecasts of a running server. They are kept in memory only, and are no part of any table."""

import threading
from itertools import count

from refrega.forecast.recording import Recording
from refrega.forecast.run import Run
from refrega.model.encounter import Encounter
from refrega.model.errors import UnknownError
from refrega.model.words import N_
from refrega.table.services import Offload

_MOST_TABLES = 16
_MOST_RECORDINGS = 4


class Desk:
    """One forecast runs at a time. Each table keeps its latest, and the one before to compare it with."""

    def __init__(self) -> None:
        # By table and then by number, the latest last.
        self._runs: dict[str, dict[int, Run]] = {}
        self._recordings: dict[tuple[Run, int], Recording] = {}
        self._numbers = count(1)

    def runs_of(self, table_id: str) -> dict[int, Run]:
        return self._runs.get(table_id, {})

    def run(self, table_id: str, number: int) -> Run:
        if run := self.runs_of(table_id).get(number):
            return run
        raise UnknownError(N_("This forecast is no longer kept. Run it again."))

    def start(self, table_id: str, encounter: Encounter, fights: int, seed: int | None) -> None:
        run = Run(encounter, fights, seed)
        for runs in self._runs.values():
            for other in runs.values():
                other.stop()
        earlier = [(number, old) for number, old in self._runs.pop(table_id, {}).items() if old.so_far().fights]
        self._runs[table_id] = dict([*earlier[-1:], (next(self._numbers), run)])
        self._runs = dict(list(self._runs.items())[-_MOST_TABLES:])
        threading.Thread(target=run.play_quietly, daemon=True).start()

    def recording(self, run: Run, fight: int, offload: Offload) -> Recording:
        if not 0 <= fight < run.fights:
            raise UnknownError(N_("This forecast has no such fight."))
        recording = self._recordings.get((run, fight)) or offload(Recording, run.encounter, run.seed, fight)
        self._recordings = dict([*self._recordings.items(), ((run, fight), recording)][-_MOST_RECORDINGS:])
        return recording
