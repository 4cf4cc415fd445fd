"""What attacks, damage and reactions need to know about models and rules."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from refrega.model.d20 import DEATH_SAVES, Dying
from refrega.model.declarations import Between, Help, Mark, Seen, Size, Validate
from refrega.model.dice import MAX_LENGTH, parse_dice
from refrega.model.effects import EffectTerms
from refrega.model.labels import Labels
from refrega.model.records import record
from refrega.model.values import Coordinate, Distance, Id, Name, Number, Spot
from refrega.model.words import N_

MAX_POINTS = 1_000_000
MAX_ON_HIT = 6

Formula = Annotated[str, Size(1, MAX_LENGTH), Validate(parse_dice)]
Points = Annotated[int, Between(0, MAX_POINTS)]
Bonus = Annotated[int, Between(-1_000, 1_000)]
AttackKind = Literal["melee", "reach", "ranged"]
ReactionKind = Literal["opportunity", "counter", "shot"]
TriggerKind = Literal["opportunity", "counter", "shot", "attacked", "hit"]
SaveName = Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
Temperament = Literal["bold", "cautious", "skirmisher", "guard", "coward"]
DamageTypes = Annotated[tuple[Name, ...], Size(0, 50)]


@record
class Save:
    """A test of `stat` against `dc`. Passing it wards off the effect, and half of the damage or else all of it."""

    dc: Annotated[int, Between(0, 1_000)]
    stat: Name = ""
    halves: bool = True


@record
class TypedDamage:
    damage: Formula
    damage_type: Name = ""


MoreDamage = Annotated[tuple[TypedDamage, ...], Size(0, 5)]


@record
class Impact:
    """What a target suffers, unless it passes the `save`. `more_damage` is of other types. A `push` below 0 pulls."""

    save: Save | None = None
    damage: Formula | None = None
    damage_type: Name = ""
    more_damage: MoreDamage = ()
    heal: Formula | None = None
    temp_hp: Formula | None = None
    push: Annotated[Coordinate, Mark.LENGTH] = 0.0
    prone: bool = False
    effect: EffectTerms | None = None


OnHit = Annotated[tuple[Impact, ...], Size(0, MAX_ON_HIT)]


@record
class Weapon:
    """`range` limits a ranged attack, in the surface's unit; without one it carries any distance.

    `reach` is a reach weapon's own, measured like a range. Each attack spends one of the resource `ammunition`.
    `on_hit` follows a hit.
    """

    name: Name = ""
    kind: AttackKind = "melee"
    damage: Formula = "1d6"
    bonus: Bonus = 0
    range: Distance | None = None
    short_range: Distance | None = None
    reach: Distance | None = None
    damage_type: Name = ""
    more_damage: MoreDamage = ()
    ammunition: Name = ""
    on_hit: OnHit = ()

    @property
    def label(self) -> str:
        """What to call it among its owner's others."""
        return self.name or self.damage


@record
class Resource:
    """Something that is spent and regained, such as Chakra or arrows."""

    name: Annotated[str, Size(1, 120)]
    value: Points = 0
    max: Points | None = None


@record
class Trigger:
    """A cause to react that was valid when it happened, kept until the reactor's next turn, and where the two stood."""

    kind: TriggerKind
    target: Id
    at: Spot
    target_at: Spot


