"""Feeds real time to the turn clock, and calls time on a player."""

from refrega.model.requests import Command
from refrega.rules.clock.skipping import TimeOut
from refrega.rules.clock.timing import (
    PassTime,
    after,
    is_running,
    on_the_clock,
    round_seconds_left,
    seconds_left,
    seconds_to_answer,
    timed_questions,
)
from refrega.table.tickers import Tick, Ticker

# A restart loses at most this much elapsed time, in the players' favour.
SAVE_EVERY_SECONDS = 20
# A new round or turn may wait this long for its first reading, so that brisk play writes few entries.
START_AFTER_SECONDS = 10


def tick(now: Tick) -> Command | None:
    """Time is saved before it is called, so that the journal shows it running out."""
    return _call_time(now) or _due_reading(now)


def _call_time(now: Tick) -> TimeOut | None:
    encounter, clock = now.encounter, now.encounter.clock
    turn_id = encounter.combat.turn_id if encounter.combat else None
    for prompt in timed_questions(encounter):
        if prompt.model and prompt.id in clock.asked_for and not seconds_to_answer(encounter, prompt):
            return TimeOut(model=prompt.model, prompt=prompt.id, if_turn=turn_id)
    for model in () if encounter.is_waiting else on_the_clock(encounter):
        ask = encounter.claims.get(model) in now.online and not encounter.rules.skip_online
        if model in clock.open_for and not seconds_left(encounter, model) and not (ask and model in clock.overdue):
            return TimeOut(model=model, ask=ask, if_turn=turn_id)
    return None


def _due_reading(now: Tick) -> PassTime | None:
    encounter, clock, reading = now.encounter, now.encounter.clock, _reading(now)
    later = after(encounter, reading)
    has_just_opened = (
        clock.elapsed is None
        or later.clock.open_for.keys() != clock.open_for.keys()
        or later.clock.asked_for.keys() != clock.asked_for.keys()
    )
    turns = [
        model for model in on_the_clock(encounter) if model not in clock.open_for or seconds_left(encounter, model)
    ]
    left = [seconds_left(later, model) for model in turns]
    left += [seconds_to_answer(later, prompt) for prompt in timed_questions(encounter)]
    is_due = (
        (has_just_opened and now.seconds >= START_AFTER_SECONDS)
        or not all(left)
        or ((left or round_seconds_left(encounter)) and now.seconds >= SAVE_EVERY_SECONDS)
    )
    return reading if is_due else None


def _reading(now: Tick) -> PassTime:
    """A lap marks the tick at which the present round, turn or questions were first seen."""

    def since(*what: object) -> float:
        return now.seconds - now.laps.setdefault(repr(what), now.seconds)

    combat = now.encounter.combat
    return PassTime(
        seconds=now.seconds,
        of_round=since(combat and combat.round),
        of_turn=since(combat and combat.turn_id, on_the_clock(now.encounter), now.encounter.is_waiting),
        of_question=since([prompt.id for prompt in timed_questions(now.encounter)]),
    )


TICKER = Ticker(is_running=is_running, tick=tick)
