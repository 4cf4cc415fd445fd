"""Engagement: it begins with a charge, and ends when no enemy is left in contact, whatever the cause."""

from collections.abc import Iterable

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import enemies_touching
from refrega.rules.core.events import LeftCombat, RoundStarted
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.paths.zones import zones_apply

RULE = Rule()

FREED = Phrase("melee_ends", N_("{by:model} is no longer engaged"), rule="engagement")


def engage(play: Play, model_id: str, enemies: Iterable[str]) -> None:
    for enemy_id in enemies:
        for one, other in ((model_id, enemy_id), (enemy_id, model_id)):
            if other not in (engaged := play.model(one).engaged_with):
                play.update(one, engaged_with=(*engaged, other))


@RULE.hooks(SETTLE)
def _end_broken_melees(play: Play) -> None:
    for model_id in _disturbed(play):
        model = play.model(model_id)
        touching = _opponents(play.encounter, model)
        play.update(model_id, engaged_with=tuple(enemy for enemy in model.engaged_with if enemy in touching))
        if play.model(model_id).engaged_with:
            continue
        # Its own opponents are gone, but the melee goes on with any other enemy that touches it.
        engage(play, model_id, touching)
        if not touching:
            play.update(model_id, pinned=False)
            if not model.is_down and zones_apply(play.encounter):
                play.tell(FREED(by=model_id))


def _disturbed(play: Play) -> list[str]:
    """The engaged models whose contacts the command may have changed."""
    before, now = play.before, play.encounter
    engaged = now.models_with("engaged_with")
    if not (now.map is before.map and now.doors is before.doors and now.rules is before.rules):
        return [model.id for model in engaged]

    def has_changed(model_id: str) -> bool:
        return now.models.get(model_id) is not before.models.get(model_id)

    return [model.id for model in engaged if has_changed(model.id) or any(map(has_changed, model.engaged_with))]


def _opponents(encounter: Encounter, model: Model) -> list[str]:
    if model.is_down or not zones_apply(encounter):
        return []
    return [enemy.id for enemy in enemies_touching(encounter, model) if not enemy.is_down]


@RULE.on(RoundStarted)
def _unpin(play: Play, _: RoundStarted) -> None:
    for model in play.encounter.models_with("pinned"):
        play.update(model.id, pinned=False)


@RULE.on(LeftCombat)
def _leave_melee(play: Play, event: LeftCombat) -> None:
    play.update(event.model, engaged_with=(), pinned=False)
