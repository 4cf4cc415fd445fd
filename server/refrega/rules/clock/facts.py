"""What views say of the clock."""

from typing import TypedDict

from refrega.geometry.plane import Path
from refrega.model.clock import Plan
from refrega.model.declarations import named_models
from refrega.model.encounter import Encounter
from refrega.model.requests import Actor, Command
from refrega.rules.clock.timing import (
    is_running,
    on_the_clock,
    plan_of,
    round_seconds_left,
    seconds_left,
    seconds_to_answer,
    timed_questions,
)
from refrega.rules.core.hooks import TABLE_FACTS
from refrega.rules.core.offers import as_sent
from refrega.rules.core.ruleset import Rule
from refrega.rules.sight.knowledge import sides_of

RULE = Rule()


class PlanView(TypedDict):
    path: Path
    targets: list[str]
    action: Command | None
    note: str


class ClockView(TypedDict):
    running: bool
    round_left: int | None
    turn_left: dict[str, int]
    answer_left: dict[str, int]
    absent: list[str]
    excused: list[str]
    plans: dict[str, PlanView]


class ClockFacts(TypedDict):
    clock: ClockView


@RULE.hooks(TABLE_FACTS)
def _clock_facts(known: Encounter, actor: Actor) -> ClockFacts:
    """Times are whole seconds, as they were last saved. Only its own side and the GM learn of a model's plan."""
    clock, of_the_round = known.clock, round_seconds_left(known)
    plans = {key: plan for key in {**clock.earlier_plans, **clock.plans} if (plan := plan_of(known, key))}
    sides = sides_of(known, actor) if plans and actor.seat else frozenset()
    facts: ClockView = {
        "running": is_running(known),
        "round_left": round(of_the_round) if of_the_round is not None and known.claims else None,
        "turn_left": {model: round(seconds_left(known, model)) for model in on_the_clock(known)},
        "answer_left": {
            prompt.id: round(seconds_to_answer(known, prompt))
            for prompt in timed_questions(known)
            if prompt.model in known.models
        },
        "absent": [model for model in clock.absent if model in known.models],
        "excused": [model for model in clock.excused if model in known.models],
        "plans": {
            key: _plan_facts(known, plan)
            for key, plan in plans.items()
            if actor.is_gm or known.models[key].side in sides
        },
    }
    return {"clock": facts}


def _plan_facts(known: Encounter, plan: Plan) -> PlanView:
    action = plan.action
    return {
        "path": (plan.start, *plan.path),
        "targets": [target for target in plan.targets if target in known.models],
        "action": as_sent(action) if action and all(key in known.models for key in named_models(action)) else None,
        "note": plan.note,
    }
