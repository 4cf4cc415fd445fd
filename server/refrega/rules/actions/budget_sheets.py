"""What a budget can explain about one model: the working of its pace, and what its pool would still buy."""

from collections.abc import Sequence
from typing import TypedDict

from refrega.model.declarations import Seen
from refrega.model.encounter import Encounter
from refrega.model.labels import Term
from refrega.model.model import Model
from refrega.model.pace import GRADES, Build, PaceName
from refrega.model.records import record
from refrega.model.requests import Query
from refrega.model.values import ModelId
from refrega.model.words import Remark
from refrega.rules.actions.pace import pace_refusals
from refrega.rules.budgets import budget, pace, pool
from refrega.rules.budgets.base import Action, PoolLeft
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.sight.knowledge import clearance

RULE = Rule()

ON_OFFER: tuple[Action, ...] = ("attack", "spell", "skill", "defend")


@record
class PaceSheet(Query, tag="pace_sheet"):
    """A model's base rate in feet, step by step in both formulas, and what each pace would give and cost."""

    model: ModelId


@record
class PoolSheet(Query, tag="pool_sheet"):
    """A model's pool, and for each action its `cost` and the `most` that it may still take, if there is a limit."""

    model: ModelId


class PaceOnOffer(TypedDict):
    id: PaceName
    label: Term
    factor: float
    distance: float
    difficulty: Term
    stamina: float
    rounds: float
    reasons: Sequence[Remark]


class PaceSheetAnswer(TypedDict):
    build: Build
    from_speed: bool
    working: pace.Working
    rate: float
    rate_ft: float
    pace: PaceName
    result: int | None
    stamina: float
    paces: list[PaceOnOffer]


class PoolPrice(TypedDict):
    action: Action
    cost: float
    most: int | None


class PoolSheetAnswer(PoolLeft):
    penalty: float
    actions: list[PoolPrice]


@RULE.handles(PaceSheet)
def _pace_sheet(inquiry: Inquiry, query: PaceSheet) -> PaceSheetAnswer | None:
    known = inquiry.known
    model, rules = known.models[query.model], known.rules
    if clearance(known, inquiry.actor, model) < Seen.SIDE:
        return None
    build, rate = model.carrier.build or Build(), pace.PaceAndBurden().rate(known, model)
    return {
        "build": build,
        "from_speed": pace.fixed_rate(model) is not None,
        "working": pace.work_out(rules, build),
        "rate": rate,
        "rate_ft": rate * pace.feet_per_unit(known),
        "pace": model.spent.pace or pace.USUAL_PACE,
        "result": model.spent.result,
        "stamina": pace.stamina_left(rules, model),
        "paces": [_row(known, model, name, rate) for name in pace.PACE_NAMES],
    }


def _row(encounter: Encounter, model: Model, name: PaceName, rate: float) -> PaceOnOffer:
    row = pace.row_of(encounter.rules, name)
    return {
        "id": name,
        "label": Term(pace.label_of(name)),
        "factor": row.factor,
        "distance": rate * row.factor,
        "difficulty": Term(GRADES[row.difficulty]),
        "stamina": row.stamina,
        "rounds": row.rounds,
        "reasons": pace_refusals(encounter, model, name),
    }


@RULE.handles(PoolSheet)
def _pool_sheet(inquiry: Inquiry, query: PoolSheet) -> PoolSheetAnswer | None:
    known = inquiry.known
    model, kind = known.models[query.model], pool.SpeedPool()
    if clearance(known, inquiry.actor, model) < Seen.SIDE:
        return None
    attacks = budget.attacks_left(known, model)
    return {
        **kind.facts(known, model)["pool"],
        "penalty": kind.own_penalty(known.rules, model),
        "actions": [
            {
                "action": action,
                "cost": pool.points_for(known.rules, model, action),
                "most": attacks if action == "attack" else None,
            }
            for action in ON_OFFER
        ],
    }
