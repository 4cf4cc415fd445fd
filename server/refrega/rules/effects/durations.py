"""Counting an effect's turns down."""

from collections.abc import Callable

from refrega.model.effects import Duration, Effect, Moment, Pulse
from refrega.model.encounter import Encounter
from refrega.model.order import excluding
from refrega.model.records import replace
from refrega.rules.core.events import CombatEnded, RoundStarted, TurnMissed
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import running_combat
from refrega.rules.effects.applying import effects_in, end_effects, rewrite

RULE = Rule()


def for_rounds(encounter: Encounter, rounds: int) -> Duration:
    """It ends when the order has come round to the present turn that many times.

    A turn that was delayed or given back will not come round at this point again, so the next one stands for it.
    """
    combat, anchor = encounter.combat, None
    if combat and combat.active and not combat.given_back:
        done = set(combat.done)
        furthest = next((place.models for place in reversed(combat.places) if done.intersection(place.models)), ())
        anchor = combat.active[0] if combat.active[0] in furthest else None
    return Duration(until="start", of=anchor, count=rounds, in_rounds=True)


def is_spent(effect: Effect) -> bool:
    return effect.duration is not None and effect.duration.count == 0


def live_pulses(effect: Effect) -> list[Pulse]:
    """What is lapsing asks for no upkeep and no save."""
    if effect.duration is None or not is_spent(effect):
        return list(effect.pulses)
    return [] if effect.duration.whole else [pulse for pulse in effect.pulses if pulse.kind in ("damage", "heal")]


def count_turn(play: Play, model_id: str, moment: Moment) -> None:
    """Counts the start or the end of a model's turn. An effect whose count reaches 0 is left for the caller to end."""

    def counted(duration: Duration) -> Duration:
        if duration.of is None and moment == "start":
            return replace(duration, of=model_id, whole=True)
        if duration.of != model_id:
            return duration
        if moment == "start" and duration.until == "end":
            return replace(duration, running=True)
        # The end of a turn that was already open when the effect was set does not count.
        is_due = duration.until == moment and (moment == "start" or duration.running)
        return replace(duration, count=max(duration.count - 1, 0), running=False) if is_due else duration

    _recount(play, counted)


@RULE.on(TurnMissed)
def _count_missed_turn(play: Play, event: TurnMissed) -> None:
    """What waits for the turns of a model that has left ends now.

    Rounds go on. They are counted on another model that shares the place, whose turn starts next, or else on the next
    turn to begin.
    """
    model_id = event.model
    combat = running_combat(play)
    has_left = model_id not in combat.order
    place = next((place.models for place in combat.places if model_id in place.models), ())
    heir = next((key for key in excluding(place, combat.departed) if not play.model(key).defeated), None)

    def counted(duration: Duration) -> Duration:
        if duration.of != model_id:
            return duration
        if duration.in_rounds and heir:
            return replace(duration, of=heir)
        count = 0 if has_left and not duration.in_rounds else max(duration.count - 1, 0)
        return replace(duration, count=count, running=False, of=None if has_left else model_id)

    _recount(play, counted)
    _end_spent(play)


@RULE.on(RoundStarted)
def _count_for_bystanders(play: Play, _: RoundStarted) -> None:
    """A model with no place in the order never has a turn, so a round stands for one."""
    combat = play.encounter.combat
    if combat is None or combat.round == 1:
        return
    placed = {None, *(model_id for place in combat.places for model_id in place.models)}
    _recount(play, lambda time: time if time.of in placed else replace(time, count=max(time.count - 1, 0)))
    _end_spent(play)


@RULE.on(CombatEnded)
def _outlast_the_fight(play: Play, _: CombatEnded) -> None:
    """What had one turn left to run ends with the fight. The rest waits for the next one, or for the GM."""

    def suspended(duration: Duration) -> Duration:
        count = duration.count if duration.count > 1 else 0
        return replace(duration, count=count, running=False, of=None if duration.in_rounds else duration.of)

    _recount(play, suspended)
    _end_spent(play)


def _recount(play: Play, counted: Callable[[Duration], Duration]) -> None:
    for bearer, effect in list(effects_in(play.encounter)):
        if effect.duration and (duration := counted(effect.duration)) != effect.duration:
            rewrite(play, bearer.id, replace(effect, duration=duration))


def _end_spent(play: Play) -> None:
    end_effects(play, lambda _, effect: is_spent(effect))
