"""The GM adds, edits and removes models."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from refrega.model.declarations import PartOf, declared
from refrega.model.encounter import Encounter
from refrega.model.errors import ConflictError, MalformedError, TooMuchError
from refrega.model.model import Creature, Model
from refrega.model.records import Json, record, replace
from refrega.model.requests import GM_ONLY, Command, ModelCommand, Role
from refrega.model.values import MAX_MODELS
from refrega.model.words import N_, Phrase, Told
from refrega.rules.abilities.checking import check_conditions, check_names
from refrega.rules.core.play import Play
from refrega.rules.core.roster import aimed_at, take_out
from refrega.rules.core.ruleset import Rule
from refrega.rules.sight.reveal import REVEALED

RULE = Rule()

ADDED = Phrase("added", N_("{by:model} enters the scene"))
REMOVED = Phrase("removed", N_("{by:model} leaves the scene"))
EDITED = Phrase("edited", N_("The sheet of {by:model} is changed"), told=Told.SIDE)
HIDDEN = Phrase("hidden", N_("{by:model} is hidden from the players"), rule="secrets", told=Told.NOBODY)

ModelFields = Annotated[Mapping[str, Json], PartOf(Model)]


@record
class AddModel(Command, tag="add_model"):
    """Puts a new model on the map. Of its `fields` only `at` is needed; without an `id`, one is made up."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    fields: ModelFields


@record
class EditModel(ModelCommand, tag="edit_model"):
    """Sets any of a model's fields but its id. With `mount`, those of the sheet of the mount under it."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    fields: ModelFields
    mount: bool = False


@record
class Remove(ModelCommand, tag="remove"):
    """Takes a model out of the encounter."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY


def require_room_for(encounter: Encounter, count: int) -> None:
    if len(encounter.models) + count > MAX_MODELS:
        raise TooMuchError(N_("An encounter holds at most {most} models."), most=MAX_MODELS)


def new_model(play: Play, fields: Mapping[str, Json]) -> Model:
    """With an id and a side, unless the fields give them."""
    return Model(**{"id": play.new_id(), "side": "heroes" if fields.get("pc") else "foes", **fields})


def bring_in(play: Play, *models: Model) -> None:
    require_room_for(play.encounter, len(models))
    for model in models:
        if model.id in play.encounter.models:
            raise ConflictError(N_("id: there is already a model “{model}”."), model=model.id)
    play.put(*(_snapped(play, model) for model in models))
    for model in models:
        play.tell(ADDED(by=model.id))


@RULE.handles(AddModel)
def add_model(play: Play, command: AddModel) -> None:
    if "at" not in command.fields:
        raise MalformedError(N_("is missing")).in_field("fields.at")
    model = new_model(play, command.fields)
    check_names(model)
    check_conditions(play.encounter.rules, model)
    bring_in(play, model)
    play.details["model"] = model.id


@RULE.handles(EditModel)
def edit_model(play: Play, command: EditModel) -> None:
    old = aimed_at(play.encounter, command.model, mount=command.mount)
    if command.mount and (shared := command.fields.keys() - declared(Creature).keys()):
        raise MalformedError(N_("A ridden mount shares this with its rider.")).in_field(f"fields.{min(shared)}")
    if command.fields.get("id", old.id) != old.id:
        raise MalformedError(N_("fields.id: a model keeps its id."))
    new = _snapped(play, replace(old, **_with_hp_capped(old, command.fields)))
    check_names(new, old)
    check_conditions(play.encounter.rules, new, old)
    play.update(old.id, **{name: getattr(new, name) for name in declared(Model)})
    if new.hidden != old.hidden:
        play.tell((HIDDEN if new.hidden else REVEALED)(by=new.id))
    if _sheet(new) != _sheet(old):
        play.tell(EDITED(by=new.id))


@RULE.handles(Remove)
def remove(play: Play, command: Remove) -> None:
    play.tell(REMOVED(by=command.model))
    take_out(play, command.model)


def _with_hp_capped(old: Model, fields: Mapping[str, Json]) -> Mapping[str, Json]:
    """A lower `max_hp` takes `hp` down with it, unless that is being set too."""
    most = fields.get("max_hp")
    if most is None or old.hp is None or fields.get("hp", old.hp) != old.hp:
        return fields
    return {**fields, "hp": min(old.hp, most)}


def _sheet(model: Model) -> Model:
    """A model less what its players are not to be told has changed."""
    return replace(model, hidden=False, notes="", effects=tuple(each for each in model.effects if not each.secret))


def _snapped(play: Play, model: Model) -> Model:
    return replace(model, at=play.encounter.map.geometry.snap(model.at))
