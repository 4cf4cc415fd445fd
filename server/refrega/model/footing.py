"""Where a model has been this turn and whom it is fighting, and the house rules of moving."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from refrega.geometry.surface import Diagonals
from refrega.model.declarations import Between, Help, Mark, Seen
from refrega.model.labels import InCm, Labels
from refrega.model.records import record
from refrega.model.values import Id, Spot
from refrega.model.words import N_

Approach = Literal["direct", "flank", "rear"]


@record
class Trail:
    """What a model's moves so far mean for the rest of its turn, so that splitting a move gains it nothing."""

    # Where the turn began, and the enemies that it was touching there.
    start: Spot
    touched: tuple[Id, ...] = ()
    # The paths that it has walked. Older ones are forgotten, but for the enemies that saw it on them.
    legs: tuple[tuple[Spot, ...], ...] = ()
    seen_by: tuple[Id, ...] = ()
    diagonals: Annotated[int, Between(0, 1_000_000)] = 0
    squeezed: bool = False
    disengaged: bool = False
    # The enemies that it disengaged from, or that have had their opportunity attack.
    eluded: tuple[Id, ...] = ()
    charged: Mapping[Id, Approach] = field(default_factory=dict)


@record
class Footing:
    """A model is `pinned` when it has charged, or has been charged, in this round. It drags those that it is `holding`.

    `played_plan` names the declared turn that it has used up. It is kept here so that undo gives the plan back.
    """

    engaged_with: Annotated[tuple[Id, ...], Seen.ALL, Mark.PROGRESS] = ()
    pinned: Annotated[bool, Seen.ALL, Mark.PROGRESS] = False
    holding: Annotated[tuple[Id, ...], Mark.PROGRESS] = ()
    trail: Annotated[Trail | None, Mark.PROGRESS] = None
    played_plan: Annotated[Id | None, Mark.PROGRESS] = None


@record
class MovementRules:
    zones: Annotated[
        bool, Help(N_("Zones and charges"), N_("Enemies bar the ground around them, and only a charge reaches them."))
    ] = True
    zone_cm: Annotated[
        float,
        Between(0, 50),
        InCm(),
        Help(N_("Outer ring"), N_("How far from a base its Zone of Control bars the way.")),
    ] = 5.0
    inner_cm: Annotated[
        float,
        Between(0, 50),
        InCm(),
        Help(N_("Inner ring"), N_("The ring that decides squeezes and opportunity attacks.")),
    ] = 2.5
    zones_cross_walls: Annotated[
        bool, Help(N_("Zones reach through walls"), N_("A wall or a closed door does not stop a zone."))
    ] = False
    squeeze: Annotated[
        bool, Help(N_("Squeezing"), N_("A model may slip between two others whose inner rings do not touch."))
    ] = True
    disengage_cm: Annotated[
        float, Between(0, 50), InCm(), Help(N_("Step of a disengage"), N_("How far a model steps when it disengages."))
    ] = 2.5
    leaving_reach: Annotated[
        bool, Help(N_("Leaving reach provokes"), N_("An enemy may strike a model that leaves its reach."))
    ] = False
    charge_targets: Annotated[
        int, Between(1, 8), Help(N_("Targets of a charge"), N_("How many enemies one charge may engage."))
    ] = 2
    bent_charges: Annotated[bool, Help(N_("Charges may bend"), N_("Otherwise a charge is one straight line."))] = True
    charge_touched: Annotated[
        bool, Help(N_("Step back and charge"), N_("A model may charge an enemy that it touched when its turn began."))
    ] = False
    charge_after_squeeze: Annotated[
        bool, Help(N_("Charge after a squeeze"), N_("A charge may follow a squeeze in the same turn."))
    ] = False
    charge_ranks: Annotated[
        bool, Help(N_("Ranks can be charged"), N_("A charge may cross the zones of those next to its target."))
    ] = True
    screen_cm: Annotated[
        float,
        Between(0, 50),
        InCm(),
        Help(N_("Depth of a screen"), N_("An enemy this much nearer to the charger shields the target.")),
    ] = 1.25
    vision_deg: Annotated[
        float, Between(1, 360), Help(N_("Field of view (degrees)"), N_("The width of the cone that a model sees."))
    ] = 180.0
    vision_cm: Annotated[
        float, Between(0, 10_000), InCm(), Help(N_("Range of vision"), N_("How far a model sees from its centre."))
    ] = 60.0
    flank_deg: Annotated[
        float,
        Between(0, 180),
        Help(N_("Flank (degrees)"), N_("The bearing at which the front ends and the flank begins.")),
    ] = 90.0
    rear_deg: Annotated[
        float, Between(0, 180), Help(N_("Rear (degrees)"), N_("The bearing beyond which a charge hits the rear."))
    ] = 135.0
    engaged_watch: Annotated[
        bool, Help(N_("Engaged models keep watch"), N_("A model in a melee still sees a charge coming."))
    ] = True
    diagonals: Annotated[
        Diagonals,
        Labels(
            equal=N_("Like a straight step"), alternate=N_("1-2-1"), exact=N_("True length"), none=N_("Not allowed")
        ),
        Help(N_("Diagonal steps"), N_("What a diagonal step costs on a grid.")),
    ] = "equal"
    hex_facing: Annotated[
        bool, Help(N_("Facing on hexes"), N_("A model that turns faces one of the six sides of its hex."))
    ] = True
    pass_allies: Annotated[
        bool, Help(N_("Pass through allies"), N_("On a grid a model may cross an ally's square, but not stop on it."))
    ] = True
