"""One report on a file whose levels became scenes of their own."""

from collections import Counter
from collections.abc import Sequence

from refrega.formats.importing.contents import COUNTED, describe
from refrega.formats.importing.reader import KINDS, Imported
from refrega.model.records import replace
from refrega.model.words import N_, Phrase, Remark

ITS_PICTURE = Phrase("level_picture", N_("“{level}” will ask for its picture, “{name}”, when you open it."))
UNLINKED = Phrase("level_unlinked", N_("No stairs were found on “{level}”. Draw them in the map editor."))


def report_of(imported: Imported) -> tuple[Sequence[Remark], Sequence[Remark]]:
    """What was found, and the warnings, when a file makes a new table or several."""
    floors = imported.floors
    return (found_on(floors), warnings_on(floors)) if floors else (imported.found, imported.warnings)


def found_on(floors: Sequence[Imported]) -> list[Remark]:
    """The first floor's size, and the things on all of them together."""
    size, counts = floors[0].found[0], Counter[str]()
    for floor in floors:
        for line in describe(floor.encounter, KINDS[floor.kind])[1:]:
            counts[line.params["things"]] += line.params["count"]
    things = (COUNTED(things=label, count=count) for label, count in counts.items())
    return [size, COUNTED(things=N_("Scenes"), count=len(floors)), *things]


def warnings_on(floors: Sequence[Imported]) -> list[Remark]:
    """Each kind of warning once, with its counts added up. Only the first floor's picture is asked for at once."""
    merged: dict[str, Remark] = {}
    of_levels = []
    for floor in floors:
        level = floor.encounter.name
        of_levels += [] if floor.encounter.map.exits else [UNLINKED(level=level)]
        for warning in floor.warnings:
            if warning.code == "no_picture" and floor is not floors[0]:
                of_levels += [ITS_PICTURE(level=level, **warning.params)] if warning.params else []
            elif (earlier := merged.setdefault(warning.key, warning)) is not warning and "count" in warning.params:
                count = earlier.params["count"] + warning.params["count"]
                merged[warning.key] = replace(earlier, params={**earlier.params, "count": count})
    return [*merged.values(), *of_levels]
