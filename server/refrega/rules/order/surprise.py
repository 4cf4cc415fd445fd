"""Surprise: each hider's Stealth against each opponent's passive Perception."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, ClassVar

from refrega.model.declarations import Size
from refrega.model.fighting import Bonus
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import MAX_MODELS, Id, ModelId
from refrega.model.words import N_, Phrase, Told
from refrega.rules.board.sides import are_enemies
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import passive_perception, roll_skill, stat
from refrega.rules.core.ruleset import Rule

RULE = Rule()

STEALTH = Phrase("stealth.ambush", N_("{by:model} lies in wait: {roll}"), rule="surprise", told=Told.NOBODY)


@record
class RollSurprise(Command, tag="roll_surprise"):
    """Finds who would be surprised, and changes nothing: the GM edits the ruling's `surprised` and starts combat.

    `among` are those who take part, by default all. `totals` has the Stealth of hiders who rolled real dice.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    is_game: ClassVar[bool] = False
    hiders: Annotated[tuple[ModelId, ...], Size(1, MAX_MODELS)]
    among: Annotated[tuple[ModelId, ...], Size(0, MAX_MODELS)] | None = None
    totals: Annotated[Mapping[Id, Bonus], Size(0, MAX_MODELS)] = field(default_factory=dict)


@RULE.handles(RollSurprise)
def _roll_surprise(play: Play, command: RollSurprise) -> None:
    stealth = {
        hider: command.totals[hider] if hider in command.totals else _roll_stealth(play, play.model(hider))
        for hider in dict.fromkeys(command.hiders)
    }
    present = play.encounter.models if command.among is None else command.among
    standing = [model for model in map(play.model, present) if not model.defeated]
    perception = {model.id: passive_perception(play.encounter, model) for model in standing}
    # A side is as stealthy as its clumsiest member, and one that does not hide is noticed by everybody.
    clumsiest: dict[str, Model] = {}
    for model in sorted(standing, key=lambda model: (model.id in stealth, stealth.get(model.id, 0))):
        clumsiest.setdefault(model.side, model)

    def is_surprised(model: Model) -> bool:
        threats = [other.id for other in clumsiest.values() if are_enemies(model, other)]
        return bool(threats) and all(
            threat in stealth and stealth[threat] >= perception[model.id] for threat in threats
        )

    surprised = [model.id for model in standing if is_surprised(model)]
    play.details.update({"stealth": stealth, "perception": perception, "surprised": surprised})


def _roll_stealth(play: Play, model: Model) -> int:
    throw = roll_skill(play, model, stat(model, "stealth"))
    play.tell(STEALTH(by=model.id, roll=throw.text).showing(throw))
    return throw.total
