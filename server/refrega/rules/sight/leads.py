"""Notes where each side loses an enemy from view, so that the computer can go and look for it."""

import math
from itertools import islice

from refrega.geometry.plane import Path, Point, path_length
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.revisions import changed_keys
from refrega.model.sight import Lead
from refrega.rules.board.bases import centre_of
from refrega.rules.board.sides import are_enemies
from refrega.rules.core.events import CombatEnded
from refrega.rules.core.hooks import AFTERMATH
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.sight.memory import memory_of
from refrega.rules.sight.spotting import spotted
from refrega.rules.sight.vision import is_visible

RULE = Rule()

# The most fighters of a side that watch, spots of a walk that are tried, and models that are followed at once.
MOST_WATCHERS, MOST_SPOTS, MOST_MOVED = 4, 8, 4


@RULE.hooks(AFTERMATH)
def _note_leads(play: Play) -> None:
    before, now = play.before, play.encounter
    if not (before.combat and now.combat) or before.models is now.models:
        return
    pairs = ((before.models.get(key), now.models[key]) for key in changed_keys(before.models, now.models))
    lost = [(old, new) for old, new in pairs if old and _may_be_lost(before, old, now, new)]
    for old, new in lost[:MOST_MOVED]:
        fighters = sorted(map(now.models.__getitem__, now.combat.order), key=lambda one: math.dist(one.at, old.at))
        for side in [side for side, one in {one.side: one for one in fighters}.items() if are_enemies(one, new)]:
            watchers = list(islice((one for one in fighters if one.side == side and not one.is_down), MOST_WATCHERS))
            if watchers and (at := _last_seen_at(play, watchers, old, new)):
                memory, lead = memory_of(play.encounter, side), Lead(at=centre_of(now, new, at), round=now.combat.round)
                memory = replace(memory, leads={**memory.leads, new.id: lead})
                play.change(memories={**play.encounter.memories, side: memory})


def _may_be_lost(before: Encounter, old: Model, now: Encounter, new: Model) -> bool:
    has_moved = now.rules.fog and old.at != new.at
    may_vanish = new.hidden or new.effects is not old.effects
    return (has_moved or (may_vanish and not is_visible(now, new))) and is_visible(before, old)


def _last_seen_at(play: Play, watchers: list[Model], old: Model, new: Model) -> Point | None:
    """None if they see it still, or never did."""
    now = play.encounter
    if not is_visible(now, new):
        return old.at if not now.rules.fog or spotted(play.before, watchers, [(old, old.at)]) else None
    if spotted(now, watchers, [(new, new.at)]):
        return None
    walks = (stride.path for stride in play.strides if stride.model == new.id)
    spots = [old.at, *(at for path in walks for at in now.map.geometry.stops(path, _spacing(now, path)))]
    spots = spots[:: len(spots) // MOST_SPOTS + 1]
    seen = spotted(now, watchers, [(new, at) for at in spots])
    return spots[max(seen)] if seen else None


def _spacing(encounter: Encounter, path: Path) -> float:
    return max(encounter.map.square, path_length(path) / MOST_SPOTS**2)


@RULE.on(CombatEnded)
def _forget_leads(play: Play, _: CombatEnded) -> None:
    stale = {side: replace(memory, leads={}) for side, memory in play.encounter.memories.items() if memory.leads}
    if stale:
        play.change(memories={**play.encounter.memories, **stale})
