"""The sheets that carry a model from one table to another, with lengths and speeds that suit it."""

from collections.abc import Callable

from refrega.formats.derive import dump
from refrega.formats.rosters.roster import Roster
from refrega.formats.rosters.speeds import in_squares
from refrega.model.declarations import Mark, declared
from refrega.model.encounter import Encounter
from refrega.model.model import Creature, Model
from refrega.model.records import Json, replace
from refrega.model.words import N_, Phrase
from refrega.rules.budgets.converting import UsualSpeed, scaled_speed, with_speeds_scaled
from refrega.rules.editor.scaling import Change
from refrega.rules.staging.add_many import unnumbered

POOLED = Phrase("speeds.pool", N_("The speeds were converted to suit the speed pool, where {usual} is usual."))

_BLANK = Model(id="-", at=(0.0, 0.0))
# What belongs to one place or one fight.
_LOCAL = {"id", "at", "facing", "surprised", "in_canopy", "prone", "kneeling"}
_LOCAL |= {name for name, field in declared(Model).items() if Mark.PROGRESS in field.marks}


def per_metre(encounter: Encounter) -> float:
    """How much of the surface's unit one metre of the game's world is."""
    return in_squares(1, "m", encounter.rules.square) * encounter.map.square


def usual_speed(encounter: Encounter) -> UsualSpeed:
    """In metres."""
    rules = encounter.rules
    return UsualSpeed(budget=rules.budget, length=rules.usual_speed * encounter.map.square / per_metre(encounter))


def carried_sheet(model: Model, origin: UsualSpeed, to: UsualSpeed, factor: float) -> dict[str, Json]:
    """A model's sheet for another table: lengths are multiplied by `factor`, and speeds suit the budget there."""
    return sheet_of(with_speeds_scaled(model, origin.factor_to(to)), factor)


def suited_roster(roster: Roster, encounter: Encounter) -> Roster:
    """A roster's speeds name no budget. They are converted all alike, if they seem to be meant for another."""
    here = usual_speed(encounter)
    speeds = [model["speed"] / per_metre(encounter) for model in roster.models if model.get("speed")]
    if (factor := here.likely_origin(speeds).factor_to(here)) == 1:
        return roster
    models = [
        model | {name: scaled_speed(model[name], factor) for name in ("speed", "fly") if model.get(name)}
        for model in roster.models
    ]
    usual = encounter.rules.usual_speed * encounter.map.square
    return replace(roster, models=models, warnings=[*roster.warnings, POOLED(usual=usual)])


def sheet_of(model: Model, factor: float = 1.0) -> dict[str, Json]:
    """A model's lasting fields, with lengths multiplied. Effects that count turns or need a caster stay behind."""
    scaled = Change(lengths=factor).applied(_for_both(model, _lasting))
    names = (name for name in declared(Model) if name not in _LOCAL)
    return {
        name: dump(getattr(scaled, name))
        for name in names
        if name == "side" or getattr(scaled, name) != getattr(_BLANK, name)
    }


def fresh_sheet(model: Model) -> dict[str, Json]:
    """A model of the board as it was before the fight: unhurt, rested, and without its number."""
    return sheet_of(replace(_for_both(model, _rested), hidden=False, name=unnumbered(model.label)))


def _for_both(model: Model, changes: Callable[[Creature], dict[str, Json]]) -> Model:
    """The model and the mount under it, each with those fields changed."""
    return replace(model, **changes(model), mount=model.mount and replace(model.mount, **changes(model.mount)))


def _lasting(creature: Creature) -> dict[str, Json]:
    effects = tuple(replace(e, source=None) for e in creature.effects if not (e.duration or e.concentration))
    return {"effects": effects, **{name: getattr(_BLANK, name) for name in _LOCAL & declared(Creature).keys()}}


def _rested(creature: Creature) -> dict[str, Json]:
    resources = tuple(replace(one, value=one.value if one.max is None else one.max) for one in creature.resources)
    unhurt = {"hp": creature.max_hp, "temp_hp": 0, "defeated": False, "effects": ()}
    return {**unhurt, "fatigue": 0.0, "resources": resources, "used": {}}
