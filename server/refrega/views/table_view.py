"""A reader's whole view of an encounter."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import is_not

from refrega.computer.standard import RULESET
from refrega.formats.derive import dump
from refrega.model.encounter import Encounter
from refrega.model.map import Door
from refrega.model.records import Json, Same
from refrega.model.requests import Actor, Role
from refrega.model.revisions import swapped_keys
from refrega.model.waiting import Prompt
from refrega.rules.core.hooks import TABLE_FACTS
from refrega.rules.core.prompts import has_asked, is_shown, may_answer
from refrega.rules.effects.facts import concentrating
from refrega.rules.sight.knowledge import Sides, known_to, sides_of
from refrega.views.area_view import areas_seen
from refrega.views.drawing_view import drawings_seen
from refrega.views.fog_view import fog_view, lighting_view
from refrega.views.local_texts import local_texts
from refrega.views.map_view import fogged_map_view, map_view
from refrega.views.model_view import ModelViews
from refrega.views.note_view import handouts_view, pins_view
from refrega.views.picture_view import picture_seen
from refrega.views.wording import Reader, plain, reader_of, word, word_all

MAX_AUDIENCES = 32

# Each model that a seat holds, and that seat.
Held = tuple[tuple[str, str], ...]


class Views:
    """Builds the views of one table. A part that has not changed is the very object that was given last time."""

    def __init__(self) -> None:
        self._audiences = lru_cache(MAX_AUDIENCES)(Audience)

    def of(self, encounter: Encounter, actor: Actor, language: str) -> dict[str, Json]:
        return self.audience(actor, sides_of(encounter, actor), language).view(encounter, actor)

    def audience(self, actor: Actor, sides: Sides, language: str) -> "Audience":
        return self._audiences(actor.role, None if actor.is_gm else sides, language)


class Audience:
    """The readers with one role, the same sides and one language. They share all that is costly to build.

    The GM has no sides. `held` is as of the last view, and has only the models that they know of.
    """

    def __init__(self, _role: Role, sides: Sides | None, language: str) -> None:
        self._sides = sides
        self._language = language
        # The encounter that the view is of, and the same as this audience knows it.
        self._last: Encounter | None = None
        self._known: Encounter | None = None
        self._view: dict[str, Json] = {}
        self.held: Held = ()
        self._facts: dict[str, Json] = {}
        self._doors: Mapping[str, Door] = {}
        self._models = ModelViews(sides)
        self._parts: dict[str, tuple[tuple[object, ...], Json]] = {}
        # What differs from reader to reader, and all that it was made from.
        self._own: dict[Actor, dict[str, Json]] = {}
        self._own_sources: object = None

    def view(self, encounter: Encounter, actor: Actor) -> dict[str, Json]:
        if encounter is not self._last:
            self._move_on(encounter, actor)
        if (own := self._own.get(actor)) is None:
            own = self._own[actor] = self._own_view(encounter, actor)
        return self._view | own

    def _move_on(self, encounter: Encounter, actor: Actor) -> None:
        known, reader, old = known_to(encounter, actor), reader_of(encounter, actor, self._language), self._view
        built = self._board(encounter, known, reader)
        # An area that comes into sight, or goes out of it, changes the `local_names`.
        is_rest_the_same = self._have_models_only_moved(encounter, known) and built["areas"] == old["areas"]
        if not is_rest_the_same:
            built |= self._setting(encounter, known, reader)
            for facts in RULESET.call(TABLE_FACTS, known, actor):
                built |= self._worded(facts, reader)
            built |= local_texts(built, reader)
            self._review_own_parts(encounter, known)
        for name, part in built.items():
            if name != "models" and name in old and part is not old[name] and part == old[name]:
                built[name] = old[name]
        self._last, self._known, self._view = encounter, known, old | built if is_rest_the_same else built

    def _have_models_only_moved(self, encounter: Encounter, known: Encounter) -> bool:
        """Then only the board can look different. An open question is worded from the whole encounter, though."""
        if not (self._last and self._known) or encounter.prompts or not encounter.has_only_moved_since(self._last):
            return False
        # A move may bring a model to light.
        return swapped_keys(self._known.models, known.models) is not None

    def _review_own_parts(self, encounter: Encounter, known: Encounter) -> None:
        self.held = tuple(claim for claim in known.claims.items() if claim[0] in known.models)
        sources = self.held, Same(encounter.handouts), Same(encounter) if known.prompts else None
        if sources != self._own_sources:
            self._own, self._own_sources = {}, sources

    def _worded(self, facts: Mapping[str, Json], reader: Reader) -> dict[str, Json]:
        """A fact that equals what was sent last time is not copied again."""
        for name, value in facts.items():
            if name not in self._facts or value != self._facts[name]:
                self._facts[name] = plain(value, reader)
        return {name: self._facts[name] for name in facts}

    def _part(self, name: str, sources: tuple[object, ...], build: Callable[[], Json]) -> Json:
        """Builds a part again only when one of its sources is another object."""
        old = self._parts.get(name)
        if old is None or any(map(is_not, old[0], sources)):
            old = self._parts[name] = (sources, build())
        return old[1]

    def _board(self, encounter: Encounter, known: Encounter, reader: Reader) -> dict[str, Json]:
        """The parts that depend on where models stand."""
        return {
            "models": self._models.of(known, encounter.map, reader),
            "areas": areas_seen(encounter, known, self._sides),
            "fog": fog_view(encounter, self._sides),
            "lighting": lighting_view(known),
        }

    def _setting(self, encounter: Encounter, known: Encounter, reader: Reader) -> dict[str, Json]:
        is_gm, combat = self._sides is None, known.combat
        # What a player knows of the doors is a new mapping each time, which must not have the map built again.
        if known.doors is not self._doors and known.doors != self._doors:
            self._doors = known.doors
        drawings, picture = drawings_seen(encounter, self._sides), picture_seen(encounter, self._sides)

        def build_map() -> Json:
            if known.rules.fog and not is_gm:
                return fogged_map_view(known.map, known.doors, picture)
            return map_view(known.map, known.doors, is_gm=is_gm)

        ground = self._part("ground", (known.map, self._doors, picture), build_map)
        pins = pins_view(encounter, self._sides, reader)
        return {
            "name": known.name,
            "description": known.description,
            **({"notes": known.notes} if is_gm else {}),
            "round": combat and combat.round,
            "turn": combat.active[0] if combat and combat.active else None,
            "turn_id": combat and combat.turn_id,
            "active": self._part("active", (combat,), lambda: list(combat.active) if combat else []),
            "order": self._part("order", (combat,), lambda: list(combat.order) if combat else []),
            "rules": self._part("rules", (known.rules,), lambda: dump(known.rules)),
            "unit": reader.unit._asdict(),
            "map": self._part("map", (ground, pins), lambda: ground | {"pins": pins}),
            "concentrating": concentrating(encounter, known, self._sides),
            "claims": dict(known.claims),
            "drawings": self._part("drawings", (drawings,), lambda: dump(drawings)),
        }

    def _own_view(self, encounter: Encounter, actor: Actor) -> dict[str, Json]:
        """What one reader has to themselves. `_review_own_parts` must know all that it depends on."""
        known, reader = known_to(encounter, actor), reader_of(encounter, actor, self._language)
        return {
            "prompts": [_prompt_view(known, ask, reader) for ask in known.prompts if is_shown(known, ask, actor)],
            "handouts": handouts_view(encounter, actor, self._language),
            "you": {
                "role": actor.role,
                "seat": actor.seat,
                "name": actor.name,
                "models": [model for model, seat in self.held if seat == actor.seat],
                "sides": sorted(self._sides or ()),
            },
        }


def _prompt_view(known: Encounter, prompt: Prompt, reader: Reader) -> dict[str, Json]:
    """Those who neither asked nor answer learn only whom play is waiting for."""
    yours, asked = may_answer(known, prompt, reader.actor), has_asked(prompt, reader.actor)
    view = {
        "id": prompt.id,
        "code": prompt.code,
        "model": prompt.model if prompt.model in known.models else None,
        "blocking": prompt.blocking,
        "yours": yours,
        "asked": asked,
    }
    if not (yours or asked):
        return view
    question = word(prompt.question, reader)
    return {
        **question,
        **view,
        "rolls": prompt.rolls,
        "gm_only": prompt.gm_only,
        "choices": [{"id": choice.id, "text": word(choice.label, reader)["text"]} for choice in prompt.choices],
        "path": plain(prompt.path, reader),
        "reasons": word_all(prompt.reasons, reader),
    }
