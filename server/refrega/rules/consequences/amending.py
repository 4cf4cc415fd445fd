"""Changing the result of an attack after the dice have fallen, without undoing what came since."""

from collections.abc import Mapping
from typing import ClassVar

from refrega.model.encounter import Encounter
from refrega.model.fighting import Mount, Points
from refrega.model.model import Model
from refrega.model.records import Json, Seen, record, replace
from refrega.model.requests import GM_ONLY, ModelCommand, Role
from refrega.model.words import N_, Phrase
from refrega.rules.consequences.damage import revive
from refrega.rules.consequences.mounts import leave_mount_with
from refrega.rules.core.hooks import MODEL_FACTS
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

NO_BLOW = Phrase("no_blow", N_("Nobody has attacked {by:model}"), rule="attacks")
AMENDED = Phrase("amended", N_("The last attack on {by:model} deals {damage} instead of {was}"), rule="attacks")


@record
class Amend(ModelCommand, tag="amend"):
    """Sets the damage of the last attack on a model or its mount. With 0 it was a miss."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    damage: Points


def amend_blow(play: Play, model_id: str, damage: int) -> None:
    model = play.model(model_id)
    blow = model.last_blow
    if blow is None:
        raise Impossible(NO_BLOW(by=model_id))
    play.tell(AMENDED(by=model_id, damage=damage, was=blow.damage))
    struck = model.mount if blow.on_mount else model
    if struck is None or struck.hp is None:
        play.update(model_id, last_blow=replace(blow, damage=damage))
        return
    unwounded = min(struck.hp + blow.lost, struck.max_hp or 0)
    lost = min(damage, unwounded)
    play.update(model_id, last_blow=replace(blow, damage=damage, lost=lost))
    if isinstance(struck, Mount):
        leave_mount_with(play, model_id, struck, unwounded - lost)
        return
    play.update(model_id, hp=unwounded - lost)
    if model.hp == 0 and unwounded > lost:
        revive(play, model_id)


@RULE.handles(Amend)
def _amend(play: Play, command: Amend) -> None:
    amend_blow(play, command.model, command.damage)


@RULE.hooks(MODEL_FACTS)
def _last_damage(_: Encounter, model: Model, clearance: Seen) -> Mapping[str, Json]:
    return {"last_damage": model.last_blow.damage} if clearance is Seen.GM and model.last_blow else {}
