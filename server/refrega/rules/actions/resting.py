"""A rest brings back stamina, and a long one hit points. Other rules listen for `Rested` to restore their own."""

from typing import Annotated, ClassVar, Literal

from refrega.model.declarations import Size
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import MAX_MODELS, ModelId
from refrega.model.words import N_, Phrase
from refrega.rules.budgets.base import spend
from refrega.rules.consequences.damage import heal
from refrega.rules.core.events import Rested
from refrega.rules.core.play import Play
from refrega.rules.core.roster import with_their_mounts
from refrega.rules.core.ruleset import Rule

RULE = Rule()

RESTS = Phrase("rest", N_("{by:model} rests, and has full stamina"), rule="stamina")
ALL_REST = Phrase("rest.all", N_("Everybody rests, and has full stamina"), rule="stamina")


@record
class Rest(Command, tag="rest"):
    """Gives those models their stamina back; with none named, all of them.

    A `short` rest also restores what is marked for one, and a `long` one hit points, every resource and every use.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    models: Annotated[tuple[ModelId, ...], Size(0, MAX_MODELS)] = ()
    kind: Literal["short", "long"] | None = None


@RULE.handles(Rest)
def _rest(play: Play, command: Rest) -> None:
    models = [play.model(model_id) for model_id in command.models or play.encounter.models]
    tired = [model for model in models if model.fatigue or model.carrier.fatigue]
    play.put(*(spend(replace(model, fatigue=0.0).with_carrier(fatigue=0.0), stamina=0.0) for model in tired))
    play.tell(*([RESTS(by=model_id) for model_id in command.models] or [ALL_REST()]))
    for model in models if command.kind else ():
        play.emit(Rested(model=model.id, is_long=command.kind == "long"))


@RULE.on(Rested)
def _sleep_off_wounds(play: Play, event: Rested) -> None:
    """The defeated stay as they are."""
    for model in with_their_mounts(play.encounter, [event.model]) if event.is_long else ():
        if not model.defeated:
            heal(play, model.id, (model.max_hp or 0) - model.hp if model.hp is not None else 0)
            play.update(model.id, temp_hp=0, last_blow=None)
