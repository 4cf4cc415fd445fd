"""The kinds of terrain that every table knows, as data."""

from collections.abc import Mapping
from typing import Literal, get_args

from refrega.model.records import record
from refrega.model.words import N_

GROUPS = {
    "rough": N_("Rough ground"),
    "features": N_("Features"),
    "slope": N_("Slopes"),
    "ceiling": N_("Low ceilings"),
    "liquid": N_("Liquids"),
    "ground": N_("Ground"),
    "weather": N_("Weather"),
    "visibility": N_("Visibility"),
    "scenery": N_("Scenery"),
    "custom": N_("This table's own"),
}


@record
class BuiltInKind:
    """`needs` is the field of a model without which the kind is impassable."""

    label: str
    group: str
    penalty: float = 0.0
    impassable: bool = False
    needs: Literal["swims", "climbs"] | None = None
    blocks_sight: bool = False


KINDS: Mapping[str, BuiltInKind] = {
    "difficult": BuiltInKind(label=N_("Difficult ground"), group="rough", penalty=1),
    "obstacle": BuiltInKind(label=N_("Obstacle"), group="rough", penalty=1),
    "ledge": BuiltInKind(label=N_("Ledge"), group="rough", penalty=1),
    "cliff": BuiltInKind(label=N_("Cliff face"), group="rough", penalty=1),
    "impassable": BuiltInKind(label=N_("Impassable"), group="features", impassable=True),
    "impassable_cover": BuiltInKind(label=N_("Impassable, gives cover"), group="features", impassable=True),
    "impassable_opaque": BuiltInKind(
        label=N_("Impassable, blocks sight"), group="features", impassable=True, blocks_sight=True
    ),
    "level": BuiltInKind(label=N_("Level"), group="features"),
    "stairs": BuiltInKind(label=N_("Stairs"), group="features"),
    "trees": BuiltInKind(label=N_("Trees"), group="features"),
    "dense_trees": BuiltInKind(label=N_("Dense trees"), group="features"),
    "slope_30": BuiltInKind(label=N_("30° slope"), group="slope", penalty=1),
    "slope_45": BuiltInKind(label=N_("45° slope"), group="slope", penalty=2),
    "slope_60": BuiltInKind(label=N_("60° slope"), group="slope", penalty=3),
    "slope_90": BuiltInKind(label=N_("Sheer face"), group="slope", penalty=4, needs="climbs"),
    "ceiling_shoulder": BuiltInKind(label=N_("Shoulder-high ceiling"), group="ceiling", penalty=1),
    "ceiling_abdomen": BuiltInKind(label=N_("Belly-high ceiling"), group="ceiling", penalty=2),
    "ceiling_waist": BuiltInKind(label=N_("Waist-high ceiling"), group="ceiling", penalty=3),
    "ceiling_thigh": BuiltInKind(label=N_("Thigh-high ceiling"), group="ceiling", penalty=4),
    "water_knee": BuiltInKind(label=N_("Knee-deep water"), group="liquid", penalty=1),
    "water_waist": BuiltInKind(label=N_("Waist-deep water"), group="liquid", penalty=2),
    "water_chest": BuiltInKind(label=N_("Chest-deep water"), group="liquid", penalty=3),
    "water_deep": BuiltInKind(label=N_("Deep water"), group="liquid", penalty=3, needs="swims"),
    "mud": BuiltInKind(label=N_("Mud"), group="liquid", penalty=1),
    "thicket": BuiltInKind(label=N_("Thicket"), group="ground", penalty=1),
    "uneven": BuiltInKind(label=N_("Uneven ground"), group="ground", penalty=1),
    "sand": BuiltInKind(label=N_("Sand"), group="ground", penalty=1),
    "snow": BuiltInKind(label=N_("Snow"), group="ground", penalty=1),
    "slippery": BuiltInKind(label=N_("Slippery ground"), group="ground", penalty=1),
    "hot": BuiltInKind(label=N_("Hot ground"), group="ground", penalty=1),
    "current": BuiltInKind(label=N_("Current"), group="weather", penalty=1),
    "wind": BuiltInKind(label=N_("Wind"), group="weather", penalty=1),
    "extreme_temperature": BuiltInKind(label=N_("Extreme temperature"), group="weather", penalty=1),
    "visibility_low": BuiltInKind(label=N_("Low visibility"), group="visibility", penalty=1),
    "visibility_very_low": BuiltInKind(label=N_("Very low visibility"), group="visibility", penalty=2),
    "visibility_none": BuiltInKind(label=N_("No visibility"), group="visibility", penalty=4),
    "fog": BuiltInKind(label=N_("Thick fog"), group="visibility", blocks_sight=True),
    "grass": BuiltInKind(label=N_("Grass"), group="scenery"),
    "road": BuiltInKind(label=N_("Road"), group="scenery"),
    "floor": BuiltInKind(label=N_("Stone floor"), group="scenery"),
    "floor_wood": BuiltInKind(label=N_("Wooden floor"), group="scenery"),
    "floor_tiles": BuiltInKind(label=N_("Tiled floor"), group="scenery"),
    "floor_earth": BuiltInKind(label=N_("Earth floor"), group="scenery"),
    "planks": BuiltInKind(label=N_("Planks"), group="scenery"),
}

PRICED_KINDS: Mapping[str, BuiltInKind] = {name: kind for name, kind in KINDS.items() if kind.penalty}
TREES = frozenset({"trees", "dense_trees"})

FloorKind = Literal["floor", "floor_wood", "floor_tiles", "floor_earth"]
FLOORS: frozenset[str] = frozenset(get_args(FloorKind))
