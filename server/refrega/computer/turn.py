"""Plans the next part of a model's turn. It keeps nothing between plans: all that it needs is in the encounter."""

from refrega.computer import why
from refrega.computer.attacking import best_attack
from refrega.computer.evading import fall_back, flee, step_back
from refrega.computer.marching import close_in
from refrega.computer.plan import Plan
from refrega.computer.searching import search
from refrega.computer.sheets import might_of, share_left
from refrega.computer.situation import Situation, fastest_pace
from refrega.model.encounter import Encounter
from refrega.model.mobility import Spent
from refrega.model.requests import Actor
from refrega.rules.actions.pace import PickPace
from refrega.rules.actions.plain import Act
from refrega.rules.budgets import budget, pace
from refrega.rules.conditions.binding import bound_by
from refrega.rules.core.turns import turn_reasons
from refrega.rules.fight.dodge import Dodge
from refrega.rules.fight.grapple import BreakFree
from refrega.rules.fight.shots import Nominate, may_nominate
from refrega.rules.flying.altitude import Fly
from refrega.rules.order.passing import EndTurn
from refrega.rules.referee import Referee
from refrega.rules.sight.knowledge import known_to

# A coward runs once it has no more than this share of its hit points.
_SHAKEN = 0.5
# In squares: how far above its enemies a flyer shoots from. One that strikes flies one square above its prey.
_OUT_OF_REACH = 3
# In squares: one that has attacked goes no nearer to an enemy than this, since its next turn will do.
_AT_HAND = 4


def plan_turn(referee: Referee, encounter: Encounter, model_id: str, actor: Actor) -> Plan:
    """The first of these that has a plan decides. Each plan spends something, so every turn comes to an end."""
    now = Situation(referee, known_to(encounter, actor), model_id, actor)
    if now.model.is_down or turn_reasons(now.board, now.model):
        return now.plan(why.DONE, EndTurn(model=model_id))
    for tactic in (
        _stand_up,
        _run_away,
        _take_height,
        best_attack,
        _hurry_to_attack,
        _break_free,
        _watch,
        _move,
        _dodge,
    ):
        if plan := tactic(now):
            return plan
    has_acted = now.model.spent != Spent() or now.touching
    return now.plan(why.HOLDS if now.temperament == "guard" else why.DONE if has_acted else why.STUCK, *now.ending())


def _stand_up(now: Situation) -> Plan | None:
    if not (now.model.prone or now.model.kneeling):
        return None
    stand = Act(model=now.model.id, action="stand")
    return now.plan(why.STANDS_UP, stand) if now.allows(stand) else None


def _run_away(now: Situation) -> Plan | None:
    """A coward runs when it is badly hurt, or has nothing to fight with."""
    is_shaken = share_left(now.model) <= _SHAKEN or not (now.might.blows or now.might.shots)
    return flee(now) if now.temperament == "coward" and now.enemies and is_shaken else None


def _take_height(now: Situation) -> Plan | None:
    model = now.model
    if not (model.carrier.fly and now.enemies) or now.touching or model.spent.has_moved:
        return None
    enemy = now.enemies[0]
    if now.might.shots > now.might.blows and now.might.range > 2 * _OUT_OF_REACH * now.square:
        reason, altitude = why.SOARS, _OUT_OF_REACH * now.square
    else:
        reason, altitude = why.SWOOPS, enemy.altitude or now.square
        if not (model.altitude or enemy.altitude) and model.carrier.fly <= budget.rate(now.board, model):
            return None
    altitude = min(altitude, model.altitude + model.carrier.fly)
    fly = Fly(model=model.id, altitude=altitude)
    return now.plan(reason, fly, target=enemy.id) if altitude != model.altitude and now.allows(fly) else None


def _hurry_to_attack(now: Situation) -> Plan | None:
    """A pace costs no action, so a faster one may bring an enemy within reach."""
    if not (now.enemies and (name := fastest_pace(now.board, now.model))):
        return None
    hurried = pace.at_pace(now.board.rules, now.model, name)
    known = now.known.with_models(hurried)
    plan = best_attack(Situation(now.referee, known, hurried.id, now.actor))
    return plan and plan._replace(commands=(PickPace(model=hurried.id, pace=name), *plan.commands))


def _break_free(now: Situation) -> Plan | None:
    if not bound_by(now.board, now.model, "held"):
        return None
    struggle = BreakFree(model=now.model.id)
    return now.plan(why.STRUGGLES, struggle) if now.allows(struggle) else None


def _watch(now: Situation) -> Plan | None:
    """Names the nearest enemy that may yet charge, for a reaction shot."""
    model, named = now.model, now.board.models.get(now.model.next_nominated or "")
    if not (now.might.shots and may_nominate(now.board, model)) or (named and not named.is_down):
        return None
    chargers = (one for one in now.enemies if not one.engaged_with and not might_of(now.board, one).shots)
    enemy = next(chargers, None)
    return now.plan(why.WATCHES, Nominate(model=model.id, target=enemy.id), target=enemy.id) if enemy else None


def _move(now: Situation) -> Plan | None:
    if not now.enemies:
        return search(now)
    has_attacked = budget.action_refusal(now.board, now.model, "attack") is not None
    if has_attacked and not _has_hurried(now):
        if now.temperament in ("skirmisher", "coward"):
            return fall_back(now) or step_back(now)
        if now.temperament == "cautious" and (plan := step_back(now)):
            return plan
        if now.gaps[now.enemies[0].id] <= min(budget.rate(now.board, now.model) / 2, _AT_HAND * now.square):
            return None
    # A guard leaves its post only for those who wound it from afar.
    is_posted = now.temperament == "guard" and not (
        share_left(now.model) < 1 and any(might_of(now.board, enemy).shots for enemy in now.enemies)
    )
    # A coward goes forward only to shoot, or to join a melee that a friend has begun.
    is_unwilling = now.temperament == "coward" and (
        share_left(now.model) <= _SHAKEN or not (now.might.shots or any(menace.is_busy for menace in now.menaces))
    )
    return None if is_posted or is_unwilling or (now.touching and has_attacked) else close_in(now)


def _has_hurried(now: Situation) -> bool:
    return bool(now.model.spent.dashes) or now.model.spent.advance is not None


def _dodge(now: Situation) -> Plan | None:
    dodge = Dodge(model=now.model.id)
    is_wanted = (
        now.board.rules.dodge
        and not now.model.dodging
        and any(not now.is_walled_off(menace.enemy) for menace in now.menacing(now.model.at))
    )
    return now.plan(why.DODGES, dodge) if is_wanted and now.allows(dodge) else None
