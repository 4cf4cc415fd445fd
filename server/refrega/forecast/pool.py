"""Hands jobs to worker processes.

They are fresh interpreters on every system. Unlike those of `multiprocessing`, they do not import the caller's main
script again, so they hold none of the server, and a user's script needs no guard.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Generic, TypeVar, cast

from refrega import cores
from refrega.model.errors import RefregaError
from refrega.model.words import N_

Job = TypeVar("Job")
R = TypeVar("R")

# Each takes some 100 MB.
_MOST_WORKERS = 16
# With a fixed seed for hashes, every worker goes through a set in the same order.
_SETTINGS = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}


class WorkerError(RefregaError):
    code = "worker_failed"
    status = 503


class Pool(Generic[Job, R]):
    """Does `work` on each job. Both must pickle. A thread for each worker passes it the jobs, one at a time."""

    def __init__(self, work: Callable[[Job], R], jobs: Sequence[Job], workers: int | None = None) -> None:
        self._work = work
        self._jobs = iter(jobs)
        self._size = min(max(workers or cores.count(), 1), _MOST_WORKERS, len(jobs))
        self._lock = threading.Lock()
        self._processes: list[subprocess.Popen[bytes]] = []
        # A list of one result, a failure, or None when a worker has nothing more to do.
        self._arrivals: SimpleQueue[list[R] | Exception | None] = SimpleQueue()
        self._is_stopped = False

    def results(self) -> Iterator[R]:
        """Starts the workers, and yields their results as they come, until all are in or the pool is stopped."""
        work, busy = pickle.dumps(self._work), self._size
        try:
            for _ in range(busy):
                threading.Thread(target=self._tend, args=[work], daemon=True).start()
            while busy and not self._is_stopped:
                arrival = self._arrivals.get()
                if isinstance(arrival, Exception) and not self._is_stopped:
                    raise WorkerError(N_("A worker of the forecast stopped unexpectedly.")) from arrival
                if isinstance(arrival, list):
                    yield from arrival
                else:
                    busy -= 1
        finally:
            self.stop()

    def stop(self) -> None:
        """Ends the workers at once. Any thread may call it."""
        self._is_stopped = True
        with self._lock:
            for process in self._processes:
                process.kill()

    def _tend(self, work: bytes) -> None:
        try:
            with _spawn() as process:
                cores.set_free(process.pid)
                with self._lock:
                    self._processes.append(process)
                if not self._is_stopped:
                    self._feed(work, cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout))
        except Exception as failure:
            self._arrivals.put(failure)
        else:
            self._arrivals.put(None)

    def _feed(self, work: bytes, questions: IO[bytes], answers: IO[bytes]) -> None:
        questions.write(work)
        with suppress(StopIteration):
            while True:
                with self._lock:
                    job = next(self._jobs)
                questions.write(pickle.dumps(job))
                questions.flush()
                self._arrivals.put([pickle.load(answers)])


def _spawn() -> subprocess.Popen[bytes]:
    """In a process group of its own, so that Ctrl+C reaches only its parent. `-P` keeps the working folder out."""
    command = [sys.executable, "-P", "-m", "refrega.forecast.worker"]
    pipe, settings = subprocess.PIPE, os.environ | _SETTINGS
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=settings, creationflags=flags)
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=settings, process_group=0)
