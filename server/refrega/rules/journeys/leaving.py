"""Models leave for another scene. They keep their sheets, and whatever tied them to this place comes to an end."""

from collections.abc import Collection, Iterator
from typing import Any, ClassVar

from refrega.model.declarations import Mark, declared
from refrega.model.effects import Duration, Effect
from refrega.model.encounter import Encounter
from refrega.model.model import Creature, Model
from refrega.model.order import excluding
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import Id, ModelId
from refrega.model.words import Remark
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Play
from refrega.rules.core.roster import take_out
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import change_autoplay
from refrega.rules.effects.applying import effects_in, end_effects, holder_of, rewrite
from refrega.rules.fight.grapple import end_holds_between
from refrega.rules.staging.models import REMOVED

RULE = Rule()

# What holds only in one fight or on one spot.
_LEFT_BEHIND = [name for name, field in declared(Creature).items() if Mark.PROGRESS in field.marks]
_LEFT_BEHIND += ["surprised", "in_canopy"]


@record
class Traveller:
    """A model between two scenes, with the seat that holds it and its mount. The computer plays one that is `auto`."""

    model: Model
    seat: Id | None = None
    mount_seat: Id | None = None
    auto: bool = False

    @property
    def ids(self) -> tuple[str, ...]:
        mount = self.model.mount
        return (self.model.id, mount.id) if mount and mount.id else (self.model.id,)


@record
class Depart(Command):
    """It has no tag, so no client can send it."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    models: tuple[ModelId, ...]


@record
class Departed(ModelEvent):
    traveller: Traveller

    def lines(self) -> Iterator[Remark]:
        yield REMOVED(by=self.model)


def as_traveller(encounter: Encounter, model_id: str, company: Collection[str]) -> Traveller:
    """`company` has the ids of all who travel together, mounts included."""
    model, horse = encounter.models[model_id], encounter.mount_of(model_id)
    mount = replace(model.mount, id=horse.id, **_packed(horse, company)) if model.mount and horse else None
    return Traveller(
        model=replace(model, mount=mount, hidden=model.hidden and not model.hiding, **_packed(model, company)),
        seat=encounter.claims.get(model_id),
        mount_seat=encounter.claims.get(horse.id) if horse else None,
        auto=model_id in encounter.autoplay.models,
    )


def company_of(encounter: Encounter, model_ids: Collection[str]) -> frozenset[str]:
    """Those models and the mounts under them."""
    return frozenset((*model_ids, *(mount for mount, rider in encounter.riders.items() if rider in model_ids)))


@RULE.handles(Depart)
def _depart(play: Play, command: Depart) -> None:
    company = company_of(play.encounter, command.models)
    end_holds_between(play, company)
    end_effects(play, lambda bearer, effect: _is_cut_off(bearer, effect, company))
    for bearer, effect in effects_in(play.encounter):
        if bearer.id not in company and (left := effect.duration) and left.of in company and left.count > 1:
            rewrite(play, bearer.id, replace(effect, duration=_in_rounds(left)))
    for model_id in command.models:
        play.emit(Departed(model=model_id, traveller=as_traveller(play.encounter, model_id, company)))
    # Their effects have gone with them, and must not end here when they are taken out.
    for key in company:
        play.update(key, effects=())
    for model_id in command.models:
        take_out(play, model_id)
    _forget(play, company)


def _is_cut_off(bearer: Model, effect: Effect, company: Collection[str]) -> bool:
    """Whether it ends: its holder and its bearer part, it keeps up an area here, or its last turn is over."""
    if (bearer.id in company) != (holder_of(bearer, effect) in company) and _needs_its_holder(effect):
        return True
    is_over = effect.duration is not None and effect.duration.count == 0
    return bearer.id in company and (is_over or any(area.effect == effect.id for area in bearer.lasting))


def _needs_its_holder(effect: Effect) -> bool:
    return effect.concentration or any(pulse.kind == "upkeep" for pulse in effect.pulses)


def _packed(creature: Model, company: Collection[str]) -> dict[str, Any]:
    blank = Creature()
    effects = tuple(_carried(effect, company) for effect in creature.effects)
    return {"effects": effects, **{name: getattr(blank, name) for name in _LEFT_BEHIND}}


def _carried(effect: Effect, company: Collection[str]) -> Effect:
    duration = effect.duration
    if duration:
        duration = replace(_in_rounds(duration), of=duration.of if duration.of in company else None)
    source = effect.source if effect.source in company else None
    return replace(effect, duration=duration, source=source, skipped_turns=())


def _in_rounds(duration: Duration) -> Duration:
    """As many turns as it had left, counted on its bearer's."""
    return Duration(until=duration.until, count=duration.count)


def _forget(play: Play, company: Collection[str]) -> None:
    encounter, clock = play.encounter, play.encounter.clock

    def without(by_model: Any) -> dict[str, Any]:
        return {key: value for key, value in by_model.items() if key not in company}

    plans = {"plans": without(clock.plans), "earlier_plans": without(clock.earlier_plans)}
    play.change(
        claims=without(encounter.claims), clock=replace(clock, absent=excluding(clock.absent, company), **plans)
    )
    change_autoplay(play, models=excluding(encounter.autoplay.models, company))
