"""What follows when a model reaches the end of its path."""

from refrega.geometry.plane import heading
from refrega.model.footing import Approach
from refrega.model.records import replace
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import centre_of, in_contact
from refrega.rules.board.sides import are_enemies
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.play import Play
from refrega.rules.movement.melee import engage
from refrega.rules.paths.course import Verdict
from refrega.rules.paths.trail import trail_of
from refrega.rules.paths.zones import zones_apply
from refrega.rules.sight.reveal import reveal_model

CHARGES: dict[Approach, Phrase] = {
    "direct": Phrase("charges.direct", N_("{by:model} charges {target:model} head on"), rule="charge"),
    "flank": Phrase("charges.flank", N_("{by:model} charges {target:model} in the flank"), rule="charge"),
    "rear": Phrase("charges.rear", N_("{by:model} charges {target:model} from the rear"), rule="charge"),
}


def arrive(play: Play, model_id: str, verdict: Verdict, facing: float | None) -> None:
    """Of an overridden charge's targets, only the enemies that it really touches are engaged."""
    encounter, model = play.encounter, play.model(model_id)
    targets = [
        target
        for target in map(play.model, verdict.targets if zones_apply(encounter) else ())
        if are_enemies(model, target) and not target.defeated and in_contact(encounter, model, target)
    ]
    if not targets:
        if facing is not None:
            play.update(model_id, facing=facing % 360)
        return
    hits: dict[str, Approach] = {target.id: verdict.approaches.get(target.id, "direct") for target in targets}
    play.update(
        model_id,
        facing=heading(centre_of(encounter, model), centre_of(encounter, targets[0])),
        pinned=True,
        trail=replace(trail_of(encounter, model), charged=hits),
    )
    engage(play, model_id, hits)
    for target in targets:
        play.update(target.id, pinned=True)
        reveal_model(play, model_id, to=target.side)
        reveal_model(play, target.id, to=model.side)
        play.emit(
            Attempted(model=model_id, kind="charge", heading=CHARGES[hits[target.id]](by=model_id, target=target.id))
        )
