import os
import subprocess
import sys
import threading

import pytest

from refrega import cores
from refrega.web import runner

pytestmark = pytest.mark.skipif(sys.platform != "linux" or cores.count() < 2, reason="needs a choice of cores")


def test_long_work_shares_one_core_with_the_event_loop_until_it_is_done():
    loop, before, gathered = threading.get_native_id(), os.sched_getaffinity(0), threading.Event()

    def look():
        while len(os.sched_getaffinity(0)) > 1:
            runner.sleep(0.001)
        gathered.set()

    def work():
        assert gathered.wait(30)
        return threading.get_native_id(), os.sched_getaffinity(0), os.sched_getaffinity(loop)

    runner.spawn(look)
    worker, its_cores, the_loops = runner.offload(work)
    assert len(its_cores) == 1
    assert its_cores == the_loops
    assert os.sched_getaffinity(loop) == os.sched_getaffinity(worker) == before


def test_threads_stay_together_until_the_last_long_work_is_done():
    with cores.on_one_core():
        with cores.on_one_core():
            pass
        assert len(os.sched_getaffinity(0)) == 1


def test_a_forecast_that_starts_meanwhile_gets_every_core():
    before = os.sched_getaffinity(0)
    with cores.on_one_core(), subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as process:
        cores.set_free(process.pid)
        assert os.sched_getaffinity(process.pid) == before
        assert cores.count() == len(before)
        process.communicate(b"\n")
