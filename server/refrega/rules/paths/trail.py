"""What a model's earlier moves in this turn mean for its next one."""

from refrega.geometry.plane import Path
from refrega.model.encounter import Encounter
from refrega.model.footing import Trail
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.revisions import in_order
from refrega.rules.board.bases import centre_of, enemies_touching, models_near
from refrega.rules.board.sides import are_enemies
from refrega.rules.core.events import LeftCombat, ModelEvent, TurnEnded, TurnStarted
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.sight.cones import vision_range
from refrega.rules.sight.vision import is_visible, sees_walk

RULE = Rule()

# Beyond this many points, a trail keeps only who saw it, so that many small moves stay cheap to judge.
MAX_TRAIL_POINTS = 200
# Its witnesses are looked for round so many stretches at a time, since a long way passes far from most of them.
_PART = 8


def fresh_trail(encounter: Encounter, model: Model) -> Trail:
    return Trail(start=model.at, touched=tuple(enemy.id for enemy in enemies_touching(encounter, model)))


def trail_of(encounter: Encounter, model: Model) -> Trail:
    return model.trail or fresh_trail(encounter, model)


def with_leg(encounter: Encounter, model: Model, trail: Trail, leg: Path) -> Trail:
    """What a model walks while it is hidden is left out, so that being revealed later does not give it away."""
    if not is_visible(encounter, model):
        return trail
    longer = replace(trail, legs=(*trail.legs, leg))
    return with_witnesses_only(encounter, model, longer) if sum(map(len, longer.legs)) > MAX_TRAIL_POINTS else longer


def with_witnesses_only(encounter: Encounter, model: Model, trail: Trail) -> Trail:
    """The trail without its legs, but with the enemies that see it on them as the board now stands."""
    witnesses = set(trail.seen_by)
    parts = (leg[at : at + _PART + 1] for leg in trail.legs for at in range(0, max(len(leg) - 1, 1), _PART))
    for part in dict.fromkeys(parts):
        walked, centres = replace(trail, legs=(part,)), [centre_of(encounter, model, at) for at in part]
        for other in models_near(encounter, centres, vision_range(encounter)):
            if other.id not in witnesses and are_enemies(model, other) and saw_earlier(encounter, other, model, walked):
                witnesses.add(other.id)
    news = in_order(encounter.models, witnesses.difference(trail.seen_by))
    return replace(trail, legs=(), seen_by=(*trail.seen_by, *news))


def saw_earlier(encounter: Encounter, viewer: Model, model: Model, trail: Trail) -> bool:
    """Whether the viewer saw the model on its trail, even if it has hidden since."""
    walker = replace(model, hidden=False) if model.hidden else model
    return viewer.id in trail.seen_by or any(sees_walk(encounter, viewer, walker, leg) for leg in trail.legs)


@RULE.on(TurnStarted)
def _start_trail(play: Play, event: TurnStarted) -> None:
    play.update(event.model, trail=fresh_trail(play.encounter, play.model(event.model)))


@RULE.on(TurnEnded, LeftCombat)
def _end_trail(play: Play, event: ModelEvent) -> None:
    if event.model in play.encounter.models:
        play.update(event.model, trail=None)
