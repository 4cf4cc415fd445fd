"""Conditions, spells and the like: what they do each turn, and when they end."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from refrega.model.declarations import Between, Help, Size, Validate
from refrega.model.dice import parse_dice
from refrega.model.records import record
from refrega.model.values import Id, Name, Number
from refrega.model.words import N_

MAX_EFFECTS = 50

Moment = Literal["start", "end"]
Count = Annotated[int, Between(1, 10_000)]
EffectName = Annotated[str, Size(1, 120)]
# Numbers that are added to `speed`, to `damage` or to any of the `stats`.
Modifiers = Annotated[Mapping[Name, Number], Size(0, 20)]


@record
class Pulse:
    """One thing that an effect does at the start or the end of each of its bearer's turns.

    `amount` is the damage, the healing, or the upkeep in `resource`. A save of `stat` against `dc` ends it.
    """

    kind: Literal["damage", "heal", "upkeep", "save"]
    when: Moment = "start"
    amount: Annotated[str, Size(1, 200), Validate(parse_dice)] = "1"
    resource: Name = ""
    stat: Name = ""
    dc: Annotated[int, Between(-1_000, 1_000)] = 10


Pulses = Annotated[tuple[Pulse, ...], Size(0, 8)]


@record
class Duration:
    """Runs out at the start or the end of the `count`th turn of `of` to begin from now on.

    Every duration is one of these. Without `of` it is in rounds, which are counted on the turns of the bearer.
    """

    until: Moment
    of: Id | None = None
    count: Annotated[int, Between(0, 10_000)] = 1
    # Whether a turn that counts is open.
    running: bool = False
    # After its last turn the effect stays on until the order comes round to this model, in whose turn it was set.
    stays_for: Id | None = None


@record
class Effect:
    """Without a `duration` it lasts until it is removed. `source` pays its upkeep, and holds it if `concentration`."""

    id: Id
    name: EffectName
    duration: Duration | None = None
    pulses: Pulses = ()
    source: Id | None = None
    concentration: bool = False
    condition: Name | None = None
    modifiers: Modifiers = field(default_factory=dict, hash=False)
    # Known to the GM alone.
    secret: bool = False
    # The models whose skipped turn it has been through. It sits that turn out if the GM gives it back.
    skipped_turns: tuple[Id, ...] = ()


@record
class EffectTerms:
    """An effect as an ability or a weapon gives it, with the fields of `add_effect`. Its source is the user.

    Turns are counted on `of`: the `user`, a model of that id, or else the `target`. Without a `name` it has that of
    the ability or the weapon.
    """

    name: Name = ""
    condition: Name | None = None
    modifiers: Modifiers = field(default_factory=dict, hash=False)
    until: Moment | None = None
    of: Id | None = None
    turns: Count | None = None
    rounds: Count | None = None
    pulses: Pulses = ()
    concentration: bool = False
    secret: bool = False


@record
class Affected:
    effects: Annotated[tuple[Effect, ...], Size(0, MAX_EFFECTS)] = ()


@record
class EffectRules:
    order_effects: Annotated[
        bool,
        Help(N_("Ask for the order of effects"), N_("When several fall together, the player picks which comes first.")),
    ] = True
    concentration_dc: Annotated[
        int,
        Between(0, 100),
        Help(N_("Concentration difficulty"), N_("The least difficulty of the check after damage.")),
    ] = 10
    concentration_share: Annotated[
        float,
        Between(0, 10),
        Help(
            N_("Concentration and damage"), N_("The share of the damage that sets the difficulty, if that is higher.")
        ),
    ] = 0.5
    concentration_limit: Annotated[
        int, Between(1, 10), Help(N_("Effects held at once"), N_("How many effects one model can concentrate on."))
    ] = 1
