"""What the board is to show of a decision, in the order in which it happened."""

from collections.abc import Iterator, Sequence

import shapely

from refrega.model.encounter import Encounter
from refrega.model.events import Event
from refrega.model.records import replace
from refrega.model.ruling import Stride
from refrega.rules.abilities.aiming import outline_of
from refrega.rules.abilities.using import AbilityUsed, AreaStruck
from refrega.rules.board.areas import cut_by_walls
from refrega.rules.consequences.damage import Damaged, Died, Fell, Healed, Rose
from refrega.rules.consequences.outcomes import CriticalHit, FailedSave, Hit, Missed, Saved, Threatened
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.events import ModelEvent
from refrega.rules.fight.resolving import Attacked
from refrega.rules.movement.events import Moved
from refrega.rules.paths.course import FORCED
from refrega.rules.sight.memory import player_sides
from refrega.views.area_view import part_in_sight
from refrega.views.cards.logged import Logged
from refrega.views.cards.results import is_saving_throw
from refrega.views.cards.stored import Beat, Blast, Trait


def beats_of(before: Encounter, after: Encounter, events: Sequence[Logged]) -> tuple[Beat, ...]:
    script = _Script(before, after)
    for event, lines in events:
        script.take(event, next(iter(lines), None))
    return tuple(script.beats)


class _Script:
    def __init__(self, before: Encounter, after: Encounter) -> None:
        self._before, self._after = before, after
        self.beats: list[Beat] = []
        self._walks = 0
        # The last of each.
        self._threat: Threatened | None = None
        self._opening: int | None = None
        self._saving_throw: int | None = None
        self._damage_type = ""
        # The index of the beat of the attack that is under way.
        self._strike: int | None = None

    def take(self, event: Event, line: int | None) -> None:
        if isinstance(event, Stride) and event.model in self._after.models:
            is_forced = isinstance(event, Moved) and event.kind in FORCED
            self.beats.append(Beat(kind="walk", number=self._walks, traits=("forced",) if is_forced else ()))
            self._walks += 1
        elif isinstance(event, ModelEvent):
            if is_saving_throw(event):
                self._saving_throw = line
            self._follow_the_attack(event, line)
            self.beats += self._of_the_doer(event, line)
            self.beats += self._of_the_sufferer(event, line)

    def _follow_the_attack(self, event: ModelEvent, line: int | None) -> None:
        match event:
            case Attempted():
                self._opening, self._threat, self._strike = line, None, None
            case Threatened():
                self._threat, self._damage_type = event, event.damage_type
            # A luck point rolls again for a blow that has been shown already.
            case Hit() | Missed() if self._threat:
                self._strike = len(self.beats)
                self.beats.append(self._blow(event.source, event.model, line))
                self._add_trait("hit" if isinstance(event, Hit) else "missed")
            case CriticalHit():
                self._add_trait("critical")
            case Attacked():
                if self._strike is None:
                    self._strike = len(self.beats)
                    self.beats.append(self._blow(event.model, event.target, self._opening))
                if event.kind == "ranged":
                    self._add_trait("ranged")
                self._strike = None

    def _blow(self, who: str | None, whom: str, line: int | None) -> Beat:
        kind = self._damage_type if self._threat else ""
        return Beat(kind="strike", line=line, who=who and self._figure(who), whom=self._figure(whom), damage_type=kind)

    def _add_trait(self, trait: Trait) -> None:
        if self._strike is not None:
            strike = self.beats[self._strike]
            self.beats[self._strike] = replace(strike, traits=(*strike.traits, trait))

    def _of_the_doer(self, event: ModelEvent, line: int | None) -> Iterator[Beat]:
        match event:
            case Attempted(kind="contest") if event.target:
                yield self._blow(event.model, event.target, line)
            case AbilityUsed() if not event.ability.multiattack:
                self._damage_type = event.ability.damage_type
                cast = Beat(kind="cast", line=self._opening, who=event.model, damage_type=self._damage_type)
                yield cast if event.ability.target.is_area else replace(cast, traits=("aimed",))
            case AreaStruck():
                blast = _blast(self._after, event)
                yield Beat(
                    kind="blast", line=self._opening, who=event.model, damage_type=self._damage_type, blast=blast
                )

    def _of_the_sufferer(self, event: ModelEvent, line: int | None) -> Iterator[Beat]:
        whom = self._figure(event.model)
        match event:
            case Saved() | FailedSave() if (known_by := self._saving_throw if line is None else line) is not None:
                yield Beat(
                    kind="save", line=known_by, whom=whom, traits=("passed" if isinstance(event, Saved) else "failed",)
                )
            case Damaged():
                source = self._threat.source if self._threat else None
                beat = Beat(
                    kind="damage", line=line, who=source and self._figure(source), whom=whom, number=event.amount
                )
                is_critical = self._strike is not None and "critical" in self.beats[self._strike].traits
                yield replace(beat, damage_type=self._damage_type, traits=("critical",) if is_critical else ())
            case Healed():
                yield Beat(kind="heal", line=line, whom=whom, number=event.amount)
            case Fell() | Died():
                # A mount that falls has thrown its rider, and lies on the board by itself.
                is_dying = isinstance(event, Fell) and event.dying
                yield Beat(kind="fall", line=line, whom=event.model, traits=("dying",) if is_dying else ())
            case Rose():
                yield Beat(kind="rise", line=line, whom=event.model)

    def _figure(self, model_id: str) -> str:
        return self._before.figure_of(model_id)


def _blast(encounter: Encounter, event: AreaStruck) -> Blast:
    shape = cut_by_walls(encounter, event.template)
    blast = Blast(origin=event.template.points[0], area=tuple(outline_of(encounter, shape)))
    if not encounter.rules.fog:
        return blast
    sides, origin = sorted(player_sides(encounter)), shapely.Point(blast.origin)

    def seen(side: str, whole: shapely.Geometry) -> shapely.Geometry:
        return part_in_sight(encounter, frozenset({side}), whole)

    return replace(
        blast,
        glimpses={side: tuple(outline_of(encounter, seen(side, shape))) for side in sides},
        origin_seen_by=tuple(side for side in sides if not shapely.is_empty(seen(side, origin))),
    )
