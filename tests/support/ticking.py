"""An injected clock: it drives the turn clock's ticker over a `Scene`, as a running table would."""

from refrega.formats.derive import dump
from refrega.rules.clock.timing import is_running
from refrega.table.tickers import Stopwatch, Tick
from refrega.table.tickers.turn_clock import tick

STEP_SECONDS = 10


def wait(scene, minutes, online=()):
    """Lets that much time pass and saves it, while the given players are online."""
    watch, seats = Stopwatch(), frozenset(player.seat for player in online)
    # A tick after no time at all calls time, or notices a new turn.
    for passed in (0, *[STEP_SECONDS, 0, 0] * round(minutes * 60 / STEP_SECONDS)):
        watch.seconds += passed
        if is_running(scene.encounter) and (command := tick(Tick(scene.encounter, watch.seconds, seats, watch.laps))):
            fields = dump(command)
            assert scene.do(fields.pop("type"), **fields).legal
            watch = Stopwatch()
    scene.do("pass_time", seconds=watch.seconds)
