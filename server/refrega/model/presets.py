"""The presets. Each is a choice of parts and numbers, written as it would be in an encounter file."""

from collections.abc import Mapping
from typing import Literal

from refrega.model.records import Json, record
from refrega.model.words import N_


@record
class Preset:
    """`rules` has only what differs from the defaults of `Rules`."""

    label: str
    summary: str
    surface: Literal["table", "grid"]
    rules: Mapping[str, Json]


_WITHOUT_ZONES = {"zones": False, "vision_deg": 360, "tests": "flat", "reaction_shots": False}
_LOCATIONS = {
    **_WITHOUT_ZONES,
    "budget": "speed",
    "square": {"length": 5, "unit": "ft"},
    "enter_unpaid": True,
    "standing_up": "half_speed",
    "leaving_reach": True,
}

PRESETS: Mapping[str, Preset] = {
    "skirmish": Preset(
        label=N_("Skirmish"),
        summary=N_("Bases on an open table, with zones of control, charges and flanks."),
        surface="table",
        rules={},
    ),
    "pool": Preset(
        label=N_("Speed pool"),
        summary=N_("One pool of points pays for steps and actions alike."),
        surface="grid",
        rules={
            **_WITHOUT_ZONES,
            "budget": "pool",
            "usual_speed": 18,
            "one_reaction": False,
            "square": {"length": 1, "unit": "m"},
        },
    ),
    "pace": Preset(
        label=N_("Pace and burden"),
        summary=N_("Build, load and the chosen pace decide how far a model goes."),
        surface="grid",
        rules={**_WITHOUT_ZONES, "budget": "pace", "usual_speed": 10, "square": {"length": 5, "unit": "ft"}},
    ),
    "locations": Preset(
        label=N_("Locations"),
        summary=N_("Cliffs, trees and cover, with checks to climb and drop."),
        surface="grid",
        rules={**_LOCATIONS, "reactions": "deferred"},
    ),
    "d20": Preset(
        label=N_("d20 (fifth edition)"),
        summary=N_("Armour class, criticals, dash, dodge, help and death saves."),
        surface="grid",
        rules={
            **_LOCATIONS,
            "unlimited_sight": True,
            "criticals": True,
            "dash": True,
            "dodge": True,
            "help": True,
            "close_shots": True,
            "long_shots": True,
            "prone_edges": True,
            "prone_full_cover": False,
            "cover_saves": "bonus",
            "hard_drops": True,
            "death_saves": True,
            "massive_damage": True,
        },
    ),
}
