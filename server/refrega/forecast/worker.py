"""A worker process. It reads pickles from its standard input, and answers each job on its standard output.

First comes the work, a function; then one argument for each job. It ends the moment that its input does, so it cannot
outlive the program that started it, however that ends.
"""

import gc
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO

_NICENESS = 10


def main() -> None:
    questions, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # A stray print must not land among the answers.
    gc.set_threshold(100_000, 10, 100)  # Records hold no cycles.
    with suppress(EOFError, pickle.UnpicklingError):
        work, jobs = pickle.load(questions), SimpleQueue[Any]()
        if sys.platform != "win32":  # There the priority is set from outside.
            os.nice(_NICENESS)
        threading.Thread(target=_work_off, args=(work, jobs, answers)).start()
        while True:
            jobs.put(pickle.load(questions))
    os._exit(0)


def _work_off(work: Callable[[Any], object], jobs: SimpleQueue[Any], answers: BinaryIO) -> None:
    try:
        while True:
            answers.write(pickle.dumps(work(jobs.get())))
            answers.flush()
    except BrokenPipeError:
        pass
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)


if __name__ == "__main__":
    main()
