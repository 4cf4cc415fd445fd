"""Riding. Rider and mount are one model, with the mount's base and rate, until they part."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from refrega.geometry.plane import Point, distance
from refrega.model.consequences import Parting
from refrega.model.declarations import Seen
from refrega.model.effects import MAX_EFFECTS
from refrega.model.encounter import Encounter
from refrega.model.mobility import Spent
from refrega.model.model import Model, Mount, sheet_of
from refrega.model.records import Json, record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import base_of, centre_of, in_contact, models_near
from refrega.rules.board.sides import are_enemies, enemies_of
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.consequences.damage import Fell, Health, rough_health
from refrega.rules.consequences.history import remember
from refrega.rules.core.events import ModelEvent, ModelLeaving
from refrega.rules.core.hooks import MODEL_FACTS, SETTLE
from refrega.rules.core.offers import OFFERS, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.roster import NOT_MOUNTED, take_off_the_map
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.movement.forced import set_down
from refrega.rules.spots.search import spots_beside

RULE = Rule()

ALREADY_MOUNTED = Phrase("mounted", N_("{by:model} is already mounted"), rule="mounts")
NO_MOUNT = Phrase("no_mount", N_("{by:model} cannot be ridden"), rule="mounts")
NOT_BESIDE = Phrase("no_contact.mount", N_("The rider must stand in contact with {by:model}"), rule="mounts")
IN_MELEE = Phrase("engaged.mounting", N_("Nobody mounts in a melee"), rule="mounts")
NO_ROOM = Phrase("base.dismount", N_("There is no room to dismount"), rule="mounts")
MOUNTS = Phrase("mounts", N_("{by:model} mounts {mount}"), rule="mounts")
DISMOUNTS = Phrase("dismounts", N_("{by:model} dismounts"), rule="mounts")
THROWN = Phrase("thrown", N_("The mount falls, and {by:model} lands prone"), rule="mounts")


@record
class MountUp(ModelCommand, tag="mount"):
    """Mounts a `rideable` model in contact. Until the two part, its sheet is the rider's `mount`."""

    target: ModelId


@record
class Dismount(ModelCommand, tag="dismount"):
    """The rider steps down beside the mount."""


@record
class Mounted(ModelEvent):
    """The `mount` has left the map, and is under the model."""

    mount: str


@record
class Dismounted(ModelEvent):
    """The `mount` stands on the map again. One that is `in_order` had turns of its own before the ride."""

    mount: str
    in_order: bool


@RULE.handles(MountUp)
def _mount(play: Play, command: MountUp) -> None:
    rider, horse = play.model(command.model), play.model(command.target)
    if rider.mount:
        raise Impossible(ALREADY_MOUNTED(by=rider.id))
    if horse is rider or horse.mount or horse.defeated or horse.pc:
        raise Impossible(NO_MOUNT(by=horse.id))
    play.refuse(
        *turn_reasons(play.encounter, rider),
        cannot_move(play.encounter, rider),
        NO_MOUNT(by=horse.id) if not horse.rideable or are_enemies(rider, horse) else None,
        None if in_contact(play.encounter, rider, horse) else NOT_BESIDE(by=horse.id),
        IN_MELEE() if rider.engaged_with or horse.engaged_with else None,
    )
    budget.take_action(play, rider.id, "mount")
    play.tell(MOUNTS(by=rider.id, mount=horse.label))
    _unite(play, rider.id, horse.id)


def _unite(play: Play, rider_id: str, horse_id: str) -> None:
    rider, horse, combat = play.model(rider_id), play.model(horse_id), play.encounter.combat
    # It has no turns of its own from now on, so nothing may wait for one to end.
    ridden = replace(horse, trail=None, engaged_with=(), triggers=(), surprised=False, prone=False, dodging=False)
    mount = Mount(
        **sheet_of(ridden),
        id=horse.id,
        side=horse.side,
        in_order=combat is not None and horse.id in combat.order,
        rider_size=rider.size,
        rider_base=rider.base,
        rider_speed=rider.speed,
    )
    take_off_the_map(play, horse.id)
    of_the_pair = {name: getattr(horse, name) for name in ("at", "size", "base", "speed", "prone")}
    play.update(rider.id, mount=mount, kneeling=False, **of_the_pair)
    play.emit(Mounted(model=rider.id, mount=horse.id))


def reunite(play: Play, parting: Parting) -> None:
    """Takes back the fall that parted the two, if both are up and where it left them."""
    rider, horse = play.encounter.models.get(parting.rider), play.encounter.models.get(parting.mount)
    if not (rider and horse) or rider.defeated or horse.defeated or rider.mount or horse.mount:
        return
    if (rider.at, horse.at) == (parting.rider_at, parting.mount_at):
        play.tell(MOUNTS(by=rider.id, mount=horse.label))
        _unite(play, rider.id, horse.id)


