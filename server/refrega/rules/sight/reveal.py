"""Giving a secret away."""

from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import as_polygons
from refrega.model.records import replace
from refrega.model.words import N_, Phrase
from refrega.rules.core.play import Play
from refrega.rules.sight.explored import with_explored
from refrega.rules.sight.memory import memory_of, player_sides
from refrega.rules.sight.outlook import veiled
from refrega.rules.sight.vision import is_visible

REVEALED = Phrase("revealed", N_("{by:model} is revealed"), rule="secrets")


def reveal_model(play: Play, model_id: str, *, to: str | None = None) -> None:
    """Ends a model's hiding. Under fog, the side `to` also knows where it stands, seen or not, until it moves."""
    model = play.model(model_id)
    if model.hidden:
        play.update(model_id, hidden=False)
        play.tell(REVEALED(by=model_id))
        play.revealed = True
    if to is not None:
        play.revealed |= not (model.given_away or is_visible(play.encounter, play.model(model_id)))
        play.update(model_id, given_away=True)
    encounter = play.encounter
    if to is not None and to != model.side and encounter.rules.fog and to in player_sides(encounter):
        memory = memory_of(encounter, to)
        noticed = replace(memory, noticed={**memory.noticed, model_id: model.at})
        play.change(memories={**encounter.memories, to: noticed})


def reveal_area(play: Play, area_id: str) -> None:
    ground = play.encounter.map
    terrain = tuple(replace(area, hidden=False) if area.id == area_id else area for area in ground.terrain)
    play.change(map=replace(ground, terrain=terrain))
    play.revealed = True


def reveal_ground(play: Play, region: BaseGeometry, *, to: str) -> None:
    """Under fog, the side has explored the region from now on, except where the GM has covered it."""
    encounter = play.encounter
    if encounter.rules.fog and to in player_sides(encounter):
        uncovered = as_polygons(as_polygons(region) - veiled(encounter.veils).covered)
        memory = with_explored(memory_of(encounter, to), encounter.map, uncovered)
        play.change(memories={**encounter.memories, to: memory})
