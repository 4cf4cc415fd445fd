"""The GM puts many models on the map at once. They find room, and number themselves."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, ClassVar

from refrega.geometry.plane import Point, distance, heading
from refrega.model.declarations import Between, Size
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import MAX_MODELS, ModelId, Spot
from refrega.model.words import N_
from refrega.rules.abilities.checking import check_conditions
from refrega.rules.board.bases import centre_of
from refrega.rules.board.sides import are_enemies
from refrega.rules.core.play import Play
from refrega.rules.core.roster import take_out
from refrega.rules.core.ruleset import Rule
from refrega.rules.sight.meeting import NUMBERED
from refrega.rules.spots.search import placed_near
from refrega.rules.staging.models import REMOVED, ModelFields, bring_in, new_model, require_room_for

RULE = Rule()

# Leaves room for a number within the longest name.
_LONGEST_STEM = 112


@record
class Squad:
    """Some models that are all alike."""

    fields: ModelFields
    count: Annotated[int, Between(1, MAX_MODELS)] = 1


@record
class AddModels(Command, tag="add_models"):
    """Puts models on the free spots nearest to `at`, or to the map's middle. Those that share a name are numbered.

    Without a `facing`, the GM's models face the nearest enemy, and characters the map's middle. The models named in
    `instead_of` leave first. The ruling's `models` has the new ids.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    squads: Annotated[tuple[Squad, ...], Size(1, MAX_MODELS)]
    at: Spot | None = None
    instead_of: Annotated[tuple[ModelId, ...], Size(0, MAX_MODELS)] = ()


def unnumbered(name: str) -> str:
    found = NUMBERED.fullmatch(name)
    return found[1] if found else name


@RULE.handles(AddModels)
def add_models(play: Play, command: AddModels) -> None:
    for model_id in dict.fromkeys(command.instead_of):
        play.tell(REMOVED(by=model_id))
        take_out(play, model_id)
    encounter = play.encounter
    require_room_for(encounter, sum(squad.count for squad in command.squads))  # Before so many are made and placed.
    point = command.at or (encounter.map.width / 2, encounter.map.height / 2)
    for index, squad in enumerate(command.squads):
        one = Model(**{"id": "-", **squad.fields, "at": point})
        check_conditions(encounter.rules, one, owner=f"squads[{index}].fields")
    sheets = [
        {name: value for name, value in squad.fields.items() if name != "id" or squad.count == 1}
        for squad in command.squads
        for _ in range(squad.count)
    ]
    names = _names([sheet.get("name", "") for sheet in sheets], [model.name for model in encounter.models.values()])
    models = [new_model(play, {**sheet, "name": name, "at": point}) for sheet, name in zip(sheets, names, strict=True)]
    if len({model.id for model in models}) < len(models):
        raise MalformedError(N_("squads: two of them have the same id."))
    sorts = {(model.side, model.pc): model for model in models}
    facings = {sort: _facing(encounter, model, point) for sort, model in sorts.items()}
    turned = (
        model if "facing" in sheet else replace(model, facing=facings[model.side, model.pc])
        for model, sheet in zip(models, sheets, strict=True)
    )
    bring_in(play, *placed_near(encounter, turned, point))
    play.details["models"] = [model.id for model in models]


def _facing(encounter: Encounter, model: Model, point: Point) -> float:
    """To the nearest eighth of a turn. A character never looks for an enemy, which would give away an unseen one."""
    enemies = [
        centre_of(encounter, other)
        for other in encounter.models.values()
        if not model.pc and are_enemies(model, other) and not (other.hidden or other.defeated)
    ]
    middle = encounter.map.width / 2, encounter.map.height / 2
    aim = min(enemies, key=lambda enemy: distance(point, enemy), default=middle)
    return round(heading(point, aim) / 45) % 8 * 45.0


def _names(wanted: list[str], present: list[str]) -> Iterator[str]:
    """A name stays as it is while it is the only one of its kind."""
    uses = Counter(wanted + present)
    highest: Counter[str] = Counter(dict.fromkeys(present, 1))
    for name in present + wanted:
        if found := NUMBERED.fullmatch(name):
            highest[found[1]] = max(highest[found[1]], int(found[2]))
    for name in wanted:
        if name and (uses[name] > 1 or highest[name]):
            stem = unnumbered(name)
            highest[stem] += 1
            yield f"{stem[:_LONGEST_STEM]} {highest[stem]}"
        else:
            yield name
