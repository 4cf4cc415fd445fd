"""Feeds real time to the turn clock, and calls time on a player."""

from refrega.model.requests import Command
from refrega.rules.clock.skipping import TimeOut
from refrega.rules.clock.timing import PassTime, after, is_running, on_the_clock, round_seconds_left, seconds_left
from refrega.table.tickers import TICKERS, Tick, Ticker

# A restart loses at most this much elapsed time, in the players' favour.
SAVE_EVERY_SECONDS = 20
# A new round or turn may wait this long for its first reading, so that brisk play writes few entries.
START_AFTER_SECONDS = 10


def tick(now: Tick) -> Command | None:
    """Time is saved before it is called, so that the journal shows it running out."""
    encounter, clock = now.encounter, now.encounter.clock
    timed = [model for model in on_the_clock(encounter) if model in clock.open_for]
    for model in () if encounter.is_waiting else timed:
        ask = encounter.claims[model] in now.online and not encounter.rules.skip_online
        if not seconds_left(encounter, model) and not (ask and model in clock.overdue):
            return TimeOut(model=model, ask=ask, if_turn=encounter.combat.turn_id if encounter.combat else None)
    later = after(encounter, now.seconds)
    has_just_opened = clock.elapsed is None or later.clock.open_for.keys() != clock.open_for.keys()
    runs_out = any(seconds_left(encounter, model) and not seconds_left(later, model) for model in timed)
    still_counts = round_seconds_left(encounter) or any(seconds_left(encounter, model) for model in timed)
    if (
        (has_just_opened and now.seconds >= START_AFTER_SECONDS)
        or runs_out
        or (still_counts and now.seconds >= SAVE_EVERY_SECONDS)
    ):
        return PassTime(seconds=now.seconds)
    return None


TICKERS.append(Ticker(is_running=is_running, tick=tick))
