"""Plays a fight out, with the computer on every side."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from refrega.computer.plan import Plan
from refrega.computer.player import giving_up, next_plan
from refrega.model.encounter import Encounter
from refrega.model.model import NEUTRAL
from refrega.model.requests import GM, Actor, Command
from refrega.model.ruling import Decision
from refrega.model.words import Remark
from refrega.rules.order.combat import StartCombat
from refrega.rules.order.passing import Pause
from refrega.rules.referee import Referee
from refrega.rules.standard import REFEREE

# A fight that lasts longer is a draw, and so is one in which nobody is hurt for the second number of rounds.
MOST_ROUNDS = 50
MOST_QUIET_ROUNDS = 15
# A turn that takes more plans has stalled, and is ended. After twice as many, so is the fight.
MOST_PLANS = 60

Player = Callable[[Referee, Encounter], Plan | None]


class Step(NamedTuple):
    """One command and what came of it. The loop's own commands, such as the start of the fight, have no `why`."""

    command: Command
    actor: Actor
    why: Remark | None
    decision: Decision


def sides_standing(encounter: Encounter) -> set[str]:
    """The sides with a model that is neither defeated nor dying, and is in the fight or may yet join it."""
    order = set(encounter.combat.order) if encounter.combat else set()
    may_join = encounter.combat is None or encounter.rules.fog
    fighters = (one for one in encounter.models.values() if one.id in order or (may_join and not one.rideable))
    return {model.side for model in fighters if not model.is_down} - {NEUTRAL}


def victor(encounter: Encounter) -> str | None:
    """The only side that still stands, if there is just one."""
    sides = sides_standing(encounter)
    return min(sides) if len(sides) == 1 else None


def play_out(
    encounter: Encounter,
    seed: int | str,
    *,
    rounds: int = MOST_ROUNDS,
    referee: Referee = REFEREE,
    player: Player = next_plan,
) -> Iterator[Step]:
    """Every step from where the fight stands, or from a fresh initiative, until it is won or drawn.

    The encounter must have been opened by the referee. The same seed gives the same steps.
    """
    dice = Random(seed)
    if encounter.combat is None or encounter.combat.paused:
        opening = StartCombat() if encounter.combat is None else Pause(paused=False)
        yield (step := Step(opening, GM, None, referee.decide(encounter, opening, GM, dice)))
        encounter = step.decision.encounter
    if encounter.combat is None:
        return
    first_round = hurt_in = encounter.combat.round
    turn, plans, was_refused, health = ("", tuple[str, ...]()), 0, False, _health(encounter)
    while (combat := encounter.combat) and len(sides_standing(encounter)) > 1:
        if (combat.turn_id, combat.active) != turn:
            turn, plans = (combat.turn_id, combat.active), 0
        if (now := _health(encounter)) != health:
            health, hurt_in = now, combat.round
        plans += 1
        if combat.round - first_round >= rounds or combat.round - hurt_in > MOST_QUIET_ROUNDS or plans > 2 * MOST_PLANS:
            return
        gives_up = (was_refused or plans > MOST_PLANS) and combat.active and not encounter.is_waiting
        plan = giving_up(encounter, combat.active[0]) if gives_up else player(referee, encounter)
        if plan is None:
            return
        for command in plan.commands:
            decision = referee.decide(encounter, command, plan.actor, dice)
            yield Step(command, plan.actor, plan.why, decision)
            encounter, was_refused = decision.encounter, not decision.ruling.legal
            if not went_as_planned(decision):
                break


def went_as_planned(decision: Decision) -> bool:
    """Whether the rest of a plan still holds after one of its commands."""
    return decision.ruling.outcome == "done" and not (decision.rolled or decision.revealed)


def _health(encounter: Encounter) -> int:
    return sum((model.hp or 0) + ((model.mount and model.mount.hp) or 0) for model in encounter.models.values())
