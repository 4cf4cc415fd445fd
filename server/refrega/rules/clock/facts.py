"""What views say of the clock."""

from collections.abc import Mapping

from refrega.model.encounter import Encounter
from refrega.model.records import Json
from refrega.model.requests import Actor
from refrega.rules.clock.timing import is_running, on_the_clock, plan_of, round_seconds_left, seconds_left
from refrega.rules.core.hooks import TABLE_FACTS
from refrega.rules.core.ruleset import Rule
from refrega.rules.sight.knowledge import sides_of

RULE = Rule()


@RULE.hooks(TABLE_FACTS)
def _clock_facts(known: Encounter, actor: Actor) -> Mapping[str, Json]:
    """Times are whole seconds, as they were last saved. Only its own side and the GM learn of a model's plan."""
    clock, of_the_round = known.clock, round_seconds_left(known)
    sides = sides_of(known, actor) if clock.plans and actor.seat else frozenset()
    plans = {
        key: {
            "path": (plan.start, *plan.path),
            "targets": [target for target in plan.targets if target in known.models],
            "note": plan.note,
        }
        for key, plan in clock.plans.items()
        if plan_of(known, key) and (actor.is_gm or known.models[key].side in sides)
    }
    facts = {
        "running": is_running(known),
        "round_left": round(of_the_round) if of_the_round is not None and known.claims else None,
        "turn_left": {model: round(seconds_left(known, model)) for model in on_the_clock(known)},
        "absent": [model for model in clock.absent if model in known.models],
        "excused": [model for model in clock.excused if model in known.models],
        "plans": plans,
    }
    return {"clock": facts}