@RULE.handles(Dismount)
def _dismount(play: Play, command: Dismount) -> None:
    rider = play.model(command.model)
    if rider.mount is None:
        raise Impossible(NOT_MOUNTED(by=rider.id))
    # A rider may leave a mount that is held fast.
    play.refuse(*turn_reasons(play.encounter, rider), cannot_move(play.encounter, replace(rider, mount=None)))
    budget.take_action(play, rider.id, "dismount")
    play.tell(DISMOUNTS(by=rider.id))
    if not _part(play, rider.id):
        play.refuse(NO_ROOM())


@RULE.on(Fell)
def _fall_apart(play: Play, event: Fell) -> None:
    """A rider who falls slides from the saddle. A mount that falls throws its rider."""
    rider_id = play.encounter.figure_of(event.model)
    horse = play.encounter.mount_of(rider_id)
    if horse is None:
        return
    _part(play, rider_id, thrown=event.model == horse.id)
    parting = Parting(rider=rider_id, mount=horse.id, rider_at=play.model(rider_id).at, mount_at=horse.at)
    remember(play, event.model, parting=parting)
    if event.model == horse.id:
        play.update(rider_id, prone=True)
        play.tell(THROWN(by=rider_id))


@RULE.on(ModelLeaving)
def _leave_together(play: Play, event: ModelLeaving) -> None:
    if horse := play.encounter.mount_of(event.model):
        play.emit(ModelLeaving(model=horse.id))


@RULE.hooks(SETTLE)
def _hand_over_effects(play: Play) -> None:
    for rider in play.changed_models():
        if rider.mount and (ids := rider.mount.effect_ids):
            own = (*rider.mount.effects, *(effect for effect in rider.effects if effect.id in ids))
            rest = tuple(effect for effect in rider.effects if effect.id not in ids)
            play.put(replace(rider, effects=rest).with_carrier(effects=own[-MAX_EFFECTS:], effect_ids=()))


def _part(play: Play, rider_id: str, *, thrown: bool = False) -> bool:
    """Puts the mount back on the map, and the rider beside it. With no room, both stay on the spot."""
    pair, horse = play.model(rider_id), play.encounter.mount_of(rider_id)
    if not (horse and (mount := pair.mount)):
        return False
    horse = replace(horse, rideable=True, spent=Spent())
    rider = replace(pair, mount=None, size=mount.rider_size, base=mount.rider_base, speed=mount.rider_speed)
    play.put(horse, rider)
    play.emit(Dismounted(model=rider_id, mount=horse.id, in_order=mount.in_order))
    spot = _landing(play.encounter, rider, horse)
    set_down(play, rider_id, spot or rider.at, provokes=thrown)
    return spot is not None


def _landing(encounter: Encounter, rider: Model, horse: Model) -> Point | None:
    """A rider in a melee comes down nearest to it, so that dismounting is no way out. Any other, furthest from harm."""
    spots = spots_beside(encounter, rider, horse)
    enemies = [enemy for enemy in enemies_of(encounter, rider) if not enemy.hidden]
    enemies = [enemy for enemy in enemies if enemy.id in rider.engaged_with] or enemies

    def safety(at: Point) -> float:
        here = centre_of(encounter, rider, at)
        return min((distance(here, centre_of(encounter, enemy)) for enemy in enemies), default=0.0)

    return (min if rider.engaged_with else max)(spots, key=safety, default=None)


class MountView(TypedDict):
    """Its numbers and traits go only to its own side."""

    name: str
    health: Health
    hp: NotRequired[int | None]
    max_hp: NotRequired[int | None]
    swims: NotRequired[bool]
    climbs: NotRequired[bool]
    fly: NotRequired[float | None]
    load: NotRequired[str]
    wounded: NotRequired[int]
    afflicted: NotRequired[int]


class RidingFacts(TypedDict):
    riding: MountView | None
    mount: NotRequired[Mount | None]


@RULE.hooks(MODEL_FACTS)
def _riding_facts(_: Encounter, model: Model, clearance: Seen) -> RidingFacts:
    """The pair's `effects` are those of both, so the GM's `mount` says which of them are the mount's."""
    mount = model.mount
    if mount is None:
        return {"riding": None}
    shown: Json = {name: getattr(mount, name) for name in sorted(MountView.__optional_keys__) if clearance >= Seen.SIDE}
    riding: RidingFacts = {"riding": {"name": mount.name or mount.id, "health": rough_health(mount)} | shown}
    whole = replace(mount, effect_ids=tuple(effect.id for effect in mount.effects))
    return riding | {"mount": whole} if clearance is Seen.GM else riding


@RULE.hooks(OFFERS)
def _offer_riding(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    if model.mount:
        yield Offer(Dismount(model=model.id), N_("Dismount"), icon="horse", minor=True)
        return
    base = base_of(encounter, model)
    for horse in models_near(encounter, [base.centre], base.radius):
        if horse.rideable and horse is not model and not model.rideable and not are_enemies(model, horse):
            yield Offer(MountUp(model=model.id, target=horse.id), N_("Mount"), "horse", detail=horse.label)
