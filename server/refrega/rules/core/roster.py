"""Finding the model that a command means, and taking one out of the encounter."""

from refrega.model.encounter import Encounter
from refrega.model.model import Model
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
    play.drop_prompts(lambda prompt: prompt.model == model_id or model_id in prompt.concerns)
    play.change(models={key: model for key, model in play.encounter.models.items() if key != model_id})
