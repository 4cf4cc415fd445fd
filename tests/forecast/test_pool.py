import os
import subprocess
import sys
import time

import pytest

from refrega.forecast.pool import Pool, WorkerError


def test_a_worker_has_a_low_priority_and_none_of_the_server():
    job = "__import__('refrega.forecast.recording') and (__import__('os').nice(0), list(__import__('sys').modules))"
    [(niceness, modules)] = Pool(eval, [job]).results()
    assert niceness > os.nice(0) or niceness == 19
    assert not {"eventlet", "flask"}.intersection(modules)


def test_stopping_ends_a_worker_in_mid_job():
    pool = Pool(time.sleep, [0, 600], workers=1)
    results = pool.results()
    next(results)
    pool.stop()
    assert list(results) == []
    assert all(process.wait(30) for process in pool._processes)


def test_a_worker_that_dies_is_an_error():
    with pytest.raises(WorkerError):
        list(Pool(os._exit, [3]).results())


def test_a_worker_does_not_outlive_a_parent_that_is_killed():
    """The worker shares its parent's standard error, which therefore ends only when both have."""
    script = (
        "import os, time; from refrega.forecast.pool import Pool\n"
        "for _ in Pool(time.sleep, [0, 600], 1).results(): time.sleep(0.1); os._exit(9)"
    )
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (9, b"")
