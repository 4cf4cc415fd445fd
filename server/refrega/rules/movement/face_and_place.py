"""The commands that change where a model stands or looks without walking it: `face`, and the GM's `place`."""

from typing import Annotated, ClassVar

from refrega.geometry.plane import Point
from refrega.model.declarations import Size
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, ModelCommand, Role
from refrega.model.values import MAX_MODELS, Degrees, ModelId, Spot
from refrega.model.words import N_, Phrase
from refrega.rules.board.placing import is_on_map, spot_meant
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.movement.forced import set_down

RULE = Rule()

TURNS = Phrase("turns_round", N_("{by:model} turns"), rule="facing")
PLACED = Phrase("placed", N_("The GM places {by:model}"), rule="moving")
THROWN = Phrase("placed.forced", N_("{by:model} is forced to a new spot"), rule="forced")
OFF_MAP = Phrase("off_map.placed", N_("{by:model} would not be on the map"), rule="moving")


@record
class Face(ModelCommand, tag="face"):
    """Turns a model, which is free on its own turn. `facing` is in degrees anticlockwise from +x."""

    facing: Degrees


@record
class Place(ModelCommand, tag="place"):
    """Puts a model anywhere on the map, whatever stands in the way.

    One that is `forced` there meets the drop, the hazards and the zones where it lands.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    at: Spot
    facing: Degrees | None = None
    forced: bool = False


@record
class PlaceMany(Command, tag="place_many"):
    """Shifts `models` by one `offset`, each as `place` would."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    models: Annotated[tuple[ModelId, ...], Size(1, MAX_MODELS)]
    offset: Spot


@RULE.handles(Face)
def face(play: Play, command: Face) -> None:
    play.refuse(*turn_reasons(play.encounter, play.model(command.model), moving=True))
    play.update(command.model, facing=command.facing % 360)
    play.tell(TURNS(by=command.model))


@RULE.handles(Place)
def place(play: Play, command: Place) -> None:
    at = spot_meant(play.encounter, "at", command.at)
    model = play.model(command.model)
    _require_on_map(play, model.id, at)
    play.tell((THROWN if command.forced else PLACED)(by=model.id))
    if command.facing is not None:
        play.update(model.id, facing=command.facing % 360)
    if command.forced:
        set_down(play, model.id, at)
    else:
        play.update(model.id, at=at)
    play.path = (model.at, at)


@RULE.handles(PlaceMany)
def place_many(play: Play, command: PlaceMany) -> None:
    spot_meant(play.encounter, "offset", command.offset)
    models = map(play.model, dict.fromkeys(command.models))
    placed = [replace(model, at=play.encounter.map.geometry.shift(model.at, command.offset)) for model in models]
    for model in placed:
        _require_on_map(play, model.id, model.at)
        play.tell(PLACED(by=model.id))
    play.put(*placed)


def _require_on_map(play: Play, model_id: str, at: Point) -> None:
    if not is_on_map(play.encounter, play.model(model_id), at):
        play.refuse(OFF_MAP(by=model_id, at=at))
