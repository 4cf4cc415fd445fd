"""Words a breach, and says what would help where there is something: a door to open, a screen to go round."""

from collections.abc import Sequence

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import width_of
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import Kinds, walls_of
from refrega.rules.conditions.binding import moving_bonds
from refrega.rules.conditions.refusals import NO_NEARER
from refrega.rules.paths.course import Course
from refrega.rules.paths.facts import Breach, Obstacle
from refrega.rules.paths.screens import is_screening
from refrega.rules.spots.standing import barring_terrain
from refrega.rules.terrain.kinds import kind_named


def _phrase(key: str, template: str, rule: str) -> Phrase:
    return Phrase(key, template, rule=rule, fields=("after",))


RUNS_INTO: dict[Obstacle, Phrase] = {
    "wall": _phrase("wall", N_("Runs into a wall after {after:length}"), "walls"),
    "ground": _phrase("wall.ground", N_("Runs into impassable ground after {after:length}"), "terrain"),
    "edge": _phrase("off_map", N_("Leaves the map after {after:length}"), "moving"),
    "diagonal": _phrase("no_diagonal", N_("Diagonal steps are not allowed at this table"), "grid"),
    "base": _phrase("base", N_("Runs into {by:model} after {after:length}"), "bases"),
    "zone": _phrase("zone", N_("Enters the Zone of Control of {by:model} after {after:length}"), "zones"),
}
STOPS_IN: dict[Obstacle, Phrase] = {
    "base": _phrase("base.stop", N_("May pass {by:model} here, but not stop"), "bases"),
    "zone": _phrase("zone.stop", N_("Cannot stop in the lane, inside the zone of {by:model}"), "squeeze"),
}
DOOR = _phrase("wall.door", N_("A closed door is in the way: stand next to it and open it first"), "doors")
WINDOW = _phrase("wall.window", N_("A window is in the way: it lets sight through, but no model"), "walls")
NEEDS = {
    "swims": _phrase("wall.water", N_("The water is too deep for a model that cannot swim"), "terrain"),
    "climbs": _phrase("wall.steep", N_("The slope is too steep without climbing support"), "terrain"),
}
BARRED = _phrase("wall.kind", N_("{kind:term}: nobody can enter it"), "terrain")
SCREENED = _phrase("zone.screen", N_("{target:model} is screened by {by:model}, whose zone bars the charge"), "charge")


def reason_for(encounter: Encounter, course: Course, targets: Sequence[Model], breach: Breach) -> Remark:
    if breach.obstacle == "fear":
        bonds = (bond for bond in moving_bonds(encounter, course.model) if bond.kind.keeps_away)
        return NO_NEARER(
            next(one for one in bonds if encounter.figure_of(one.effect.source or "") == breach.by), breach.at
        )
    phrase, details = (STOPS_IN if breach.only_stopping else RUNS_INTO)[breach.obstacle], {}
    if breach.obstacle == "wall":
        phrase = _wall_phrase(encounter, course, breach)
    elif breach.obstacle == "ground":
        for feature in barring_terrain(encounter, course.model, breach.at, margin=2 * tolerance(encounter))[:1]:
            kind = kind_named(encounter.rules, feature.kind)
            if kind.needs:
                phrase = NEEDS[kind.needs]
            elif kind.group == "custom":
                phrase, details = BARRED, {"kind": kind.label}
    elif breach.obstacle == "zone" and breach.by:
        guard = encounter.models[breach.by]
        if target := next((each for each in targets if is_screening(encounter, guard, each, course.model)), None):
            phrase, details = SCREENED, {"target": target.id}
    return phrase(by=breach.by, at=breach.at, after=round(breach.shown, 3), **details)


def _wall_phrase(encounter: Encounter, course: Course, breach: Breach) -> Phrase:
    """A door or a window is named only if no plain wall is in the way at the same spot."""
    if not _meets(encounter, course, breach, frozenset({"wall"})):
        if _meets(encounter, course, breach, frozenset({"window"})):
            return WINDOW
        if _meets(encounter, course, breach, frozenset({"door"})):
            return DOOR
    return RUNS_INTO["wall"]


def _meets(encounter: Encounter, course: Course, breach: Breach, kinds: Kinds) -> bool:
    walls, width = walls_of(encounter, kinds), width_of(encounter, course.model)
    return encounter.map.geometry.runs_into(course.path, breach.shown, breach.at, width, walls)
