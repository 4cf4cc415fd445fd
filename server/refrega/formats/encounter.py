"""Reading and writing encounter files."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from refrega.formats.derive import Stray, dump, load, tolerating_strays
from refrega.formats.encounter_file import EncounterFile, Progress
from refrega.formats.map_file import build_map, dump_map, with_ids
from refrega.formats.migrations.upgrade import FORMAT, PROGRESS_FIELDS, upgrade_file
from refrega.model.conditions import CONDITIONS
from refrega.model.declarations import declared
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.house_rules import Rules
from refrega.model.map import Map
from refrega.model.model import Model, conditions_laid_by
from refrega.model.notes import Handout, Pin
from refrega.model.order import Combat
from refrega.model.presets import PRESETS
from refrega.model.records import Json, replace
from refrega.model.terrain_kinds import KINDS
from refrega.model.words import N_, Phrase, Remark

UNKNOWN_KEY = Phrase("unknown_key", N_("The key “{key}” is not known, and was skipped."))
MISSPELT_KEY = Phrase(
    "unknown_key.near", N_("The key “{key}” is not known, and was skipped. Did you mean “{nearest}”?")
)
UNKNOWN_TERRAIN = Phrase(
    "unknown_terrain", N_("The terrain “{kind}” is not known, and is only scenery. Did you mean “{nearest}”?")
)
UNKNOWN_CONDITION = Phrase(
    "unknown_condition", N_("The condition “{name}” is not known, and binds nobody. Did you mean “{nearest}”?")
)
OFF_THE_MAP = Phrase("outside_map", N_("“{name}” stands outside the map."))
SNAPPED = Phrase("snapped", N_("“{name}” stood between squares, and was moved onto the nearest."))
PROGRESS_DROPPED = Phrase("state_dropped", N_("The models or the order were edited, so the fight starts afresh."))

MAX_WARNINGS = 50


def load_encounter(data: Json) -> tuple[Encounter, list[Remark]]:
    """The encounter in a file's JSON, and warnings about what was skipped or mended."""
    data = in_todays_format(data)
    with tolerating_strays() as strays:
        file = load(EncounterFile, data)
    warnings = [_stray_warning(stray) for stray in dict.fromkeys(strays)]
    rules = rules_of_preset(file.rules.get("preset", "skirmish"), file.rules)
    ground, doors = build_map(file.map, PRESETS[rules.preset].surface)
    warnings += _unknown_terrain(ground, rules)
    _refuse_twins("models", (model.id for model in file.models))
    models = {
        model.id: _standing(model if "side" in raw else _with_usual_side(model), ground, warnings)
        for model, raw in zip(file.models, data.get("models", ()), strict=True)
    }
    encounter = Encounter(
        name=file.name,
        description=file.description,
        notes=file.notes,
        rules=rules,
        map=ground,
        doors=doors,
        models=models,
        combat=_opening(file, models),
        pins=with_ids(Pin, file.map.pins, "map.pins"),
        handouts={handout.id: handout for handout in with_ids(Handout, file.handouts, "handouts")},
    )
    warnings += _unknown_conditions(encounter)
    if file.state and _fits(file.state, encounter):
        encounter = _resumed(encounter, file.state)
    elif file.state:
        warnings.append(PROGRESS_DROPPED())
    return encounter, warnings[:MAX_WARNINGS]


def dump_encounter(encounter: Encounter) -> dict[str, Json]:
    """The file that `load_encounter` turns back into this encounter, less all that names a seat."""
    models = [dump(model) for model in encounter.models.values()]
    progress = {model["id"]: {name: model.pop(name) for name in PROGRESS_FIELDS} for model in models}
    state = {name: dump(getattr(encounter, name)) for name in declared(Progress) if name != "models"}
    return {
        "format": FORMAT,
        "name": encounter.name,
        "description": encounter.description,
        "notes": encounter.notes,
        "rules": dump(encounter.rules),
        "map": dump_map(encounter.map, encounter.doors) | {"pins": dump(encounter.pins)},
        "models": models,
        "handouts": [dump(replace(handout, to=())) for handout in encounter.handouts.values()],
        **({"order": list(encounter.combat.order)} if encounter.combat else {}),
        "state": {**state, "models": progress},
    }


def rules_of_preset(preset: str, changes: Mapping[str, Json] | None = None) -> Rules:
    """A preset's rules, with changes that have been loaded already."""
    if preset not in PRESETS:
        cause = MalformedError(N_("must be one of: {choices}"), choices=", ".join(PRESETS))
        raise MalformedError(N_("{field}: {cause}"), field="rules.preset", cause=cause)
    return replace(load(Rules, {**PRESETS[preset].rules, "preset": preset}), **(changes or {}))


