"""Whom the players have met under fog. Those whom they have not must not show in a name, or in the order of a fight."""

import re
from collections.abc import Collection

from refrega.model.encounter import Encounter
from refrega.model.records import replace
from refrega.rules.board.bases import centre_of
from refrega.rules.sight.explored import explored_by, is_explored
from refrega.rules.sight.memory import player_sides
from refrega.rules.sight.vision import is_visible

NUMBERED = re.compile(r"(.+) ([0-9]{1,4})")


def met(encounter: Encounter) -> frozenset[str]:
    """The models that some side sees, or has a mark for."""
    return frozenset().union(*(memory.known | memory.last_seen.keys() for memory in encounter.memories.values()))


def elsewhere(encounter: Encounter) -> list[str]:
    """The GM's models that a fight begins without: nobody has met them, and they lie in wait on no explored ground."""
    if not encounter.rules.fog:
        return []
    sides, known = player_sides(encounter), met(encounter)
    explored = explored_by(encounter, sides)
    return [
        model.id
        for model in encounter.models.values()
        if model.side not in sides
        and model.id not in known
        and not (not is_visible(encounter, model) and is_explored(explored, encounter.map, centre_of(encounter, model)))
    ]


def renumbered(encounter: Encounter, met_before: Collection[str]) -> Encounter:
    """Each model that is met for the first time swaps names with its lowest-numbered namesake that nobody has met.

    So the first goblin in sight is "Goblin 1", to the GM and to every side alike.
    """
    newcomers = met(encounter).difference(met_before)
    if not any(NUMBERED.fullmatch(encounter.models[key].name) for key in newcomers & encounter.models.keys()):
        return encounter
    sides = player_sides(encounter)
    kinds: dict[tuple[str, str], list[tuple[int, str]]] = {}
    for key, model in encounter.models.items():
        if not (key in met_before or model.side in sides or model.defeated) and (
            name := NUMBERED.fullmatch(model.name)
        ):
            kinds.setdefault((model.side, name[1]), []).append((int(name[2]), key))
    names = {}
    for kind in map(sorted, kinds.values()):
        in_order = [key for _, key in kind]
        count = len(newcomers.intersection(in_order))
        too_low = [key for key in in_order[:count] if key not in newcomers]
        too_high = [key for key in in_order[count:] if key in newcomers]
        for unmet, newcomer in zip(too_low, too_high, strict=True):
            names[unmet], names[newcomer] = encounter.models[newcomer].name, encounter.models[unmet].name
    if not names:
        return encounter
    memories = {
        side: replace(
            memory,
            last_seen={key: replace(mark, name=names.get(key, mark.name)) for key, mark in memory.last_seen.items()},
        )
        for side, memory in encounter.memories.items()
    }
    models = {key: replace(encounter.models[key], name=name) for key, name in names.items()}
    return replace(encounter, models={**encounter.models, **models}, memories=memories)
