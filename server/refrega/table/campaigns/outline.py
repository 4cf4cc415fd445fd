"""Who is in which scene, and so who may open it and what each reader is told of the campaign. No scene is opened."""

from collections.abc import Collection, Mapping, Sequence

from refrega.lazy import cached_property
from refrega.model.requests import Actor
from refrega.table.campaigns.record import CampaignRecord
from refrega.table.seating.card import Card, Character
from refrega.views.shapes import CampaignView, CharacterView, SceneView


class Outline:
    """Of one moment. It never changes, so a worker thread may read it."""

    def __init__(self, record: CampaignRecord, cards: Mapping[str, Card], damaged: Collection[str]) -> None:
        self.record = record
        self.cards = cards
        self.damaged = damaged
        self._views: dict[tuple[str, str | None], CampaignView] = {}

    @cached_property
    def cast(self) -> Mapping[str, Sequence[Character]]:
        """The characters by scene. A damaged scene's card is an old one, so what the others say comes first."""
        cast: dict[str, list[Character]] = {scene: [] for scene in self.cards}
        placed: set[str] = set()
        for scene, character in self._sightings():
            if character.id not in placed and scene in cast:
                placed.add(character.id)
                cast[scene].append(character)
        return cast

    @cached_property
    def homes(self) -> Mapping[str, str]:
        """The scene of each character."""
        return {character.id: scene for scene, cast in self.cast.items() for character in cast}

    @property
    def screen(self) -> str:
        return self.record.heading.screen or self.record.heading.party

    def scenes_of(self, actor: Actor) -> Sequence[str]:
        """Those that the actor may open."""
        if actor.is_gm:
            return list(self.cards)
        if actor.seat is None:
            return [self.screen]
        own = [scene for scene, cast in self.cast.items() if any(one.seat == actor.seat for one in cast)]
        return [scene for scene in own if scene not in self.damaged] or [self.record.heading.party]

    def scene_for(self, actor: Actor, wanted: str) -> str:
        """The wanted scene if the actor may open it, or else where they belong: with the party if they can."""
        scenes = self.scenes_of(actor)
        return next(scene for scene in (wanted, self.record.heading.party, *scenes) if scene in scenes)

    def view(self, actor: Actor) -> CampaignView:
        if (reader := (actor.role, actor.seat)) not in self._views:
            heading = self.record.heading
            scenes = [self._scene_view(scene, actor) for scene in self.scenes_of(actor) if scene in self.cards]
            view: CampaignView = {"id": heading.id, "name": heading.name, "scenes": scenes}
            if actor.is_gm:
                view |= {"party": heading.party, "screen": heading.screen, "mended": self.record.mended}
            self._views[reader] = view
        return self._views[reader]

    def _scene_view(self, scene: str, actor: Actor) -> SceneView:
        summary = self.cards[scene].summary
        characters: list[CharacterView] = [
            {"id": one.id, "name": one.name, "seat": one.seat}
            for one in self.cast[scene]
            if actor.is_gm or (actor.seat and one.seat == actor.seat)
        ]
        view: SceneView = {"table": scene, "name": summary.name, "characters": characters}
        if actor.is_gm:
            view |= {"round": summary.round, "damaged": scene in self.damaged, "exits": list(summary.exits)}
            view["last_message"] = self.cards[scene].last_message
        if actor.is_gm or len(self.scenes_of(actor)) > 1:
            view["awaits_you"] = actor.seat in summary.awaited and scene not in self.damaged
        return view

    def _sightings(self) -> list[tuple[str, Character]]:
        """The surest first: on a map, on the way out of a scene, on the last journey, on a damaged scene's card."""
        sound = {scene: card for scene, card in self.cards.items() if scene not in self.damaged}
        outboxes = {scene: card.scene.outbox for scene, card in sound.items() if card.scene and card.scene.outbox}
        parcels = [*outboxes.items(), *((one.to, one) for one in self.record.last_seen.values() if one.to not in sound)]
        return [
            *((scene, character) for scene, card in sound.items() for character in card.summary.cast),
            *(
                (scene, Character(id=one.model.id, name=one.model.label, seat=one.seat))
                for scene, parcel in parcels
                for one in parcel.travellers
                if one.model.pc or one.seat
            ),
            *((scene, character) for scene in self.damaged for character in self.cards[scene].summary.cast),
        ]
