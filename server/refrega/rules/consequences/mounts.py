"""Riding. Rider and mount are one model, with the mount's base and rate, until they part."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any, get_args

from refrega.geometry.plane import Point, distance
from refrega.model.effects import MAX_EFFECTS
from refrega.model.encounter import Encounter
from refrega.model.fighting import Creature, Mount
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId, SizeName
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import base_of, centre_of, in_contact, models_near
from refrega.rules.board.sides import are_enemies, enemies_of
from refrega.rules.budgets import budget
from refrega.rules.consequences.damage import Fell
from refrega.rules.core.offers import OFFERS, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.roster import take_out
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.movement.forced import set_down
from refrega.rules.spots.search import spots_beside

RULE = Rule()

NOT_MOUNTED = Phrase("not_mounted", N_("{by:model} is not mounted"), rule="mounts")
ALREADY_MOUNTED = Phrase("mounted", N_("{by:model} is already mounted"), rule="mounts")
NO_MOUNT = Phrase("no_mount", N_("{by:model} cannot be ridden"), rule="mounts")
NOT_BESIDE = Phrase("no_contact.mount", N_("The rider must stand in contact with {by:model}"), rule="mounts")
IN_MELEE = Phrase("engaged.mounting", N_("Nobody mounts in a melee"), rule="mounts")
NO_ROOM = Phrase("base.dismount", N_("There is no room to dismount"), rule="mounts")
MOUNTS = Phrase("mounts", N_("{by:model} mounts {mount}"), rule="mounts")
DISMOUNTS = Phrase("dismounts", N_("{by:model} dismounts"), rule="mounts")
MOUNT_WOUNDED = Phrase("damage.mount", N_("The mount of {by:model} takes {amount} damage"), rule="mounts")
THROWN = Phrase("thrown", N_("The mount falls, and {by:model} lands prone"), rule="mounts")


@record
class MountUp(ModelCommand, tag="mount"):
    """Mounts a `rideable` model in contact. It leaves the map until the two part, and the pair bears its effects."""

    target: ModelId


@record
class Dismount(ModelCommand, tag="dismount"):
    """The rider steps down beside the mount."""


def sizes_above(larger: Model, smaller: Model) -> int:
    sizes = get_args(SizeName)
    return sizes.index(larger.size) - sizes.index(smaller.size)


def _body_of(creature: Model | Mount) -> dict[str, Any]:
    """What an animal keeps, ridden or not."""
    traits = ("portrait", "notes", "darkvision", "light", "swims", "climbs")
    return {name: getattr(creature, name) for name in (*(field.name for field in fields(Creature)), *traits)}


@RULE.handles(MountUp)
def _mount(play: Play, command: MountUp) -> None:
    rider, horse = play.model(command.model), play.model(command.target)
    if rider.mount:
        raise Impossible(ALREADY_MOUNTED(by=rider.id))
    if horse is rider or horse.mount or horse.defeated or horse.pc:
        raise Impossible(NO_MOUNT(by=horse.id))
    play.refuse(
        *turn_reasons(play.encounter, rider),
        NO_MOUNT(by=horse.id) if not horse.rideable or are_enemies(rider, horse) else None,
        None if in_contact(play.encounter, rider, horse) else NOT_BESIDE(by=horse.id),
        IN_MELEE() if rider.engaged_with or horse.engaged_with else None,
    )
    budget.take_action(play, rider.id, "mount")
    play.tell(MOUNTS(by=rider.id, mount=horse.label))
    play.update(rider.id, effects=(*rider.effects, *horse.effects)[:MAX_EFFECTS])
    take_out(play, horse.id)
    own = Mount(rider_size=rider.size, rider_base=rider.base, rider_speed=rider.speed)
    effect_ids = tuple(effect.id for effect in horse.effects)
    mount = replace(own, id=horse.id, name=horse.name, side=horse.side, effect_ids=effect_ids, **_body_of(horse))
    play.update(rider.id, mount=mount, at=horse.at, size=horse.size, base=horse.base, speed=horse.speed, prone=False)


@RULE.handles(Dismount)
def _dismount(play: Play, command: Dismount) -> None:
    rider = play.model(command.model)
    if rider.mount is None:
        raise Impossible(NOT_MOUNTED(by=rider.id))
    play.refuse(*turn_reasons(play.encounter, rider))
    budget.take_action(play, rider.id, "dismount")
    play.tell(DISMOUNTS(by=rider.id))
    if not _part(play, rider.id):
        play.refuse(NO_ROOM())


def mount_under(model: Model, effect_id: str) -> Mount | None:
    """The model's mount, if the effect is the mount's rather than the rider's."""
    return model.mount if model.mount and effect_id in model.mount.effect_ids else None


def heal_mount(play: Play, rider_id: str, amount: int) -> None:
    mount = play.model(rider_id).mount
    if mount and mount.hp is not None and amount > 0:
        play.update(rider_id, mount=replace(mount, hp=min(mount.hp + amount, mount.max_hp or 0)))


def wound_mount(play: Play, rider_id: str, amount: int) -> None:
    mount = play.model(rider_id).mount
    if mount is None or amount <= 0:
        return
    play.tell(MOUNT_WOUNDED(by=rider_id, amount=amount))
    if mount.hp is not None:
        leave_mount_with(play, rider_id, mount, max(mount.hp - amount, 0))


def leave_mount_with(play: Play, rider_id: str, mount: Mount, hp: int) -> None:
    """With no hit points it falls, and throws its rider."""
    play.update(rider_id, mount=replace(mount, hp=hp))
    if not hp:
        _part(play, rider_id, thrown=True)
        play.update(rider_id, prone=True)
        play.tell(THROWN(by=rider_id))


@RULE.on(Fell)
def _fall_from_the_saddle(play: Play, event: Fell) -> None:
    _part(play, event.model)


def _part(play: Play, rider_id: str, *, thrown: bool = False) -> bool:
    """Puts the mount back on the map, and the rider beside it. With no room, both stay on the spot."""
    pair, models = play.model(rider_id), play.encounter.models
    mount = pair.mount
    if mount is None:
        return False
    horse = Model(
        id=mount.id if mount.id and mount.id not in models else play.new_id(),
        name=mount.name,
        side=mount.side or pair.side,
        rideable=True,
        effects=tuple(effect for effect in pair.effects if effect.id in mount.effect_ids),
        **{name: getattr(pair, name) for name in ("at", "facing", "size", "base", "speed", "hidden")},
        **_body_of(mount),
    )
    rider = replace(pair, mount=None, size=mount.rider_size, base=mount.rider_base, speed=mount.rider_speed)
    if (blow := pair.last_blow) and blow.on_mount:
        horse, rider = replace(horse, last_blow=replace(blow, on_mount=False)), replace(rider, last_blow=None)
    play.put(horse, replace(rider, effects=tuple(effect for effect in pair.effects if effect not in horse.effects)))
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
