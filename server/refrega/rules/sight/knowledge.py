"""The encounter as a player knows it. Previews, queries and views start from this, so they cannot betray the rest."""

from collections.abc import Callable, Collection, Mapping

from refrega.geometry.plane import Point
from refrega.model.caches import cached_on_owner
from refrega.model.declarations import Seen
from refrega.model.effects import Effect
from refrega.model.encounter import Encounter
from refrega.model.map import Door, Map
from refrega.model.model import Model
from refrega.model.order import Combat
from refrega.model.records import per_record, replace
from refrega.model.requests import Actor
from refrega.model.revisions import revised, swapped_keys, without
from refrega.rules.board.bases import enemies_touching
from refrega.rules.conditions.binding import bound_by
from refrega.rules.sight.explored import Cells, explored_by
from refrega.rules.sight.known_map import known_map
from refrega.rules.sight.memory import memory_of, player_sides
from refrega.rules.sight.spotting import spotted, watchers

Sides = frozenset[str]


def sides_of(encounter: Encounter, actor: Actor) -> Sides:
    """The sides whose eyes a player has. The shared screen has those of all players."""
    if actor.side is not None:
        return frozenset({actor.side})
    if actor.seat is None:
        return player_sides(encounter)
    return _sides_by_seat(encounter).get(actor.seat, frozenset())


@per_record
def _sides_by_seat(encounter: Encounter) -> dict[str, Sides]:
    sides: dict[str, Sides] = {}
    for key, seat in encounter.claims.items():
        if model := encounter.models.get(key):
            sides[seat] = sides.get(seat, frozenset()) | {model.side}
    return sides


def is_concealed(encounter: Encounter, model: Model) -> bool:
    """Whether it is hidden, or is invisible and has given itself away neither by a deed nor by a touch."""
    if model.hidden or model.given_away or not bound_by(encounter, model, "unseen"):
        return model.hidden
    return not enemies_touching(encounter, model)


def is_public(encounter: Encounter, model: Model) -> bool:
    """Whether even somebody with no side knows of the model."""
    return (model.pc and model.id not in encounter.claims) or _is_in_plain_view(encounter, model)


def _is_in_plain_view(encounter: Encounter, model: Model) -> bool:
    return not (encounter.rules.fog or is_concealed(encounter, model))


def knows(encounter: Encounter, sides: Collection[str], model: Model) -> bool:
    if model.side in sides or is_public(encounter, model):
        return True
    return not model.hidden and model.id in in_sight_of(encounter, sides)


def in_sight_of(encounter: Encounter, sides: Collection[str]) -> frozenset[str]:
    return frozenset().union(*(memory_of(encounter, side).known for side in sides))


def _seen_now(encounter: Encounter, sides: Sides) -> frozenset[str]:
    """For sides that keep no memory: whom they see, and who has given itself away."""
    viewers = [viewer for side in sorted(sides) for viewer in watchers(encounter, side)]
    others = [model for model in encounter.models.values() if model.side not in sides and not model.hidden]
    found = spotted(encounter, viewers, [(model, model.at) for model in others])
    return frozenset(model.id for row, model in enumerate(others) if row in found or model.given_away)


def clearance(encounter: Encounter, actor: Actor, model: Model) -> Seen:
    """How much of a model's sheet the actor may read."""
    return Seen.GM if actor.is_gm else clearance_of_sides(sides_of(encounter, actor), model)


def clearance_of_sides(sides: Collection[str], model: Model) -> Seen:
    return Seen.SIDE if model.side in sides or model.sheet_open else Seen.ALL


def known_to(encounter: Encounter, actor: Actor) -> Encounter:
    """The encounter less all that the actor may not know. With nothing to hide, it is the very same record."""
    if actor.is_gm:
        return encounter
    sides, versions = sides_of(encounter, actor), _known_versions(encounter)
    key = sides, actor.side is not None
    if key not in versions:
        versions[key] = _without_secrets(encounter, sides, for_computer=actor.side is not None)
    return versions[key] or encounter


def known_on_the_way(encounter: Encounter, actor: Actor, side: str, in_mind: Mapping[str, Point]) -> Encounter:
    """What the rest of an interrupted move is judged on.

    The mover may have turned its back on the models `in_mind`, but knows of each that still stands there. And its
    side's knowledge counts even if the player has since lost the model, as when the fight is exported and imported.
    """
    known, models = known_to(encounter, actor), encounter.models
    if known is encounter:
        return known
    sides = sides_of(encounter, actor)
    recalled = {key for key, at in in_mind.items() if key in models and models[key].at == at} - known.models.keys()
    if side in sides and not recalled:
        return known
    return _without_secrets(encounter, sides | {side}, recalled, for_computer=actor.side is not None) or encounter


def known_cells(encounter: Encounter, sides: Sides) -> Cells:
    """Under fog, the cells whose ground those sides are sent."""
    return known_map(_public(encounter, sides), explored_by(encounter, sides)).cells


def has_learnt(before: Encounter, after: Encounter, actor: Actor) -> bool:
    """Whether a player now knows of a model, a door, a hazard or ground that they did not know of."""
    if actor.is_gm:
        return False
    old, new = known_to(before, actor), known_to(after, actor)
    knows_same_models = swapped_keys(old.models, new.models) is not None or new.models.keys() <= old.models.keys()
    if not (knows_same_models and new.doors.keys() <= old.doors.keys()):
        return True
    return len(new.map.terrain) > len(old.map.terrain) or (
        after.rules.fog
        and any(memory_of(after, side).explored != memory_of(before, side).explored for side in sides_of(after, actor))
    )


