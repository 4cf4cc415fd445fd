"""A table without a GM: players take sides, the computer plays what is left, and the fight ends by itself."""

from collections import Counter
from typing import ClassVar, TypedDict

from refrega.computer.selfplay import victor
from refrega.model.autoplay import Autoplay, Solo
from refrega.model.encounter import Encounter
from refrega.model.model import NEUTRAL
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Actor, Command, Role
from refrega.model.values import Name
from refrega.model.words import N_, Phrase
from refrega.rules.core.hooks import TABLE_FACTS
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import change_autoplay
from refrega.rules.order.combat import EndCombat
from refrega.rules.sight.knowledge import sides_of
from refrega.rules.staging.claims import CLAIMED

RULE = Rule()

HAS_A_GM = Phrase("has_gm", N_("At this table the GM decides that"))
HAS_A_SIDE = Phrase("has_side", N_("You have a side already"))
NONE_TO_SPARE = Phrase("side_full", N_("That side has no model to spare"))
DECIDED = Phrase("decided", N_("The fight is decided"))
UNDECIDED = Phrase("undecided", N_("The fight ends without a winner"))


@record
class TakeSide(Command, tag="take_side"):
    """At a table without a GM, a player takes all the free models of a side, or else an even share of the others'."""

    roles: ClassVar[frozenset[Role]] = frozenset({"player"})
    is_game: ClassVar[bool] = False

    side: Name


@record
class Conclude(Command, tag="conclude"):
    """Ends the fight at a table without a GM, and notes who has won. The server sends it to itself."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY


def without_a_gm(encounter: Encounter) -> Encounter:
    """Nobody would be there to give back a turn that the clock took, so it is off."""
    sides = dict.fromkeys(model.side for model in encounter.models.values() if model.side != NEUTRAL)
    solo = Autoplay(solo=Solo(sides=tuple(sides)))
    return replace(encounter, autoplay=solo, rules=replace(encounter.rules, clock="off"))


@RULE.handles(TakeSide)
def _take_side(play: Play, command: TakeSide) -> None:
    encounter, seat = play.encounter, play.actor.seat
    solo = _solo(play)
    if seat is None or sides_of(encounter, play.actor) - {command.side}:
        raise Impossible(HAS_A_SIDE())
    # The trial on what the player knows lacks the models that they have yet to see.
    if play.previewing and command.side in solo.sides:
        return
    members = [model.id for model in encounter.models.values() if model.side == command.side != NEUTRAL]
    standing = [model for model in members if not encounter.models[model].defeated]
    free = [model for model in members if model not in encounter.claims]
    taken = free if set(free) & set(standing) else _share(encounter, standing, seat)
    if not taken:
        raise Impossible(NONE_TO_SPARE())
    play.change(claims={**encounter.claims, **dict.fromkeys(taken, seat)})
    play.tell(*(CLAIMED(by=model, player=play.actor.name) for model in taken))


def _share(encounter: Encounter, models: list[str], seat: str) -> list[str]:
    """Takes the last model of whoever holds the most, until that would leave them with fewer than the newcomer."""
    holders = {model: encounter.claims[model] for model in models}
    taken = []
    while holders:
        counts = Counter(holders.values())
        richest, most = counts.most_common(1)[0]
        if most - counts[seat] < 2:
            break
        taken.append(next(model for model in reversed(holders) if holders[model] == richest))
        holders[taken[-1]] = seat
    return taken


@RULE.handles(Conclude)
def _conclude(play: Play, _: Conclude) -> None:
    winner = victor(play.encounter)
    change_autoplay(play, solo=replace(_solo(play), victor=winner))
    play.tell(DECIDED() if winner else UNDECIDED())
    play.carry_out(EndCombat())
    play.drop_prompts(lambda _: True)


def _solo(play: Play) -> Solo:
    if play.encounter.autoplay.solo is None:
        raise Impossible(HAS_A_GM())
    return play.encounter.autoplay.solo


class SoloFacts(TypedDict):
    solo: Solo | None


@RULE.hooks(TABLE_FACTS)
def _solo_facts(encounter: Encounter, _: Actor) -> SoloFacts:
    return {"solo": encounter.autoplay.solo}
