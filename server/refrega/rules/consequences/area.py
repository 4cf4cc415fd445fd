"""One save, one roll of damage and one effect for everybody in an area."""

from typing import Annotated, ClassVar

from refrega.model.consequences import Consequence, Suffering
from refrega.model.declarations import Size
from refrega.model.effects import Count
from refrega.model.errors import MalformedError
from refrega.model.fighting import Formula, Save
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import MAX_MODELS, ModelId, Name, Spot
from refrega.model.words import N_, Phrase
from refrega.rules.consequences.saves import save_test
from refrega.rules.consequences.suffering import inflict_on_all
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.play import Play
from refrega.rules.core.roster import with_their_mounts
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.conditions import plain_effect, require_condition

RULE = Rule()

HEADING = Phrase("card.area", N_("Area effect"), rule="effects")


@record
class AffectArea(Command, tag="affect_area"):
    """Rolls `damage` once and deals it to the `models`, with an `effect` that lasts `rounds`, each after its `save`.

    The effect has the `condition`. A rider and its mount are both caught. Cover from its `origin` may help the save.
    The ruling's `saved` lists those of the `models` that passed. A player who may roll real dice is asked, and is
    not listed.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    models: Annotated[tuple[ModelId, ...], Size(1, MAX_MODELS)]
    save: Save | None = None
    damage: Formula | None = None
    effect: Name = ""
    condition: Name | None = None
    rounds: Count | None = None
    origin: Spot | None = None


@RULE.handles(AffectArea)
def affect_area(play: Play, command: AffectArea) -> None:
    rules = play.encounter.rules
    require_condition(rules, command.condition)
    save, effect = command.save, command.effect.strip()
    if not (save or command.damage or effect or command.condition):
        raise MalformedError(N_("Give a save, damage or an effect."))

    def suffering_of(model: Model) -> Suffering:
        left = plain_effect(play, model.id, effect, command.condition, command.rounds)
        does = Consequence(damage=command.damage, effect=left)
        caught = Suffering(model=model.id, cause="area", consequence=does, origin=command.origin, luck="open")
        if save is None:
            return caught
        test = save_test(play.ruleset, play.encounter, model, save.stat, save.dc, command.origin)
        return replace(caught, save=test, halves=save.halves, asks=rules.players_type_rolls and not rules.movement_only)

    play.emit(Attempted(model=command.models[0], kind="area", heading=HEADING(), quiet=True))
    results = inflict_on_all(play, [suffering_of(model) for model in with_their_mounts(play.encounter, command.models)])
    play.details["saved"] = [one.model for one in results if one.lands is False and one.model in command.models]
