"""Runs the migrations on each kind of stored JSON."""

from collections.abc import Iterable, Mapping
from functools import partial, reduce

from refrega.formats.migrations.migration import Migration, Step
from refrega.formats.migrations.to_format_2 import TO_FORMAT_2
from refrega.model.declarations import Mark, declared
from refrega.model.model import Model
from refrega.model.records import Json

MIGRATIONS = (TO_FORMAT_2,)
FORMAT = len(MIGRATIONS) + 1
# The fields of a model that an export keeps under `state`.
PROGRESS_FIELDS = tuple(name for name, field in declared(Model).items() if Mark.PROGRESS in field.marks)


def upgrade_rules(rules: Json, found: int) -> Json:
    """House rules that were stored in format `found`. They keep the defaults that they had."""
    return _run((partial(_stored_rules, migration) for migration in _since(found)), rules)


def upgrade_model(model: Json, found: int) -> Json:
    return _run((step for migration in _since(found) for step in migration.model), model)


def encounter_upgrader(found: int) -> Step:
    """For a table's encounter at each point of its history. What two of them share, their results share too."""
    return partial(_run, [_encounter_step(migration) for migration in _since(found)])


def upgrade_file(file: Json, found: int) -> Json:
    """An encounter file. One without `state` was written by hand, and the rules that it leaves out are today's."""
    if not isinstance(file.get("models", []), list):
        raise TypeError("models must be a list")
    if file.get("state"):
        return _upgrade_export(file, found)
    rule_steps = [step for migration in _since(found) for step in migration.rules]
    return {
        **file,
        "rules": _run(rule_steps, file.get("rules", {})),
        "models": [upgrade_model(model, found) for model in file.get("models", ())],
    }


def _since(found: int) -> tuple[Migration, ...]:
    return MIGRATIONS[found - 1 :]


def _run(steps: Iterable[Step], value: Json) -> Json:
    return reduce(lambda so_far, step: step(so_far), steps, value)


def _stored_rules(migration: Migration, rules: Json) -> Json:
    return _run(migration.rules, {**migration.old_defaults, **rules})


def _once_each(step: Step) -> Step:
    """A journal's states share most of their parts. Each is upgraded once, and comparing two states then skips it."""
    # The argument is kept too, so that no other value can be given its `id`.
    done: dict[int, tuple[Json, Json]] = {}

    def remembering(value: Json) -> Json:
        if id(value) not in done:
            done[id(value)] = value, step(value)
        return done[id(value)][1]

    return remembering


def _encounter_step(migration: Migration) -> Step:
    model, task = _once_each(partial(_run, migration.model)), _once_each(partial(_run, migration.task))

    @_once_each
    def prompt(old: Json) -> Json:
        tasks = {name: task(old[name]) for name in ("accept", "decline") if old.get(name)}
        choices = [choice | {"task": task(choice["task"])} for choice in old.get("choices", ())]
        return _run(migration.prompt, old | tasks | {"choices": choices})

    parts: Mapping[str, Step] = {
        "rules": _once_each(partial(_stored_rules, migration)),
        "models": lambda models: {key: model(old) for key, old in models.items()},
        "agenda": lambda agenda: [task(old) for old in agenda],
        "prompts": lambda prompts: [prompt(old) for old in prompts],
    }
    return lambda old: _run(migration.encounter, old | {name: parts[name](old[name]) for name in parts if name in old})


def _upgrade_export(file: Json, found: int) -> Json:
    """Puts the file together as a table stores it, upgrades that, and takes it apart again."""
    listed, progress = file.get("models", ()), file["state"].get("models", {})
    models = {model["id"]: model | progress.get(model["id"], {}) for model in listed}
    if len(models) < len(listed):
        raise LookupError("two models have one id")
    whole = {"combat": None, "prompts": [], "agenda": [], **file["state"], "models": models}
    state = dict(encounter_upgrader(found)(whole | {"rules": file.get("rules", {}), "map": file["map"]}))
    rules, ground, models = state.pop("rules"), state.pop("map"), state["models"]
    # Progress of a model that was edited out of the file stays, so that the reader notices the edit.
    state["models"] = progress | {
        key: {name: model[name] for name in PROGRESS_FIELDS if name in model} for key, model in models.items()
    }
    listed = [{name: model[name] for name in model if name not in PROGRESS_FIELDS} for model in models.values()]
    return file | {"rules": rules, "map": ground, "models": listed, "state": state}
