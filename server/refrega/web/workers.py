"""Worker threads. There are as many as there is work, so that quick work never stands in line behind slow work."""

import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import Generic, TypeVar

R = TypeVar("R")

_MOST_IDLE = 4


class Job(Generic[R]):
    """`when_done` is called on the worker, if it was set in time. `seconds` is the processor's time that it took."""

    def __init__(self, work: Callable[[], R]) -> None:
        self.when_done: Callable[[], object] | None = None
        self.is_done = False
        self.seconds = 0.0
        self._work = work
        self._result: R
        self._error: BaseException | None = None
        self._running = threading.Lock()
        self._running.acquire()

    def wait(self, seconds: float) -> bool:
        """Blocks the calling thread for at most that long, and says whether the job is done."""
        return self._running.acquire(timeout=seconds)

    def result(self) -> R:
        if self._error is None:
            return self._result
        try:
            raise self._error
        finally:
            self._error = None  # Its traceback leads back here, and the cycle would keep the work's memory.

    def run(self) -> None:
        began = time.thread_time()
        try:
            self._result = self._work()
        except BaseException as error:
            self._error = error
        self.seconds = time.thread_time() - began

    def report(self) -> None:
        self.is_done = True
        self._running.release()
        if self.when_done:
            self.when_done()


class Workers:
    """The worker that rested last goes first, since its memory is still in the processor's cache."""

    def __init__(self) -> None:
        self._idle: list[SimpleQueue[Job[object]]] = []
        self.last_busy = time.monotonic()

    def start(self, job: Job[R]) -> None:
        """Call it from one thread only."""
        inbox = self._idle.pop() if self._idle else self._hire()
        inbox.put(job)  # type: ignore[arg-type]

    def _hire(self) -> SimpleQueue[Job[object]]:
        inbox: SimpleQueue[Job[object]] = SimpleQueue()
        threading.Thread(target=self._serve, args=(inbox,), name="worker", daemon=True).start()
        return inbox

    def _serve(self, inbox: SimpleQueue[Job[object]]) -> None:
        is_needed = True
        while is_needed:
            job = inbox.get()
            job.run()
            self.last_busy = time.monotonic()
            if is_needed := len(self._idle) < _MOST_IDLE:
                self._idle.append(inbox)
            job.report()
            del job
