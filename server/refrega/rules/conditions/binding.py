"""What binds a model: the conditions of its effects, and their modifiers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from refrega.model.conditions import CONDITIONS, EDGES, ConditionKind
from refrega.model.effects import Effect
from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules
from refrega.model.model import Creature, Model
from refrega.model.records import per_record

Part = Literal[
    "cannot_move", "keeps_away", "cannot_act", "spares_source", "no_zone", "breaks_concentration", "blind", "unseen",
    "prone", "held", "critical_in_contact",
]  # fmt: skip

_DYING = Effect(id="dying", name="dying", condition="unconscious")


class Bond(NamedTuple):
    """One condition on one creature, and the effect that brought it."""

    bearer: str
    effect: Effect
    kind: ConditionKind


@per_record
def kinds_of(rules: Rules) -> Mapping[str, ConditionKind]:
    """Every condition that the table knows, by its id in lower case."""
    return {**CONDITIONS, **{kind.id.casefold(): kind for kind in rules.condition_kinds}}


def kind_of(rules: Rules, condition: str | None) -> ConditionKind | None:
    return kinds_of(rules).get(condition.casefold()) if condition else None


def bonds_of(encounter: Encounter, model: Model) -> Sequence[Bond]:
    """The open ones come first, so that a refusal can give a name whenever there is one to give."""
    return (
        sorted(_bonds(encounter.rules, model), key=lambda bond: bond.effect.secret)
        if model.effects or model.dying
        else ()
    )


def _bonds(rules: Rules, model: Model) -> Iterator[Bond]:
    if model.dying:
        yield Bond(model.id, _DYING, CONDITIONS["unconscious"])
    for effect in model.effects:
        if (kind := kind_of(rules, effect.condition)) and not is_immune(model, kind):
            yield Bond(model.id, effect, kind)


def is_immune(creature: Creature, kind: ConditionKind) -> bool:
    return any(name.casefold() == kind.id.casefold() for name in creature.immune)


def bound_by(encounter: Encounter, model: Model, part: Part) -> Bond | None:
    for bond in bonds_of(encounter, model):
        if getattr(bond.kind, part):
            return bond
    return None


def moving_bonds(encounter: Encounter, model: Model) -> Sequence[Bond]:
    """A rider and its mount move as one, so what binds either binds the pair."""
    mount = encounter.mount_of(model.id) if model.mount and model.mount.effects else None
    return [*bonds_of(encounter, model), *bonds_of(encounter, mount)] if mount else bonds_of(encounter, model)


def source_of(encounter: Encounter, bond: Bond) -> Model | None:
    """The figure on the map that the condition comes from, while it stands."""
    source = encounter.models.get(encounter.figure_of(bond.effect.source or ""))
    return source if source and not source.defeated and source.id != encounter.figure_of(bond.bearer) else None


def check_edge(encounter: Encounter, model: Model) -> int:
    """1 if it makes checks with advantage, and -1 if with disadvantage. One of each cancel out."""
    return sum({EDGES[bond.kind.checks] for bond in bonds_of(encounter, model)})


def modifier(creature: Creature, name: str) -> float:
    """What its effects add to `speed`, to `damage` or to one of its stats, in whatever letter case they have it."""
    if not creature.effects:
        return 0.0
    added = (item for effect in creature.effects for item in effect.modifiers.items())
    return sum(value for key, value in added if key.casefold() == name.casefold())
