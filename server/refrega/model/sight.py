"""What fog and light need to know about models, rules and each side's past."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from refrega.lazy import cached_property
from refrega.model.declarations import Between, Help, Mark, Pattern, Seen, Size
from refrega.model.labels import Labels
from refrega.model.map import Door
from refrega.model.records import record
from refrega.model.values import MAX_WAYPOINTS, Distance, Id, Name, Spot
from refrega.model.words import N_

PatchKey = Annotated[str, Pattern(r"\d{1,5},\d{1,5}", example="0,0")]
PatchBits = Annotated[str, Pattern(r"[0-9a-f]{256}", example="00ff…")]


@record
class Sighted:
    """`darkvision` and `light` are distances in the surface's unit; 0 is none.

    A model that has `given_away` where it stands, as by attacking, can be found unseen until it moves.
    """

    darkvision: Annotated[Distance, Seen.SIDE] = 0.0
    light: Annotated[Distance, Seen.ALL] = 0.0
    given_away: Annotated[bool, Mark.PROGRESS] = False


@record
class SightRules:
    fog: Annotated[bool, Help(N_("Fog of war"), N_("Players see only what their side's models see."))] = False
    ambient_light: Annotated[
        Literal["bright", "dim", "dark"],
        Help(N_("Ambient light"), N_("In the dark, models see only by a light or by darkvision.")),
        Labels(bright=N_("Bright"), dim=N_("Dim"), dark=N_("Dark")),
    ] = "bright"
    unlimited_sight: Annotated[
        bool, Help(N_("Sight at any distance"), N_("Otherwise it ends at the range of vision."))
    ] = False


@record
class LastSeen:
    """Where an enemy slipped out of sight."""

    name: Name
    at: Spot
    width: Distance


@record
class Lead:
    """Where a side lost an enemy from view in a fight, and in which round."""

    at: Spot
    round: Annotated[int, Between(0, 1_000_000_000)]


@record
class Memory:
    """What one side knows under fog.

    `in_sight` gives for each model that the side sees one that sees it, or None where the GM revealed it.
    `explored` holds patches of `geometry.cells`, so that a move changes few of them. `noticed` has the enemies that
    gave themselves away out of sight, and where: each is known until it moves. `doors` are as they were last seen.
    `leads` are for the computer, and are the one part that is also kept for the GM's sides, and without fog.
    """

    in_sight: Mapping[Id, Id | None] = field(default_factory=dict)
    noticed: Mapping[Id, Spot] = field(default_factory=dict)
    last_seen: Mapping[Id, LastSeen] = field(default_factory=dict)
    leads: Mapping[Id, Lead] = field(default_factory=dict)
    doors: Mapping[Id, Door] = field(default_factory=dict)
    explored: Mapping[PatchKey, PatchBits] = field(default_factory=dict)

    @cached_property
    def known(self) -> frozenset[str]:
        return frozenset((*self.in_sight, *self.noticed))


@record
class Veil:
    """Ground that the GM has revealed to every side, or covered from them. A later veil wins."""

    points: Annotated[tuple[Spot, ...], Size(3, MAX_WAYPOINTS)]
    covers: bool = False
