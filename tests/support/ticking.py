"""An injected clock: it drives the turn clock's ticker over a `Scene`, as a running table would."""

from refrega.formats.derive import dump
from refrega.rules.clock.timing import is_running
from refrega.table.tickers import Tick
from refrega.table.tickers.turn_clock import START_AFTER_SECONDS, tick

STEP_SECONDS = 10


def wait(scene, minutes, online=()):
    """Lets that much time pass from the clock's first reading, while the given players are online."""
    unsaved, seats = (
        0 if scene.encounter.clock.open_for else START_AFTER_SECONDS,
        frozenset(player.seat for player in online),
    )
    for passed in (0, *[STEP_SECONDS] * round(minutes * 60 / STEP_SECONDS), 0):
        unsaved = unsaved + passed if is_running(scene.encounter) else 0
        if is_running(scene.encounter) and (command := tick(Tick(scene.encounter, unsaved, seats))):
            fields = dump(command)
            assert scene.do(fields.pop("type"), **fields).legal
            unsaved = 0
