"""The one way into the rules: decide a command, preview it, or answer a query."""

import math
from contextlib import suppress
from random import Random

from refrega.model.declarations import named_models
from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError, MalformedError
from refrega.model.records import Json, frozen, replace
from refrega.model.requests import Actor, Command, ModelCommand, Query
from refrega.model.ruling import Decision, Outcome, Ruling
from refrega.model.words import N_, Phrase
from refrega.rules.budgets import budget
from refrega.rules.core.hooks import AFTERMATH, OBJECTIONS, SETTLE
from refrega.rules.core.play import Impossible, NoDice, Play
from refrega.rules.core.prompts import WAITING
from refrega.rules.core.roster import require_models
from refrega.rules.core.ruleset import Inquiry, Ruleset
from refrega.rules.sight.knowledge import has_learnt, known_to
from refrega.rules.sight.looking import first_look

STALE = Phrase("stale.turn", N_("The turn has changed since this was sent"), rule="turns")
NOT_YOURS = Phrase("not_yours", N_("{by:model} is not yours to command"), rule="turns")
OVERRIDDEN = Phrase("overridden", N_("The GM overrides the referee"), rule="appeals")
OVERRIDDEN_BECAUSE = Phrase("overridden.because", N_("The GM overrides the referee: {because}"), rule="appeals")
SET_ASIDE = Phrase("overridden.agreed", N_("The players agree to override the referee"), rule="appeals")

# Far above any real chain of consequences; it turns a rule that queues itself for ever into an error.
MAX_TASKS = 20_000


@frozen
class Referee:
    """Judges by one ruleset. It holds no game, so every table can share one."""

    ruleset: Ruleset

    def open(self, encounter: Encounter) -> Encounter:
        """Refuses an encounter that makes no sense, and lets each side take its first look at one that does."""
        for reason in self.ruleset.gather(OBJECTIONS, encounter):
            raise MalformedError(N_("{field}: {cause}"), field="rules", cause=reason)
        return first_look(encounter)

    def preview(self, encounter: Encounter, command: Command, actor: Actor) -> Ruling:
        """The ruling as far as it can be told from what the actor knows, without dice."""
        return self.preview_known(known_to(encounter, actor), command, actor)

    def preview_known(self, known: Encounter, command: Command, actor: Actor) -> Ruling:
        """The same, given what they know."""
        _admit(known, command, actor)
        return _judge(Play(self.ruleset, known, known, command, actor, None)).ruling

    def decide(self, encounter: Encounter, command: Command, actor: Actor, random: Random) -> Decision:
        """Judges a command and carries it out. A refusal changes nothing, rolls nothing and betrays nothing unseen."""
        known = known_to(encounter, actor)
        _admit(known, command, actor)
        if known is not encounter:
            foreseen = _judge(Play(self.ruleset, known, known, command, actor, None)).ruling
            if not foreseen.legal:
                return Decision(ruling=foreseen, encounter=encounter)
        return _judge(Play(self.ruleset, encounter, known, command, actor, random))

    def consult(self, encounter: Encounter, query: Query, actor: Actor) -> Json:
        """Answers a query from what the actor knows. The answer still has to be worded."""
        known = known_to(encounter, actor)
        _admit(known, query, actor)
        return self.ruleset.handlers[type(query)](Inquiry(self.ruleset, known, actor), query)


def _admit(known: Encounter, request: Command | Query, actor: Actor) -> None:
    if actor.role not in request.roles:
        raise ForbiddenError(N_("You may not send “{type}”."), type=request.tag)
    if isinstance(request, Command) and not actor.is_gm:
        if request.override:
            raise ForbiddenError(N_("override: only the GM can override a ruling."))
        if request.rolled is not None and not known.rules.players_type_rolls:
            raise ForbiddenError(N_("rolled: at this table only the GM types in real dice."))
    require_models(known, named_models(request))


def _judge(play: Play) -> Decision:
    try:
        _check_sender(play)
        with suppress(NoDice):
            play.carry_out(play.command)
            if not play.previewing and not play.refused:
                _work_off_agenda(play)
    except Impossible as impossible:
        play.refuse(impossible.reason)
        return _refusal(play, can_override=False)
    return _refusal(play, can_override=True) if play.refused else _acceptance(play)


def _check_sender(play: Play) -> None:
    command, encounter = play.command, play.encounter
    if command.if_turn is not None and command.if_turn != (encounter.combat and encounter.combat.turn_id):
        raise Impossible(STALE())
    if isinstance(command, ModelCommand) and not encounter.obeys(command.model, play.actor):
        raise Impossible(NOT_YOURS(by=command.model))
    if command.is_game and encounter.is_waiting and not (play.actor.is_gm or command.while_waiting):
        raise Impossible(WAITING())


def _work_off_agenda(play: Play) -> None:
    for _ in range(MAX_TASKS):
        unsettled = play.encounter
        play.ruleset.call(SETTLE, play)
        play.settled = unsettled  # What the listeners themselves changed is looked at next time.
        if (task := play.next_task()) is None:
            play.ruleset.call(AFTERMATH, play)
            return
        if all(map(play.encounter.creature, named_models(task))):
            play.carry_out(task)
    raise RuntimeError(f"{play.command.tag} never came to an end")


def _refusal(play: Play, *, can_override: bool) -> Decision:
    ruling = replace(_ruling(play, "refused", play.before), can_override=can_override)
    return Decision(ruling=ruling, encounter=play.before)


def _acceptance(play: Play) -> Decision:
    after = play.encounter
    opened = any(prompt.blocking and prompt not in play.before.prompts for prompt in after.prompts)
    outcome: Outcome = (
        "waiting" if opened or (play.postponed and after.is_waiting) else "stopped" if play.stopped else "done"
    )
    because = play.command.because.strip()
    last_word = (
        SET_ASIDE() if not play.actor.is_gm else OVERRIDDEN_BECAUSE(because=because) if because else OVERRIDDEN()
    )
    return Decision(
        ruling=_ruling(play, outcome, after),
        encounter=after,
        events=tuple(play.events),
        log=tuple(play.log),
        override=(last_word, *play.reasons) if play.reasons else (),
        rolled=play.rolled,
        revealed=play.revealed or (not play.previewing and has_learnt(play.before, after, play.actor)),
    )


def _ruling(play: Play, outcome: Outcome, after: Encounter) -> Ruling:
    subject = after.models.get(play.subject or "")
    left = budget.allowance(after, subject).left if subject else math.inf
    return Ruling(
        outcome=outcome,
        overridden=outcome != "refused" and bool(play.reasons),
        model=play.subject,
        cost=play.cost,
        left=left if math.isfinite(left) else None,
        path=play.path,
        reasons=tuple(play.reasons),
        notes=tuple(play.notes),
        details=play.details,
    )
