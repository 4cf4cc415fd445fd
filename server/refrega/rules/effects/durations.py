"""Counting an effect's turns down.

There is one count: the turns of one model. Whatever is done to the order, each of a model's turns starts once and
ends once, so nothing here depends on the order.
"""

from collections.abc import Callable

from refrega.model.effects import Duration, Effect, Moment, Pulse
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.order import excluding
from refrega.model.records import replace
from refrega.rules.core.events import CombatEnded, RoundStarted, TurnMissed
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import running_combat
from refrega.rules.effects.applying import effects_in, end_effects, rewrite

RULE = Rule()


def for_rounds(encounter: Encounter, bearer_id: str, rounds: int) -> Duration:
    """Covers that many starts and that many ends of the bearer's turns."""
    combat, bearer_id = encounter.combat, encounter.figure_of(bearer_id)
    if combat is None:
        return Duration(until="end", count=rounds)
    if bearer_id in (*combat.active, *combat.delayed):
        return Duration(until="start", count=rounds)
    beside = next((place.models for place in combat.places if bearer_id in place.models), ())
    return Duration(until="end", count=rounds, stays_for=next(iter(excluding(combat.active, beside)), None))


def is_spent(effect: Effect) -> bool:
    return effect.duration is not None and effect.duration.count == 0 and effect.duration.stays_for is None


def live_pulses(effect: Effect) -> list[Pulse]:
    """What is lapsing asks for no upkeep and no save."""
    return [pulse for pulse in effect.pulses if pulse.kind in ("damage", "heal") or not is_spent(effect)]


def count_turn(play: Play, model_id: str, moment: Moment) -> set[tuple[str, str]]:
    """Counts the start or the end of a model's turn, and returns the bearer and id of each effect that sits it out.

    An effect whose count reaches 0 is left for the caller to end, since it may act first.
    """
    combat = running_combat(play)
    if moment == "start":
        if not combat.given_back:
            _mark_skipped(play, model_id, skipped=False)
        _end_those_that_stayed(play, model_id)
    idle = set()
    for bearer, effect in effects_in(play.encounter):
        duration = effect.duration
        if model_id in effect.skipped_turns:
            idle.add((bearer.id, effect.id))
        elif duration and _counted_on(play.encounter, bearer, duration) == model_id:
            if duration.of is None and moment == duration.until == "end" and not duration.running:
                idle.add((bearer.id, effect.id))
            rewrite(play, bearer.id, replace(effect, duration=_counted(duration, moment)))
    if moment == "end":
        _mark_skipped(play, model_id, skipped=model_id in combat.skipped)
    return idle


def sit_out(play: Play, bearer_id: str, model_id: str, *, instead_of: str | None = None) -> None:
    """The bearer's effects take no part in that model's open turn. With `instead_of`, only those that sat out its."""
    for effect in play.model(bearer_id).effects:
        if instead_of is None or instead_of in effect.skipped_turns:
            others = excluding(effect.skipped_turns, filter(None, (model_id, instead_of)))
            rewrite(play, bearer_id, replace(effect, skipped_turns=(*others, model_id)))


def _counted(duration: Duration, moment: Moment) -> Duration:
    if moment == "start" and duration.until == "end":
        return replace(duration, running=True)
    # The end of a turn that was already open when the effect was set does not count.
    is_due = duration.until == moment and (moment == "start" or duration.running)
    return _one_less(duration) if is_due else duration


def _one_less(duration: Duration) -> Duration:
    return replace(duration, count=max(duration.count - 1, 0), running=False)


def _counted_on(encounter: Encounter, bearer: Model, duration: Duration) -> str:
    return encounter.figure_of(duration.of or bearer.id)


def _mark_skipped(play: Play, model_id: str, *, skipped: bool) -> None:
    for bearer, effect in effects_in(play.encounter):
        if (model_id in effect.skipped_turns) != skipped:
            others = excluding(effect.skipped_turns, [model_id])
            rewrite(play, bearer.id, replace(effect, skipped_turns=(*others, model_id) if skipped else others))


def _end_those_that_stayed(play: Play, model_id: str) -> None:
    """If the order has changed and the bearer's turn comes first, they end then, before they could act once more."""

    def is_over(bearer: Model, effect: Effect) -> bool:
        duration = effect.duration
        if duration is None or duration.count or duration.stays_for is None or model_id in effect.skipped_turns:
            return False
        return model_id in (duration.stays_for, _counted_on(play.encounter, bearer, duration))

    end_effects(play, is_over)


@RULE.on(TurnMissed)
def _count_missed_turn(play: Play, event: TurnMissed) -> None:
    """The turn of a model that is down counts as a whole one. What waits for the turns of one that has left ends."""
    model_id = event.model
    has_left = model_id not in running_combat(play).order and play.encounter.figure_of(model_id) == model_id

    def counted(bearer: Model, duration: Duration) -> Duration:
        if has_left and duration.stays_for == model_id:
            duration = replace(duration, stays_for=None)
        if _counted_on(play.encounter, bearer, duration) != model_id:
            return duration
        return replace(duration, count=0) if has_left and duration.of else _one_less(duration)

    _mark_skipped(play, model_id, skipped=False)
    _end_those_that_stayed(play, model_id)
    _recount(play, counted)


@RULE.on(RoundStarted)
def _count_for_bystanders(play: Play, _: RoundStarted) -> None:
    """A model with no place in the order never has a turn, so a round stands for one."""
    combat = running_combat(play)
    placed = {model_id for place in combat.places for model_id in place.models}

    def counted(bearer: Model, duration: Duration) -> Duration:
        if duration.stays_for and duration.stays_for not in placed:
            duration = replace(duration, stays_for=None)
        return duration if _counted_on(play.encounter, bearer, duration) in placed else _one_less(duration)

    if combat.round > 1:
        _recount(play, counted)


@RULE.on(CombatEnded)
def _outlast_the_fight(play: Play, _: CombatEnded) -> None:
    """What had one turn left to run ends with the fight. The rest waits for the next one, or for the GM."""

    def suspended(_: Model, duration: Duration) -> Duration:
        count = duration.count if duration.count > 1 else 0
        return Duration(until=duration.until if duration.of else "end", of=duration.of, count=count)

    _recount(play, suspended)


def _recount(play: Play, counted: Callable[[Model, Duration], Duration]) -> None:
    for bearer, effect in effects_in(play.encounter):
        if effect.duration and (duration := counted(bearer, effect.duration)) != effect.duration:
            rewrite(play, bearer.id, replace(effect, duration=duration))
    end_effects(play, lambda _, effect: is_spent(effect))
