"""The charge: who may be charged, whose zones it may cross, and which side of the target it hits."""

import math
from collections.abc import Iterator, Sequence

from refrega.geometry.plane import Path, Point, distance
from refrega.model.encounter import Encounter
from refrega.model.footing import Approach
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import bearing, centre_of, enemies_touching, in_contact
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import are_enemies
from refrega.rules.paths.trail import saw_earlier, trail_of
from refrega.rules.paths.zones import zones_apply
from refrega.rules.sight.vision import sees_walk

NO_CHARGES = Phrase("no_charge", N_("Charges need a fight with Zones of Control"), rule="charge")
TOO_MANY = Phrase("no_charge.targets", N_("Too many targets for one charge: the limit is {most}"), rule="charge")
BENT = Phrase("no_charge.bent", N_("A charge must run straight"), rule="charge")
NOT_AN_ENEMY = Phrase("no_contact.friend", N_("{by:model} is not a standing enemy"), rule="charge")
NO_CONTACT = Phrase("no_contact", N_("The charge does not end in contact with {by:model}"), rule="charge")
TOUCHED = Phrase(
    "engaged.touched", N_("Cannot charge {by:model}: they were touching when the turn began"), rule="charge"
)
AFTER_SQUEEZE = Phrase("zone.squeezed", N_("A charge cannot follow a squeeze in the same turn"), rule="squeeze")
SEEN = Phrase("seen", N_("{by:model} saw the charge coming, so it must hit the front"), rule="vision")


def charge_refusals(encounter: Encounter, model: Model, targets: Sequence[Model]) -> Iterator[Remark]:
    """Why no path at all could charge those targets."""
    if not zones_apply(encounter):
        yield NO_CHARGES()
        return
    if len(targets) > encounter.rules.charge_targets:
        yield TOO_MANY(most=encounter.rules.charge_targets)
    if model.trail and model.trail.squeezed and not encounter.rules.charge_after_squeeze:
        yield AFTER_SQUEEZE()
    barred = _barred_targets(encounter, model)
    for target in targets:
        if target.defeated or not are_enemies(model, target):
            yield NOT_AN_ENEMY(by=target.id)
        elif target.id in barred:
            yield TOUCHED(by=target.id)


def _barred_targets(encounter: Encounter, model: Model) -> tuple[str, ...]:
    return () if encounter.rules.charge_touched else trail_of(encounter, model).touched


def implied_targets(encounter: Encounter, model: Model, end: Point) -> list[Model]:
    """Whom a move charges by ending there: the nearest that it touches, and rather those that it may charge."""
    touched = enemies_touching(encounter, model, end) if zones_apply(encounter) else []
    touched = [enemy for enemy in touched if enemy.id not in model.holding]
    if not touched:
        return []
    barred, centre = _barred_targets(encounter, model), centre_of(encounter, model, end)
    candidates = [enemy for enemy in touched if enemy.id not in barred] or touched
    candidates.sort(key=lambda enemy: round(distance(centre, centre_of(encounter, enemy)), 6))
    return candidates[: encounter.rules.charge_targets]


def is_watching(encounter: Encounter, target: Model) -> bool:
    return encounter.rules.engaged_watch or not target.engaged_with


def was_seen(encounter: Encounter, model: Model, target: Model, path: Sequence[Point]) -> bool:
    """Whether the target sees the charger on this path, or saw it earlier in the turn."""
    return is_watching(encounter, target) and (
        (model.trail is not None and saw_earlier(encounter, target, model, model.trail))
        or sees_walk(encounter, target, model, path)
    )


def approach(encounter: Encounter, target: Model, centre: Point, *, seen: bool = False) -> Approach | None:
    """What a charge is whose centre ends there, or None if it is refused.

    The line between front and flank belongs to the front for a charger who was seen, and to the flank otherwise.
    """
    angle, rules = bearing(encounter, target, centre), encounter.rules
    slack = math.degrees(math.atan2(tolerance(encounter), distance(centre_of(encounter, target), centre)))
    if seen:
        return "direct" if angle <= rules.flank_deg + slack else None
    if angle < rules.flank_deg - slack:
        return "direct"
    return "flank" if angle <= rules.rear_deg + slack else "rear"


def judge_arrival(
    encounter: Encounter, model: Model, targets: Sequence[Model], path: Path
) -> tuple[list[Remark], dict[str, Approach]]:
    """The rules that a charge by this path breaks, the ground aside, and how it hits each target that it reaches."""
    end = path[-1]
    reasons = list(charge_refusals(encounter, model, targets))
    rules = encounter.rules
    if not rules.bent_charges and encounter.map.geometry.bends(path, rules.diagonals, tolerance(encounter)):
        reasons.append(BENT(at=path[1]))
    hits: dict[str, Approach] = {}
    centre = centre_of(encounter, model, end)
    for target in targets:
        if not in_contact(encounter, model, target, end):
            reasons.append(NO_CONTACT(by=target.id, at=end))
        elif hit := approach(encounter, target, centre, seen=was_seen(encounter, model, target, path)):
            hits[target.id] = hit
        else:
            reasons.append(SEEN(by=target.id, at=end))
    return reasons, hits
