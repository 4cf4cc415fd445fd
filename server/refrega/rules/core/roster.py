"""Taking a model out of the encounter."""

from refrega.rules.core.events import ModelLeaving
from refrega.rules.core.play import Play


def take_out(play: Play, model_id: str) -> None:
    """Its claim stays, so that undo gives the model back to its player."""
    play.emit(ModelLeaving(model=model_id))
    play.drop_prompts(lambda prompt: prompt.model == model_id or model_id in prompt.concerns)
    play.change(models={key: model for key, model in play.encounter.models.items() if key != model_id})
