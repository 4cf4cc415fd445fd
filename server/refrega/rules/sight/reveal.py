"""Giving a secret away."""

from refrega.model.records import replace
from refrega.model.words import N_, Phrase
from refrega.rules.core.play import Play
from refrega.rules.sight.memory import memory_of, player_sides

REVEALED = Phrase("revealed", N_("{by:model} is revealed"), rule="secrets")


def reveal_model(play: Play, model_id: str, *, to: str | None = None) -> None:
    """Ends a model's hiding. Under fog, the side `to` also knows where it stands, seen or not, until it moves."""
    model = play.model(model_id)
    if model.hidden:
        play.update(model_id, hidden=False)
        play.tell(REVEALED(by=model_id))
        play.revealed = True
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
