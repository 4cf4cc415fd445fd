"""Conditions, as data. The eleven that every table knows are made of the same parts as the GM's own."""

from collections.abc import Mapping
from typing import Annotated, Literal

from refrega.model.declarations import Help, Size, Validate
from refrega.model.errors import MalformedError
from refrega.model.fighting import SaveName
from refrega.model.labels import Labels
from refrega.model.records import record, replace
from refrega.model.values import Id, Name
from refrega.model.words import N_

Edge = Annotated[
    Literal["usual", "advantage", "disadvantage"],
    Labels(usual=N_("As usual"), advantage=N_("Advantage"), disadvantage=N_("Disadvantage")),
]
Saves = Annotated[
    tuple[SaveName, ...],
    Size(0, 6),
    Labels(
        strength=N_("Strength"),
        dexterity=N_("Dexterity"),
        constitution=N_("Constitution"),
        intelligence=N_("Intelligence"),
        wisdom=N_("Wisdom"),
        charisma=N_("Charisma"),
    ),
]
EDGES: Mapping[str, int] = {"usual": 0, "advantage": 1, "disadvantage": -1}


@record
class ConditionKind:
    """What a condition does to its bearer. "The source" is the model that the effect names as its `source`."""

    id: Id
    name: Name = ""
    cannot_move: Annotated[bool, Help(N_("Cannot move"))] = False
    keeps_away: Annotated[bool, Help(N_("Never moves nearer to the source"))] = False
    cannot_act: Annotated[bool, Help(N_("Cannot act or react"))] = False
    spares_source: Annotated[bool, Help(N_("Cannot attack the source"))] = False
    no_zone: Annotated[bool, Help(N_("Has no Zone of Control"))] = False
    breaks_concentration: Annotated[bool, Help(N_("Loses Concentration"))] = False
    blind: Annotated[bool, Help(N_("Sees nothing"))] = False
    unseen: Annotated[bool, Help(N_("Cannot be seen"))] = False
    prone: Annotated[bool, Help(N_("Falls prone"))] = False
    held: Annotated[bool, Help(N_("Is held by the source, and may break free"))] = False
    critical_in_contact: Annotated[bool, Help(N_("A hit from contact is critical, where there are criticals"))] = False
    attacks: Annotated[Edge, Help(N_("Its attacks"))] = "usual"
    attacks_in_sight: Annotated[Edge, Help(N_("Its attacks while it sees the source"))] = "usual"
    attacked: Annotated[Edge, Help(N_("Attacks on it"))] = "usual"
    checks: Annotated[Edge, Help(N_("Its checks"))] = "usual"
    weak_saves: Annotated[Saves, Help(N_("Saves at disadvantage"))] = ()
    fails_saves: Annotated[Saves, Help(N_("Saves that always fail"))] = ()

    @property
    def label(self) -> str:
        return self.name or self.id


_INCAPACITATED = ConditionKind(
    id="incapacitated", name=N_("Incapacitated"), cannot_act=True, no_zone=True, breaks_concentration=True
)
_STUNNED = replace(
    _INCAPACITATED,
    id="stunned",
    name=N_("Stunned"),
    cannot_move=True,
    attacked="advantage",
    fails_saves=("strength", "dexterity"),
)
_PARALYSED = replace(_STUNNED, id="paralysed", name=N_("Paralysed"), critical_in_contact=True)

GRAPPLED = ConditionKind(id="grappled", name=N_("Grappled"), cannot_move=True, held=True)
CONDITIONS: Mapping[str, ConditionKind] = {
    kind.id: kind
    for kind in (
        ConditionKind(id="blinded", name=N_("Blinded"), blind=True, attacks="disadvantage", attacked="advantage"),
        ConditionKind(id="charmed", name=N_("Charmed"), spares_source=True),
        ConditionKind(id="frightened", name=N_("Frightened"), keeps_away=True, attacks_in_sight="disadvantage"),
        GRAPPLED,
        ConditionKind(
            id="restrained",
            name=N_("Restrained"),
            cannot_move=True,
            attacks="disadvantage",
            attacked="advantage",
            weak_saves=("dexterity",),
        ),
        ConditionKind(id="poisoned", name=N_("Poisoned"), attacks="disadvantage", checks="disadvantage"),
        ConditionKind(id="invisible", name=N_("Invisible"), unseen=True, attacks="advantage", attacked="disadvantage"),
        _INCAPACITATED,
        _STUNNED,
        _PARALYSED,
        replace(_PARALYSED, id="unconscious", name=N_("Unconscious"), prone=True, blind=True),
    )
}
# An effect with one of these names is shown in each reader's language.
CONDITION_NAMES = frozenset(kind.name for kind in CONDITIONS.values())


def _distinct_ids(kinds: tuple[ConditionKind, ...]) -> None:
    ids = [kind.id.casefold() for kind in kinds]
    for twice in (key for key in ids if ids.count(key) > 1):
        raise MalformedError(N_("There are two conditions called “{name}”."), name=twice)


# One with the id of a built-in condition takes its place.
OwnConditions = Annotated[tuple[ConditionKind, ...], Size(0, 100), Validate(_distinct_ids)]


@record
class ConditionRules:
    condition_kinds: OwnConditions = ()