def in_todays_format(data: Json) -> Json:
    """A file's JSON, upgraded. Without a number it may be of any age, so it goes through every migration."""
    number = data.get("format", 1) if isinstance(data, Mapping) else None
    if not isinstance(number, int) or number < 1:
        return data
    if number > FORMAT:
        raise MalformedError(
            N_("format: this file has format {number}, and this Refrega reads up to {known}. Update Refrega."),
            number=number,
            known=FORMAT,
        )
    try:
        return upgrade_file(data, number) if number < FORMAT else data
    except (AttributeError, LookupError, TypeError, ValueError):
        # The file has not been checked yet. A value that trips a step is one that the schema then refuses, by name.
        return data


def _refuse_twins(field: str, ids: Iterable[str]) -> None:
    for twin, count in Counter(ids).items():
        if count > 1:
            raise MalformedError(N_("{field}: the id “{id}” is there twice."), field=field, id=twin)


def _stray_warning(stray: Stray) -> Remark:
    return MISSPELT_KEY(key=stray.key, nearest=stray.nearest) if stray.nearest else UNKNOWN_KEY(key=stray.key)


def _unknown_terrain(ground: Map, rules: Rules) -> Iterator[Remark]:
    known = [*KINDS, *(kind.id for kind in rules.terrain_kinds)]
    unknown = [kind for kind in dict.fromkeys(area.kind for area in ground.terrain) if kind not in known]
    for kind in unknown[:MAX_WARNINGS]:
        yield UNKNOWN_TERRAIN(kind=kind, nearest=get_close_matches(kind.lower(), known, 1, cutoff=0)[0])


def _unknown_conditions(encounter: Encounter) -> Iterator[Remark]:
    rules = encounter.rules
    known = [*CONDITIONS, *(kind.id.casefold() for kind in rules.condition_kinds)]
    sheets = [sheet for model in encounter.models.values() for sheet in (model, model.mount) if sheet]
    named = [name for sheet in sheets for _, name in conditions_laid_by(sheet)]
    named += (effect.condition for sheet in sheets for effect in sheet.effects)
    named += (area.hazard.condition for area in encounter.map.terrain if area.hazard)
    named += (kind.hazard.condition for kind in rules.terrain_kinds if kind.hazard)
    for name in [name for name in dict.fromkeys(named) if name and name.casefold() not in known][:MAX_WARNINGS]:
        yield UNKNOWN_CONDITION(name=name, nearest=get_close_matches(name.lower(), known, 1, cutoff=0)[0])


def _with_usual_side(model: Model) -> Model:
    return replace(model, side="heroes" if model.pc else "foes")


def _standing(model: Model, ground: Map, warnings: list[Remark]) -> Model:
    x, y = model.at
    if not (0 <= x <= ground.width and 0 <= y <= ground.height):
        warnings.append(OFF_THE_MAP(name=model.label))
    if not ground.geometry.is_spot(model.at):
        warnings.append(SNAPPED(name=model.label))
    return replace(model, at=ground.geometry.snap(model.at))


def _opening(file: EncounterFile, models: Mapping[str, Model]) -> Combat | None:
    if not file.order:
        return None
    combat = Combat.opening(file.order, secrets.token_hex(6))
    _refuse_twins("order", combat.order)
    for model_id in combat.order:
        if model_id not in models:
            raise MalformedError(N_("order: there is no model “{model}”."), model=model_id)
    return combat


def _fits(state: Progress, encounter: Encounter) -> bool:
    """Whether the saved progress is still that of these models in this order."""
    saved_order, order = (combat.order if combat else () for combat in (state.combat, encounter.combat))
    return saved_order == order and all(model_id in encounter.models for model_id in _mentioned(state))


def _mentioned(state: Progress) -> Iterator[str]:
    yield from state.models
    yield from (prompt.model for prompt in state.prompts if prompt.model)
    yield from state.combat.active if state.combat else ()


def _resumed(encounter: Encounter, state: Progress) -> Encounter:
    models = dict(encounter.models)
    for model_id, saved in state.models.items():
        progress = {
            name: load(declared(Model)[name].hint, saved[name], f"state.models.{model_id}.{name}")
            for name in PROGRESS_FIELDS
            if name in saved
        }
        models[model_id] = replace(models[model_id], **progress)
    parts = {name: getattr(state, name) for name in declared(Progress) if name != "models"}
    return replace(encounter, models=models, **parts)
