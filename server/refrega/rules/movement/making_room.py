"""Two standing bases never stay on one spot through play alone: the one that came last steps aside."""

from refrega.model.records import record
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.rules.board.bases import centre_of
from refrega.rules.board.placing import occupants
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.movement.events import Moved
from refrega.rules.spots.search import spot_near

RULE = Rule()


@record
class MakeRoom(Task, tag="make_room"):
    model: ModelId


@RULE.handles(MakeRoom)
def _make_room(play: Play, task: MakeRoom) -> None:
    make_room(play, task.model)


def make_room(play: Play, model_id: str) -> None:
    """Moves a model that overlaps another to the nearest free spot."""
    encounter, model = play.encounter, play.model(model_id)
    if model.defeated or not occupants(encounter, model, model.at):
        return
    if at := spot_near(encounter, model, centre_of(encounter, model)):
        play.update(model_id, at=at)
        play.emit(Moved(model=model_id, path=(model.at, at), kind="hop"))


@RULE.hooks(SETTLE)
def _get_up_from_under_others(play: Play) -> None:
    """The defeated block nothing, so somebody may be standing on one that is healed."""
    for model in play.changed_models():
        earlier = play.settled.models.get(model.id)
        if earlier and earlier.defeated and not model.defeated:
            make_room(play, model.id)
