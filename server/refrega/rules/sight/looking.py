"""After every command, each side takes a look and remembers what it saw. Only what changed is looked at again."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import shapely

from refrega.geometry.areas import box_of
from refrega.geometry.plane import Path, Point, heading, path_length, point_along
from refrega.model.encounter import Encounter
from refrega.model.map import Door, Map
from refrega.model.model import Model
from refrega.model.records import per_record, replace
from refrega.model.revisions import changed_keys, swapped_keys
from refrega.model.ruling import Stride
from refrega.model.sight import LastSeen, Memory
from refrega.rules.board.bases import base_of, centre_of, models_near, width_of
from refrega.rules.core.hooks import AFTERMATH
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.sight.explored import with_ground_underfoot, with_seen
from refrega.rules.sight.light import light_sources
from refrega.rules.sight.meeting import met, renumbered
from refrega.rules.sight.memory import memory_of, player_sides
from refrega.rules.sight.outlook import lit_outlook, outlook, veiled
from refrega.rules.sight.passing import stretches_in_sight
from refrega.rules.sight.spotting import spotted, watchers
from refrega.rules.sight.vision import has_sight, is_visible

RULE = Rule()

# A walker looks about this often, in squares, and at most this many times on one stretch.
_LOOK_EVERY = 4
_MOST_LOOKS = 12


@RULE.hooks(AFTERMATH)
def look_again(play: Play) -> None:
    if play.encounter.rules.fog:
        play.encounter = _looked(play.before, play.encounter, play.strides)


def first_look(encounter: Encounter) -> Encounter:
    return _looked(None, encounter, ()) if encounter.rules.fog else encounter


def looked_again(encounter: Encounter) -> Encounter:
    """For an encounter that was taken back to an earlier state. A side may have had no player then, and not looked."""
    afresh = first_look(encounter)
    is_right = all(
        side in encounter.memories and memory_of(encounter, side).known == memory.known
        for side, memory in afresh.memories.items()
    )
    return encounter if is_right else afresh


def _looked(before: Encounter | None, now: Encounter, strides: Sequence[Stride]) -> Encounter:
    memories = {}
    for side in sorted(player_sides(now)):
        # Nobody looks for a side that has no player, or while there is no fog, so its memory may be out of date.
        since = before if before and _was_looking(before, side) and side in now.memories else None
        look = _Look(None if since is None or _scene_changed(since, now) else since, now, side)
        memories[side] = look.remembered(since, strides)
    if all(memory is now.memories.get(side) for side, memory in memories.items()):
        return now
    after = replace(now, memories={**now.memories, **memories})
    # When the fog is first switched on, the players have read every name already.
    return renumbered(after, met(before or now)) if before is None or before.rules.fog else after


def _was_looking(encounter: Encounter, side: str) -> bool:
    return encounter.rules.fog and side in encounter.memories and side in player_sides(encounter)


def _scene_changed(before: Encounter, now: Encounter) -> bool:
    if any(getattr(before, part) is not getattr(now, part) for part in ("map", "rules", "doors", "veils")):
        return True
    return now.rules.ambient_light == "dark" and light_sources(before) != light_sources(now)


def _stance(encounter: Encounter, model: Model | None) -> object:
    """The fields of a model that decide what it sees and who sees it."""
    return model and (
        model.at,
        model.facing,
        model.size,
        model.base,
        model.side,
        model.hidden,
        is_visible(encounter, model),
        has_sight(encounter, model),
        model.darkvision,
    )


class _Look:
    """One side's look. With no `before`, everything is looked at afresh."""

    def __init__(self, before: Encounter | None, now: Encounter, side: str) -> None:
        self.now, self.side, self.memory = now, side, memory_of(now, side)
        self.viewers = watchers(now, side)
        if before is None:
            self.moved = {*now.models, *self.memory.in_sight}
        else:
            changed = changed_keys(before.models, now.models)
            self.moved = {
                key for key in changed if _stance(now, now.models[key]) != _stance(before, before.models.get(key))
            }
            if swapped_keys(before.models, now.models) is None:
                self.moved |= before.models.keys() - now.models.keys()
        self.turned = [viewer for viewer in self.viewers if viewer.id in self.moved]

    def remembered(self, before: Encounter | None, strides: Sequence[Stride]) -> Memory:
        memory, models = self.memory, self.now.models
        in_sight = self._in_sight()
        noticed = {key: at for key, at in memory.noticed.items() if key in models and models[key].at == at}
        known = {*in_sight, *noticed}
        passing = list(self._on_the_way(strides))
        marks = {**memory.last_seen, **self._glimpsed(passing, known)}
        marks |= self._slipped(before, strides, known) if before else {}
        last_seen = {key: mark for key, mark in marks.items() if key not in known}
        memory = replace(memory, in_sight=in_sight, noticed=noticed, last_seen=last_seen, doors=self._doors())
        for viewer in (*passing, *self.turned):
            memory = with_seen(memory, self.now.map, outlook(self.now, viewer), viewer.at)
        for model, path in self._tracks(strides):
            memory = with_ground_underfoot(memory, self.now, model, path)
        return self.memory if memory == self.memory else memory

    def _in_sight(self) -> dict[str, str | None]:
        """What stood still is lost only if whoever saw it has moved, and is found only by a viewer that moved."""
        before, models = self.memory.in_sight, self.now.models
        seen = {key: by for key, by in before.items() if key not in self.moved and by not in self.moved}
        if self.turned:
            seen |= self._seen_by(self.turned, (key for key in self._in_range(self.turned) if key not in seen))
        doubtful = sorted(key for key in (self.moved | before.keys()) - seen.keys() if key in models)
        return seen | self._seen_by(self.viewers, doubtful)

    def _in_range(self, viewers: list[Model]) -> list[str]:
        """All that those viewers could see or touch, and perhaps a few more."""
        now = self.now
        points = [centre_of(now, viewer) for viewer in viewers]
        for viewer in viewers:
            if box := box_of(lit_outlook(now, viewer)):
                points += box[:2], box[2:]
        near = models_near(now, points, max(width_of(now, viewer) for viewer in viewers))
        return [model.id for model in (*near, *now.models_with("defeated"))]

    def _seen_by(self, viewers: list[Model], ids: Iterable[str]) -> dict[str, str | None]:
        others = [model for key in ids if (model := self.now.models[key]).side != self.side and not model.hidden]
        found = spotted(self.now, viewers, [(model, model.at) for model in others])
        return {others[row].id: by for row, by in found.items()}

    def _slipped(self, before: Encounter, strides: Sequence[Stride], known: set[str]) -> dict[str, LastSeen]:
        """Where each model that is now out of sight was last in it."""
        models = self.now.models
        spots = {key: before.models[key].at for key in self.memory.known - known if key in before.models}
        for stride in strides:
            model = models.get(stride.model)
            if model and model.side != self.side and is_visible(self.now, model) and model.id not in known:
                for stretch in stretches_in_sight(self.now, self.side, model, stride.path):
                    spots[model.id] = stretch[-1]
        return {
            key: self._mark(model, at)
            for key, at in spots.items()
            if (model := models.get(key)) and model.side != self.side and not before.models.get(key, model).defeated
        }

    def _glimpsed(self, passing: list[Model], known: set[str]) -> dict[str, LastSeen]:
        """Those that a walker saw on its way and sees no more, such as through a door that it passed."""
        models = self.now.models
        near = self._in_range(passing) if passing else ()
        seen = self._seen_by(passing, (key for key in near if key not in known and not models[key].defeated))
        return {key: self._mark(models[key], models[key].at) for key in seen}

    def _mark(self, model: Model, at: Point) -> LastSeen:
        return LastSeen(name=model.label, at=centre_of(self.now, model, at), width=width_of(self.now, model))

    def _tracks(self, strides: Sequence[Stride]) -> list[tuple[Model, Path]]:
        """Where the side's own models have walked, or else where those that moved now stand."""
        walkers = ((self.now.models.get(stride.model), stride.path) for stride in strides)
        tracks = [(model, path) for model, path in walkers if model and model.side == self.side]
        ends = {(model.id, path[-1]) for model, path in tracks}
        return tracks + [(model, (model.at,)) for model in self.turned if (model.id, model.at) not in ends]

    def _on_the_way(self, strides: Sequence[Stride]) -> Iterator[Model]:
        for stride in strides:
            model = self.now.models.get(stride.model)
            if model and model.side == self.side:
                length = path_length(stride.path)
                looks = min(int(length / (_LOOK_EVERY * self.now.map.square)), _MOST_LOOKS)
                for count in range(1, looks + 1):
                    gone = length * count / (looks + 1)
                    at = point_along(stride.path, gone)
                    yield replace(model, at=at, facing=heading(point_along(stride.path, gone * 0.999), at))

    def _doors(self) -> Mapping[str, Door]:
        """A door's state is learnt by seeing it, or by standing next to it. Only unusual states are kept."""
        doors = {key: door for key, door in self.memory.doors.items() if key in self.now.doors}
        for key, door in self.now.doors.items():
            shown = Door() if door.secret and not door.open else door
            if shown != doors.get(key, Door()) and self._sees_door(_door_lines(self.now.map)[key]):
                doors[key] = shown
        return {key: door for key, door in doors.items() if door != Door()}

    def _sees_door(self, line: shapely.LineString) -> bool:
        square = self.now.map.square
        middle = line.interpolate(0.5, normalized=True)
        return bool(shapely.intersects(veiled(self.now.veils).revealed, middle)) or any(
            shapely.dwithin(lit_outlook(self.now, viewer), middle, square / 10)
            or shapely.dwithin(line, shapely.Point(base.centre), base.radius + square)
            for viewer in self.turned
            for base in [base_of(self.now, viewer)]
        )


@per_record
def _door_lines(ground: Map) -> Mapping[str, shapely.LineString]:
    return {wall.id: shapely.LineString(wall.points) for wall in ground.walls if wall.kind == "door"}
