"""Finding the models that a command means, and taking one out of the encounter."""

from collections.abc import Iterable

from refrega.model.encounter import Encounter
from refrega.model.errors import UnknownError
from refrega.model.model import Model
from refrega.model.revisions import without
from refrega.model.words import N_, Phrase
from refrega.rules.core.events import ModelLeaving
from refrega.rules.core.play import Impossible, Play

NOT_MOUNTED = Phrase("not_mounted", N_("{by:model} is not mounted"), rule="mounts")


def aimed_at(encounter: Encounter, model_id: str, *, mount: bool) -> Model:
    """The model that a command names, or with its `mount` flag, the mount under it."""
    target = encounter.mount_of(model_id) if mount else encounter.models[model_id]
    if target is None:
        raise Impossible(NOT_MOUNTED(by=model_id))
    return target


def take_out(play: Play, model_id: str) -> None:
    """Its claim stays, so that undo gives the model back to its player."""
    play.emit(ModelLeaving(model=model_id))
    take_off_the_map(play, model_id)


def take_off_the_map(play: Play, model_id: str) -> None:
    """With the questions that need it. No rule is told, since a mount that is ridden has not left."""
    play.drop_prompts(lambda prompt: prompt.model == model_id or model_id in prompt.concerns)
    play.change(models=without(play.encounter.models, {model_id}))


def with_their_mounts(encounter: Encounter, model_ids: Iterable[str]) -> list[Model]:
    """Those models, once each, and after each rider its mount."""
    pairs = ((encounter.models[key], encounter.mount_of(key)) for key in dict.fromkeys(model_ids))
    return [model for pair in pairs for model in pair if model]


def require_models(encounter: Encounter, model_ids: Iterable[str]) -> None:
    for model_id in model_ids:
        if model_id not in encounter.models:
            raise UnknownError(N_("There is no model “{model}”."), model=model_id)