@record
class Fighting:
    """Without `hp`, wounds are not counted. `sheet_open` shows the numbers to every player.

    `refills` names the resources that are full again each turn, or after a short rest; the rest take a long one.
    `nominated` is the enemy named for a reaction shot in this round, and `next_nominated` from the next on.
    `temperament` shades how the computer plays it; without one, it follows from the sheet.
    `shown_range` has the longest range at which each side of players has seen it shoot or use an ability.
    """

    hp: Annotated[Points | None, Seen.SIDE] = None
    max_hp: Annotated[Points | None, Seen.SIDE] = None
    temp_hp: Annotated[Points, Seen.SIDE] = 0
    saves: Annotated[Mapping[SaveName, Bonus], Seen.SIDE] = field(default_factory=dict)
    resists: Annotated[DamageTypes, Seen.SIDE] = ()
    immune: Annotated[DamageTypes, Seen.SIDE] = ()
    vulnerable: Annotated[DamageTypes, Seen.SIDE] = ()
    stats: Annotated[Mapping[Name, Number], Size(0, 100), Seen.SIDE] = field(default_factory=dict)
    weapons: Annotated[tuple[Weapon, ...], Size(0, 50), Seen.SIDE] = ()
    resources: Annotated[tuple[Resource, ...], Size(0, 50), Seen.SIDE] = ()
    refills: Annotated[Mapping[Name, Literal["turn", "short"]], Size(0, 50), Seen.SIDE] = field(default_factory=dict)
    trample: Annotated[Formula, Seen.SIDE] = "1d6"
    attacks: Annotated[int, Between(0, 100), Seen.SIDE] = 1
    counter: Annotated[bool, Seen.SIDE] = False
    temperament: Annotated[Temperament | None, Seen.SIDE] = None
    sheet_open: Annotated[bool, Seen.ALL] = False
    defeated: Annotated[bool, Seen.ALL] = False
    dying: Annotated[Dying | None, Seen.ALL] = None
    dodging: Annotated[bool, Seen.ALL, Mark.PROGRESS] = False
    helped: Annotated[bool, Seen.ALL, Mark.PROGRESS] = False
    surprised: Annotated[bool, Seen.ALL] = False
    rideable: Annotated[bool, Seen.ALL] = False
    standing_answers: Annotated[Mapping[ReactionKind, Literal["always", "never"]], Seen.SIDE] = field(
        default_factory=dict
    )
    reacted: Annotated[bool, Seen.SIDE, Mark.PROGRESS] = False
    triggers: Annotated[tuple[Trigger, ...], Mark.PROGRESS] = ()
    nominated: Annotated[Id | None, Mark.PROGRESS] = None
    next_nominated: Annotated[Id | None, Mark.PROGRESS] = None
    has_shot: Annotated[bool, Mark.PROGRESS] = False
    shown_range: Annotated[Mapping[Name, Distance], Mark.PROGRESS] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.hp is not None and (self.max_hp is None or self.max_hp < self.hp):
            object.__setattr__(self, "max_hp", self.hp)
        if self.dying and (self.hp or self.defeated or self.dying.failed == DEATH_SAVES):
            object.__setattr__(self, "dying", None)
        if self.hp == 0 and self.dying is None:
            object.__setattr__(self, "defeated", True)

    @property
    def is_down(self) -> bool:
        """Defeated, dying or stable."""
        return self.defeated or self.dying is not None


@record
class FightRules:
    movement_only: Annotated[
        bool, Help(N_("Movement only"), N_("The referee notes who attacks, and leaves dice and damage to the table."))
    ] = False
    reactions: Annotated[
        Literal["immediate", "deferred"],
        Help(N_("Reactions"), N_("Asked for at once, or kept until the reactor's next turn.")),
        Labels(immediate=N_("Immediate"), deferred=N_("Deferred")),
    ] = "immediate"
    one_reaction: Annotated[bool, Help(N_("One reaction"), N_("A model reacts at most once between its turns."))] = True
    reaction_shots: Annotated[
        bool, Help(N_("Reaction shots"), N_("A character may name an enemy, and shoot first if it charges."))
    ] = True
    engaged_shots: Annotated[
        bool, Help(N_("Reaction shots in a melee"), N_("An engaged character still gets its reaction shot."))
    ] = False
    repeat_shots: Annotated[
        bool, Help(N_("Several reaction shots a round"), N_("Otherwise a character gets only one in each round."))
    ] = False
    surprise_takes_turn: Annotated[
        bool, Help(N_("Surprise costs a turn"), N_("Otherwise a surprised model only loses its reactions."))
    ] = True
    flee_at_once: Annotated[
        bool, Help(N_("Flee at once"), N_("The referee moves a model that fails its Courage test, or else the GM."))
    ] = True
    tests: Annotated[
        Literal["opposed", "flat"],
        Help(N_("Tests"), N_("Skill against an opposing value, or a bonus against AC or a difficulty.")),
        Labels(opposed=N_("Opposed"), flat=N_("Against AC")),
    ] = "opposed"
    opposed_dice: Annotated[Formula, Help(N_("Dice of an opposed test"), N_("Added to the skill."))] = "2d6"
    opposed_base: Annotated[
        int, Between(-100, 100), Help(N_("Base of an opposed test"), N_("Added to the opposing value."))
    ] = 6
    flat_dice: Annotated[Formula, Help(N_("Dice of a flat test"), N_("Added to the bonus."))] = "1d20"
    passive_base: Annotated[
        int,
        Between(-100, 100),
        Help(N_("Base of a passive value"), N_("Added to Perception and the like, when a flat test must beat it.")),
    ] = 10
    initiative_dice: Annotated[Formula, Help(N_("Initiative dice"), N_("Added to the modifier; highest first."))] = (
        "1d20"
    )
    default_damage: Annotated[Formula, Help(N_("Default damage"), N_("Dealt by a model with no weapon listed."))] = (
        "1d6"
    )
    reach_squares: Annotated[
        int,
        Between(1, 4),
        Help(N_("Reach (squares)"), N_("The gap that a reach weapon crosses where there are no zones.")),
    ] = 1
    shield_deg: Annotated[
        float,
        Between(0, 180),
        Help(N_("Shield arc (degrees)"), N_("A shield counts within this many degrees of the facing.")),
    ] = 90.0
    below_sizes: Annotated[
        int, Between(1, 6), Help(N_("Strike from below"), N_("How many sizes larger the target must be."))
    ] = 2
    below_needs_initiative: Annotated[
        bool, Help(N_("Quicker to strike from below"), N_("The striker must be ahead of its target in the order."))
    ] = True
