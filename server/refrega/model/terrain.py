"""Terrain: the areas on a map, what each kind of them does, and the house rules about the ground."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from refrega.geometry.surface import Surface
from refrega.model.declarations import Between, Help, Mark, Size, Validate
from refrega.model.effects import Count
from refrega.model.errors import MalformedError
from refrega.model.fighting import Formula
from refrega.model.labels import Labels
from refrega.model.records import record, replace
from refrega.model.terrain_kinds import PRICED_KINDS
from refrega.model.values import MAX_COORDINATE, Colour, Id, Name, Spot
from refrega.model.words import N_

MAX_DIFFICULTY = 200
MAX_OUTLINE = 20_000
MAX_SQUARES = 250_000

Penalty = Annotated[float, Between(0, 100)]
Difficulty = Annotated[int, Between(0, MAX_DIFFICULTY)]
Column = Annotated[float, Between(-MAX_COORDINATE, MAX_COORDINATE), Mark.TIDY]
Piece = Literal[
    "table",
    "round_table",
    "counter",
    "bed",
    "chest",
    "crate",
    "barrel",
    "cart",
    "altar",
    "sarcophagus",
    "hearth",
    "well",
    "statue",
    "pillar",
    "bookcase",
]


@record
class Hazard:
    """What happens to a model that enters and fails the check. Without a `dc` there is no check to pass.

    `stat` is the bonus to the check; without one it is the better of Athletics and Acrobatics. The `effect` has
    the `condition`, and lasts for `rounds` or until it is removed.
    """

    dc: Difficulty | None = None
    stat: Name = ""
    stop: bool = False
    prone: bool = False
    damage: Formula | None = None
    effect: Name = ""
    condition: Name | None = None
    rounds: Count | None = None


@record
class Area:
    """A polygon, or a list of squares; on hexes, of their centres. `penalty` and `hazard` replace those of its kind.

    A `hidden` area does nothing until a model walks into it. A `piece` of furniture is only a look, and does what its
    kind does. It has four `points`: those of its front from left to right, and on round.
    """

    id: Id
    kind: Id = "difficult"
    points: Annotated[tuple[Spot, ...], Size(0, MAX_OUTLINE)] = ()
    squares: Annotated[tuple[tuple[Column, Column], ...], Size(0, MAX_SQUARES)] = ()
    level: Annotated[int, Between(-20, 20)] = 0
    penalty: Penalty | None = None
    hazard: Hazard | None = None
    hidden: bool = False
    piece: Piece | None = None


def on_whole_cells(area: Area, surface: Surface) -> Area:
    """An area as it was sent, with each of its cells under the surface's own name for it."""
    if area.piece and (len(area.points) != 4 or area.squares):
        raise MalformedError(N_("A piece of furniture needs four corners, and no squares."))
    cells = tuple(cell for name in area.squares if (cell := surface.cell_named(name)))
    if len(cells) < len(area.squares):
        raise MalformedError(N_("{field}: on a grid, coordinates are whole numbers."), field="squares")
    return area if cells == area.squares else replace(area, squares=cells)


@record
class TerrainKind:
    """A kind of terrain that the GM has defined."""

    id: Id
    name: Name = ""
    colour: Colour = "#b0568c"
    penalty: Penalty = 0.0
    impassable: bool = False
    blocks_sight: bool = False
    hazard: Hazard | None = None


@record
class Condition:
    """Something that holds all over the encounter, such as rain, and adds `dc` to every check that terrain asks for."""

    name: Name
    dc: Annotated[int, Between(-50, 50)] = 2


def _priced_kinds_only(penalties: Mapping[str, float]) -> None:
    for kind in sorted(penalties.keys() - PRICED_KINDS.keys()):
        raise MalformedError(N_("“{kind}” is not a kind of terrain with a penalty."), kind=kind)


@record
class GroundRules:
    terrain_stacking: Annotated[
        Literal["add", "worst"],
        Help(N_("Overlapping terrain"), N_("What a place costs when it has several penalties.")),
        Labels(add=N_("They add up"), worst=N_("Only the worst counts")),
    ] = "add"
    rough_adds_up: Annotated[
        bool,
        Help(N_("Rough ground adds up"), N_("Difficult ground, obstacles, low walls, ledges and cliffs each count.")),
    ] = False
    penalties: Annotated[
        Mapping[Id, Penalty],
        Help(N_("Terrain penalties"), N_("The extra cost of each square of that kind.")),
        Labels(**{name: kind.label for name, kind in PRICED_KINDS.items()}),
        Validate(_priced_kinds_only),
    ] = field(default_factory=lambda: {name: kind.penalty for name, kind in PRICED_KINDS.items()})
    low_wall_penalty: Annotated[Penalty, Help(N_("Low wall"), N_("The extra squares that crossing one costs."))] = 1.0
    climb_penalty: Annotated[
        Penalty, Help(N_("Climbing"), N_("The extra squares for stepping up where there is no cliff face."))
    ] = 1.0
    steep_needs_support: Annotated[
        bool, Help(N_("60° slopes need support"), N_("Only models with climbing support may enter them."))
    ] = False
    check_dice: Annotated[Formula, Help(N_("Terrain check"), N_("The dice for drops, climbs and hazards."))] = "1d20"
    level_dc: Annotated[
        Difficulty, Help(N_("Difficulty per level"), N_("For each level that is climbed or dropped."))
    ] = 10
    fall_die: Annotated[
        int, Between(1, 100), Help(N_("Falling die"), N_("The sides of the die rolled for each level fallen."))
    ] = 6
    failed_climb_stops: Annotated[
        bool, Help(N_("A failed climb ends movement"), N_("Otherwise the model may try again."))
    ] = True
    canopy_dc: Annotated[Difficulty, Help(N_("Canopy"), N_("The difficulty of climbing a dense tree."))] = 10
    melee_levels: Annotated[
        int, Between(0, 40), Help(N_("Levels in melee"), N_("How many levels a blow can reach across."))
    ] = 1
    cover_bonus: Annotated[int, Between(0, 20), Help(N_("Partial cover"), N_("What it adds to the defence."))] = 2
    trees_blocking: Annotated[
        int, Between(1, 20), Help(N_("Trees that block sight"), N_("How many squares of trees hide a model."))
    ] = 2
    own_tree_covers: Annotated[
        bool, Help(N_("Cover in a tree square"), N_("The tree square that a target stands in covers it."))
    ] = True
    prone_full_cover: Annotated[
        bool, Help(N_("Full cover when prone"), N_("No shot reaches a prone model behind an obstacle."))
    ] = True
    full_cover_squares: Annotated[
        int,
        Between(0, 100),
        Help(
            N_("Reach of full cover (squares)"), N_("How far behind the obstacle a model may lie; 0 is any distance.")
        ),
    ] = 0
    full_cover_both_ways: Annotated[
        bool, Help(N_("Full cover works both ways"), N_("A model in full cover cannot shoot across it."))
    ] = True
    terrain_kinds: Annotated[tuple[TerrainKind, ...], Size(0, 100)] = ()
    conditions: Annotated[tuple[Condition, ...], Size(0, 20)] = ()
