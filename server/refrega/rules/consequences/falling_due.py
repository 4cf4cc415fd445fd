"""Which effects act or lapse at the start and the end of a turn, and in which order."""

from itertools import dropwhile

from refrega.model.effects import Effect, Moment, Pulse
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.values import Id
from refrega.model.waiting import Choice, Task
from refrega.model.words import N_, Phrase
from refrega.rules.consequences.damage import Fell
from refrega.rules.consequences.mounts import Dismounted, Mounted
from refrega.rules.consequences.pulses import Act, Due
from refrega.rules.core.events import RoundStarted, TurnEnded, TurnMissed, TurnStarted
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import running_combat
from refrega.rules.effects.applying import (
    effects_in,
    end_effects,
    find_effect,
    holder_of,
)
from refrega.rules.effects.durations import count_turn, is_spent, live_pulses, sit_out

RULE = Rule()

WHICH_FIRST = Phrase("effect_order", N_("Several effects fall due for {by:model}. Which comes first?"), rule="effects")
FIRST = Phrase("effect_order.first", N_("{name} first"), rule="effects")


@record
class FallDue(Task, tag="effects_fall_due"):
    """The effects that still have to act, or to lapse, at one moment of the turn of `model`."""

    model: Id
    moment: Moment
    due: tuple[Due, ...]
    # Whether the first of them is known to come first, and whether all the rest are in order too.
    picked: bool = False
    ordered: bool = False


@RULE.on(TurnStarted)
def _at_the_start(play: Play, event: TurnStarted) -> None:
    _fall_due(play, event.model, "start")


@RULE.on(TurnEnded)
def _at_the_end(play: Play, event: TurnEnded) -> None:
    _fall_due(play, event.model, "end")


@RULE.on(Mounted)
def _join_an_open_turn(play: Play, event: Mounted) -> None:
    """The mount's effects missed the start of the rider's turn, so they sit out its end too."""
    if _has_open_turn(play.encounter, event.model):
        sit_out(play, event.mount, event.model)


@RULE.on(Dismounted)
def _leave_an_open_turn(play: Play, event: Dismounted) -> None:
    """The rider's turn began as the mount's too, and for the mount it ends here."""
    if _has_open_turn(play.encounter, event.model):
        sit_out(play, event.mount, event.mount, instead_of=event.model)
        _fall_due(play, event.mount, "end")


def _has_open_turn(encounter: Encounter, model_id: str) -> bool:
    return encounter.combat is not None and model_id in (*encounter.combat.active, *encounter.combat.delayed)


@RULE.on(Fell, TurnMissed)
def _end_unpaid(play: Play, event: Fell | TurnMissed) -> None:
    """A model that is down or has left pays no upkeep."""
    if play.encounter.figure_of(event.model) == event.model or isinstance(event, Fell):
        end_effects(play, lambda bearer, effect: holder_of(bearer, effect) == event.model and bool(_upkeeps(effect)))


@RULE.on(RoundStarted)
def _charge_bystanders(play: Play, _: RoundStarted) -> None:
    """A model with no place in the order pays its upkeep as each round starts."""
    encounter = play.encounter
    placed = {model for place in running_combat(play).places for model in place.models}
    for bearer, effect in effects_in(encounter):
        holder = holder_of(bearer, effect)
        if encounter.figure_of(holder) not in placed and _first_bearer(encounter, holder, effect) is bearer:
            play.then(*(Act(due=Due(bearer=bearer.id, effect=effect.id), pulse=pulse) for pulse in _upkeeps(effect)))


def _upkeeps(effect: Effect) -> list[Pulse]:
    return [pulse for pulse in effect.pulses if pulse.kind == "upkeep"]


def _fall_due(play: Play, model_id: str, moment: Moment) -> None:
    combat = play.encounter.combat
    if combat is None:
        return
    idle = count_turn(play, model_id, moment)
    if not effects_in(play.encounter):
        return
    # Those who share a turn start it one after another, and what lapses on one of them waits for its bearer.
    yet_to_start = list(dropwhile(lambda key: key != model_id, combat.active))[1:] if moment == "start" else []
    due = [
        Due(bearer=bearer.id, effect=effect.id)
        for bearer, effect in effects_in(play.encounter)
        if (is_spent(effect) and play.encounter.figure_of(bearer.id) not in yet_to_start)
        or ((bearer.id, effect.id) not in idle and _pulses(play.encounter, bearer, effect, model_id, moment))
    ]
    if due:
        ordered = not play.encounter.rules.order_effects or model_id in combat.skipped
        play.then(FallDue(model=model_id, moment=moment, due=tuple(due), ordered=ordered))


@RULE.handles(FallDue)
def _take_the_next(play: Play, task: FallDue) -> None:
    encounter = play.encounter
    effects = {due: effect for due in task.due if (effect := find_effect(encounter, due.bearer, due.effect))}
    if not effects:
        return
    pulses = {
        due: _pulses(encounter, play.model(due.bearer), effect, task.model, task.moment)
        for due, effect in effects.items()
    }
    own = [due for due, effect in effects.items() if due.bearer == task.model and not effect.secret]
    first = next(iter(effects))
    if not (task.picked or task.ordered) and first in own and len(own) > 1 and any(pulses[due] for due in own):
        _ask_for_order(play, replace(task, due=tuple(effects)), {due: effects[due] for due in own})
        return
    play.then(*(Act(due=first, pulse=pulse) for pulse in pulses[first]))
    play.then(*([Act(due=first)] if is_spent(effects[first]) else []))
    play.then(replace(task, due=tuple(effects)[1:], picked=False))


def _ask_for_order(play: Play, task: FallDue, own: dict[Due, Effect]) -> None:
    """Any answer that picks none of them leaves them in the order in which they were gained."""
    choices = tuple(
        Choice(
            id=effect.id,
            label=FIRST(name=effect.name),
            task=replace(task, due=(due, *(other for other in task.due if other != due)), picked=True),
        )
        for due, effect in own.items()
    )
    as_gained = replace(task, ordered=True)
    play.ask(WHICH_FIRST(by=task.model), model=task.model, choices=choices, accept=as_gained, decline=as_gained)


def _pulses(encounter: Encounter, bearer: Model, effect: Effect, model_id: str, moment: Moment) -> list[Pulse]:
    """An upkeep falls on its payer's turn, all else on the bearer's."""

    def applies(pulse: Pulse) -> bool:
        if pulse.when != moment:
            return False
        if pulse.kind != "upkeep":
            return encounter.figure_of(bearer.id) == model_id and not bearer.defeated
        holder = holder_of(bearer, effect)
        return encounter.figure_of(holder) == model_id and _first_bearer(encounter, holder, effect) is bearer

    return [pulse for pulse in live_pulses(effect) if applies(pulse)]


def _first_bearer(encounter: Encounter, holder: str, effect: Effect) -> Model:
    """One spell on several models is paid for once."""
    same = (pair for pair in effects_in(encounter) if holder_of(*pair) == holder and pair[1].name == effect.name)
    return next(bearer for bearer, other in same if other is effect or not is_spent(other))