@per_record
def _known_versions(_: Encounter) -> dict[tuple[Sides, bool], Encounter | None]:
    """None stands for the encounter itself, which must not hold a reference to itself if it is to be freed at once."""
    return {}


def _without_secrets(
    encounter: Encounter, sides: Sides, recalled: Collection[str] = (), *, for_computer: bool = False
) -> Encounter | None:
    """The computer is not shown the characters that wait for a player. For the GM's sides, it knows their lair."""
    fog = encounter.rules.fog
    is_at_home = for_computer and not sides & player_sides(encounter)
    bearers = encounter.models_with("effects")
    masked = {model.id: _masks(model)[model.side in sides] for model in bearers if _has_secrets(model)}
    is_plain = _is_in_plain_view if for_computer else is_public
    if fog:
        seen = (_seen_now(encounter, sides) if is_at_home else in_sight_of(encounter, sides)).union(recalled)
        known = set(seen.difference(model.id for model in encounter.models_with("hidden")))
        known.update(model.id for side in sides for model in encounter.models_of(side))
        known.update(model.id for model in encounter.models_with("pc") if is_plain(encounter, model))
        unknown = encounter.models.keys() - known
    else:
        doubtful = (*encounter.models_with("hidden"), *bearers)
        unknown = {model.id for model in doubtful if model.side not in sides and not is_plain(encounter, model)}
    public = _public(encounter, None if is_at_home else sides)
    ground, doors = public.map, public.doors
    if fog and not is_at_home:
        seen_map = known_map(public, explored_by(encounter, sides))
        ground, doors = seen_map.map, {key: doors[key] for key in seen_map.doors if key in doors}
    elif not (unknown or masked) and ground is encounter.map:
        return None
    models = revised(encounter.models, masked) if masked else encounter.models
    engaged = (models[model.id] for model in encounter.models_with("engaged_with"))
    if parted := {model.id: alone for model in engaged if (alone := _forget(model, unknown)) is not model}:
        models = revised(models, parted)
    return replace(
        encounter,
        map=ground,
        doors=doors,
        models=without(models, unknown),
        claims={key: seat for key, seat in encounter.claims.items() if key not in unknown},
        combat=encounter.combat and _without(encounter.combat, frozenset(unknown)),
    )


@cached_on_owner(8)
def _without_some(combat: Combat, unknown: frozenset[str]) -> Combat:
    return combat.without(unknown)


def _without(combat: Combat, unknown: frozenset[str]) -> Combat:
    """The same record for as long as the same models are unknown, so that what is cached on it lasts."""
    return _without_some(combat, unknown) if unknown else combat


def _has_secrets(model: Model) -> bool:
    return bool(model.effects) and any(one.secret and (one.condition or one.modifiers) for one in model.effects)


@per_record
def _masks(model: Model) -> tuple[Model, Model]:
    """The model as other sides know it, and as its own does. No preview shows what a secret effect adds to a roll.

    Its own side still runs into the condition and the change of speed, because moves are judged on what is known.
    """

    def for_others(effect: Effect) -> Effect:
        return replace(effect, condition=None, modifiers={})

    def for_its_side(effect: Effect) -> Effect:
        return replace(effect, modifiers={key: by for key, by in effect.modifiers.items() if key.casefold() == "speed"})

    def masked(mask: Callable[[Effect], Effect]) -> Model:
        return replace(model, effects=tuple(mask(effect) if effect.secret else effect for effect in model.effects))

    return masked(for_others), masked(for_its_side)


def _public(encounter: Encounter, sides: Sides | None) -> Encounter:
    """The encounter without hidden areas, and with the doors as those sides know them, or else as they are."""
    doors = _known_doors(encounter, sides)
    secret = frozenset(encounter.doors.keys() - doors.keys())
    ground = _public_map(encounter.map, secret)
    is_same = ground is encounter.map and not (secret or encounter.rules.fog)
    return encounter if is_same else replace(encounter, map=ground, doors=doors)


def _forget(model: Model, unknown: Collection[str]) -> Model:
    if not any(other in unknown for other in model.engaged_with):
        return model
    return replace(model, engaged_with=tuple(other for other in model.engaged_with if other not in unknown))


def _known_doors(encounter: Encounter, sides: Sides | None) -> Mapping[str, Door]:
    """Under fog, each as it was last seen. A secret door is a door only to those who know it to be open."""
    doors = encounter.doors
    if encounter.rules.fog and sides is not None:
        remembered = {key: door for side in sorted(sides) for key, door in memory_of(encounter, side).doors.items()}
        doors = {key: remembered.get(key, Door()) for key in doors}
    return {key: door for key, door in doors.items() if door.open or not encounter.doors[key].secret}


@per_record
def _public_maps(_: Map) -> dict[frozenset[str], Map | None]:
    return {}


def _public_map(ground: Map, secret: frozenset[str]) -> Map:
    """The map with secret doors as walls, and without hidden areas or exits. It is kept, for its indexes."""
    maps = _public_maps(ground)
    if secret not in maps:
        walls = tuple(replace(wall, kind="wall") if wall.id in secret else wall for wall in ground.walls)
        terrain = tuple(area for area in ground.terrain if not area.hidden)
        exits = tuple(way for way in ground.exits if not way.hidden)
        public = replace(ground, walls=walls if secret else ground.walls, terrain=terrain, exits=exits)
        maps[secret] = public if secret or len(terrain) < len(ground.terrain) or exits != ground.exits else None
    return maps[secret] or ground
