"""One fight of a forecast, played by the same referee as a table's. This is what the workers do."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

from refrega.computer.selfplay import MOST_ROUNDS, Step, play_out, sides_standing, victor
from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.rules.board.bases import centre_of
from refrega.rules.consequences.damage import Fell


class Fall(NamedTuple):
    model: str
    at: Point


class Result(NamedTuple):
    """How a fight ended. Without a `victor` it is a draw, as is one that `broke_off` through a fault of ours.

    `health` has the hit points that each model was left with. It `is_unfinished` if enemies still stood at its end.
    """

    number: int
    victor: str | None
    rounds: int
    falls: tuple[Fall, ...]
    health: dict[str, int]
    broke_off: bool = False
    is_unfinished: bool = False


def steps_of(encounter: Encounter, seed: int, number: int) -> Iterator[Step]:
    """Each fight has dice of its own, so it does not matter who plays it, or after which others."""
    return play_out(encounter, f"{seed}/{number}")


def play_fight(encounter: Encounter, seed: int, number: int) -> Result:
    now, falls, broke_off = encounter, list[Fall](), False
    try:
        for step in steps_of(encounter, seed, number):
            before, now = now, step.decision.encounter
            falls += (_fall(before, now, event.model) for event in step.decision.events if isinstance(event, Fell))
    except Exception:
        logging.getLogger(__name__).exception("Fight %d of the forecast with seed %d broke off.", number, seed)
        broke_off = True
    # Before combat begins, and in its round 0, the first round is still to come.
    first, last = (max(moment.combat.round, 1) if moment.combat else 1 for moment in (encounter, now))
    health = {model.id: model.hp or 0 for model in now.models.values()}
    rounds = min(last - first + 1, MOST_ROUNDS)
    is_unfinished = not broke_off and len(sides_standing(now)) > 1
    return Result(number, None if broke_off else victor(now), rounds, tuple(falls), health, broke_off, is_unfinished)


def _fall(before: Encounter, after: Encounter, model_id: str) -> Fall:
    moment = after if after.creature(model_id) else before
    return Fall(model_id, centre_of(moment, moment.models[moment.figure_of(model_id)]))
