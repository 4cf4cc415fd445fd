"""What an ability costs, and how uses and resources come back."""

from collections.abc import Callable

from refrega.model.abilities import Ability, AbilityCost
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.budgets import budget
from refrega.rules.consequences.resources import LACKS, has_resource, spend_resource
from refrega.rules.core.events import LeftCombat, Rested, TurnStarted
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import Rolled
from refrega.rules.core.roster import with_their_mounts
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import turn_reasons, use_reaction

RULE = Rule()

RECHARGE_DIE = "1d6"

USED_UP = Phrase("no_resource.uses", N_("{name} has no use left before a rest"), rule="abilities", told=Told.SIDE)
NOT_READY = Phrase("no_resource.recharge", N_("{name} has not recharged"), rule="abilities", told=Told.SIDE)
RECHARGES = Phrase("recharges", N_("{by:model} recharges {name}: {roll}"), rule="abilities", told=Told.SIDE)
STAYS_SPENT = Phrase(
    "recharges.not", N_("{by:model} does not recharge {name}: {roll}"), rule="abilities", told=Told.SIDE
)


@record
class Recharge(Task, tag="recharge"):
    model: ModelId


def cost_reasons(encounter: Encounter, user: Model, ability: Ability) -> list[Remark]:
    """Why it cannot be used now, whatever it is aimed at."""
    cost = _cost_of(ability)
    if cost.any_time and cost.action != "reaction":
        timing = turn_reasons(encounter, replace(user, reacted=False), reaction=True)
    else:
        timing = turn_reasons(encounter, user, reaction=cost.action == "reaction")
    reasons = (*timing, budget.ability_refusal(encounter, user, cost), *_stock_reasons(user, ability))
    return [reason for reason in reasons if reason]


def _stock_reasons(user: Model, ability: Ability) -> list[Remark]:
    cost, reasons = ability.cost, []
    if cost.resource and not has_resource(user, cost.resource, cost.amount):
        reasons.append(LACKS(by=user.id, amount=cost.amount, name=cost.resource))
    if ability.most_uses and user.used.get(ability.counter, 0) >= ability.most_uses:
        reasons.append((NOT_READY if cost.recharge else USED_UP)(by=user.id, name=ability.name))
    return reasons


def is_in_stock(user: Model, ability: Ability) -> bool:
    return not _stock_reasons(user, ability)


def pay(play: Play, user_id: str, ability: Ability) -> None:
    cost = _cost_of(ability)
    budget.pay_ability(play, user_id, cost, attacks=bool(ability.multiattack) and cost.action == "action")
    if cost.action == "reaction":
        use_reaction(play, user_id)
    take_from_stock(play, user_id, ability)


def take_from_stock(play: Play, user_id: str, ability: Ability) -> None:
    """Its resource and one of its uses. Nobody goes into debt by an override."""
    if ability.cost.resource and ability.cost.amount:
        spend_resource(play, user_id, ability.cost.resource, ability.cost.amount)
    if ability.most_uses:
        user = play.model(user_id)
        counters = {one.counter for one in user.abilities}
        used = {name: count for name, count in user.used.items() if name in counters}
        play.update(user_id, used=used | {ability.counter: min(used.get(ability.counter, 0) + 1, ability.most_uses)})


def _cost_of(ability: Ability) -> AbilityCost:
    """One with a trigger takes the reaction, unless it is free."""
    cost = ability.cost
    if not ability.trigger:
        return cost
    return replace(cost, any_time=True) if cost.action == "free" else replace(cost, action="reaction")


@RULE.on(TurnStarted)
def _start_the_turn(play: Play, event: TurnStarted) -> None:
    model = play.model(event.model)
    _refill(play, model.id, lambda when: when == "turn")
    if any(ability.cost.recharge and model.used.get(ability.counter) for ability in model.abilities):
        play.then(Recharge(model=model.id))


@RULE.handles(Recharge)
def _recharge(play: Play, task: Recharge) -> None:
    model = play.model(task.model)
    used = dict(model.used)
    for name, needs in {one.counter: one.cost.recharge for one in model.abilities}.items():
        if needs and used.get(name):
            roll = play.roll(RECHARGE_DIE)
            used[name] -= roll.total >= needs
            line = (RECHARGES if roll.total >= needs else STAYS_SPENT)(by=model.id, name=name, roll=roll.text)
            play.emit(Rolled(model=model.id, roll=roll, purpose="test", needs=needs, line=line))
    play.update(model.id, used={name: count for name, count in used.items() if count})


@RULE.on(LeftCombat)
def _catch_breath(play: Play, event: LeftCombat) -> None:
    """What comes back from turn to turn is back before the next fight."""
    _refill(play, event.model, lambda when: when == "turn")
    _give_back(play, event.model, lambda cost: cost.recharge is not None)


@RULE.on(Rested)
def _rest(play: Play, event: Rested) -> None:
    """The defeated stay as they are."""
    for model in with_their_mounts(play.encounter, [event.model]):
        if model.defeated:
            continue
        _refill(play, model.id, lambda when: event.is_long or when != "long")
        _give_back(play, model.id, lambda cost: event.is_long or cost.rest == "short" or cost.recharge is not None)


def _refill(play: Play, model_id: str, is_due: Callable[[str], bool]) -> None:
    model = play.model(model_id)
    when = {name.casefold(): moment for name, moment in model.refills.items()}
    resources = tuple(
        replace(one, value=max(one.value, one.max or 0)) if is_due(when.get(one.name.casefold(), "long")) else one
        for one in model.resources
    )
    play.update(model_id, resources=resources)


def _give_back(play: Play, model_id: str, is_due: Callable[[AbilityCost], bool]) -> None:
    model = play.model(model_id)
    still_spent = {ability.counter for ability in model.abilities if not is_due(ability.cost)}
    play.update(model_id, used={name: count for name, count in model.used.items() if name in still_spent})
