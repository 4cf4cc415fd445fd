"""Which player commands which model. Claims are table talk: they are never undone, and never wait for a prompt."""

from typing import ClassVar

from refrega.model.records import record
from refrega.model.requests import GM_ONLY, Command, ModelCommand, Role
from refrega.model.values import Id, ModelId
from refrega.model.words import N_, Phrase
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

CLAIMED = Phrase("claimed", N_("{player} now plays {by:model}"))
ASSIGNED = Phrase("assigned", N_("The GM hands {by:model} to a player"))
RELEASED = Phrase("released", N_("{by:model} no longer has a player"))
NOT_A_CHARACTER = Phrase("not_yours.npc", N_("{by:model} is not a player character"))
TAKEN = Phrase("not_yours.taken", N_("Somebody else already plays {by:model}"))


@record
class Claim(Command, tag="claim"):
    """A player takes a `pc` model that nobody holds."""

    roles: ClassVar[frozenset[Role]] = frozenset({"player"})
    is_game: ClassVar[bool] = False

    model: ModelId


@record
class Release(ModelCommand, tag="release"):
    """Gives up a model, so that another player can claim it."""

    is_game: ClassVar[bool] = False


@record
class Assign(ModelCommand, tag="assign"):
    """Hands any model to a seat, whoever holds it; without a `seat`, to nobody."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    is_game: ClassVar[bool] = False

    seat: Id | None = None


@RULE.handles(Claim)
def claim(play: Play, command: Claim) -> None:
    holder = play.encounter.claims.get(command.model)
    if holder == play.actor.seat:
        return
    if holder is not None:
        raise Impossible(TAKEN(by=command.model))
    if not play.model(command.model).pc:
        raise Impossible(NOT_A_CHARACTER(by=command.model))
    _hand_over(play, command.model, play.actor.seat)
    play.tell(CLAIMED(by=command.model, player=play.actor.name))


@RULE.handles(Release)
def release(play: Play, command: Release) -> None:
    assign(play, Assign(model=command.model))


@RULE.handles(Assign)
def assign(play: Play, command: Assign) -> None:
    if play.encounter.claims.get(command.model) != command.seat:
        _hand_over(play, command.model, command.seat)
        play.tell((ASSIGNED if command.seat else RELEASED)(by=command.model))


def _hand_over(play: Play, model_id: str, seat: str | None) -> None:
    others = {key: holder for key, holder in play.encounter.claims.items() if key != model_id}
    play.change(claims=others | ({model_id: seat} if seat else {}))
