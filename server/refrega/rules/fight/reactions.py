"""Reactions: a trigger becomes a prompt at once, or is kept for the reactor's next turn."""

from collections.abc import Iterator

from refrega.model.encounter import Encounter
from refrega.model.fighting import Points, ReactionKind, Trigger, TriggerKind, Weapon
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.values import ModelId
from refrega.model.waiting import Await, Choice, Prompt, Task
from refrega.model.words import N_, Phrase, Told
from refrega.rules.board.sides import are_enemies
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_act
from refrega.rules.consequences.mounts import Mounted
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import has_reaction, use_reaction
from refrega.rules.fight.modifiers import (
    Modifier,
    Strike,
    blows_at,
    distinct,
    modifiers_of,
    range_reasons,
    shots_at,
    strike_reasons,
)
from refrega.rules.fight.resolving import Manner, resolve_strike
from refrega.rules.sight.reveal import reveal_model

RULE = Rule()


def _phrases(key: str, rule: str, question: str, deed: str) -> tuple[Phrase, Phrase]:
    return Phrase(key, question, rule=rule), Phrase(f"{key}.made", deed, rule=rule, told=Told.ANY_WITNESS)


PHRASES: dict[ReactionKind, tuple[Phrase, Phrase]] = {
    "opportunity": _phrases(
        "opportunity_attack",
        "opportunity",
        N_("{by:model} may make an opportunity attack on {target:model}. Strike?"),
        N_("{by:model} gets an opportunity attack on {target:model}"),
    ),
    "counter": _phrases(
        "counter_attack",
        "counter",
        N_("{by:model} may counter-attack {target:model}. Strike?"),
        N_("{by:model} counter-attacks {target:model}"),
    ),
    "shot": _phrases(
        "reaction_shot",
        "reaction-shot",
        N_("{target:model} is charging. Does {by:model} shoot?"),
        N_("{by:model} gets a reaction shot at {target:model}"),
    ),
}
KEPT = Phrase("reaction_kept", N_("{by:model} may react when its turn starts"), rule="reactions", told=Told.SIDE)
FORGONE = Phrase("reaction_declined", N_("{by:model} does not react"), rule="reactions")
AIMS = {"rider": N_("Strike the rider"), "mount": N_("Strike the mount")}
WIELDING = Phrase("wielding", "{weapon}")
AIMING = Phrase("aiming", "{aim:term}")
AIMING_WITH = Phrase("aiming.weapon", "{aim:term} ({weapon})")

# Two models that always counter, at no cost and to no effect, are asked once they have traded this many blows.
MAX_AUTOMATIC = 12


@record
class React(Task, tag="react"):
    """Makes a reaction's attack. One that was `kept` is judged from where the two stood then.

    `automatic` counts the blows that have been traded since anybody was asked.
    """

    kind: ReactionKind
    model: ModelId
    target: ModelId
    kept: Trigger | None = None
    weapon: Weapon | None = None
    mount: bool = False
    automatic: Points = 0


@record
class Forgo(Task, tag="forgo"):
    """Tells of a reaction that was offered and declined."""

    model: ModelId


@RULE.handles(Forgo)
def _forgo(play: Play, task: Forgo) -> None:
    play.tell(FORGONE(by=task.model))


def can_react(encounter: Encounter, reaction: React) -> bool:
    model, target = encounter.models.get(reaction.model), encounter.models.get(reaction.target)
    if encounter.combat is None or model is None or target is None or target.defeated:
        return False
    # A pause holds up new commands, but not the answer to a question that is already open.
    if model.defeated or model.surprised or cannot_act(encounter, model) or not are_enemies(model, target):
        return False
    if _is_free(encounter, reaction):
        return True
    return has_reaction(encounter, model) and not budget.action_refusal(encounter, model, "attack", True)


def trigger(play: Play, reaction: React) -> None:
    """Something has happened that a model may react to."""
    if not _is_wanted(play, reaction):
        return
    if play.encounter.rules.reactions == "immediate" or reaction.kind == "shot":
        offer_reaction(play, reaction)
    else:
        keep_trigger(play, play.model(reaction.model), play.model(reaction.target), reaction.kind)


def keep_trigger(play: Play, model: Model, target: Model, kind: TriggerKind) -> None:
    """For the start of the model's next turn, once for each kind and target."""
    if not any((kept.kind, kept.target) == (kind, target.id) for kept in model.triggers):
        kept = Trigger(kind=kind, target=target.id, at=model.at, target_at=target.at)
        play.update(model.id, triggers=(*model.triggers, kept))
        play.tell(KEPT(by=model.id))


def offer_reaction(play: Play, reaction: React) -> None:
    """Asks the reactor's player, unless the answer is known."""
    encounter = play.encounter
    if not _is_wanted(play, reaction):
        return
    if open_question := next((prompt for prompt in encounter.prompts if _asks_about(prompt, reaction)), None):
        play.then(Await(prompt=open_question.id))
        return
    is_automatic = play.model(reaction.model).standing_answers.get(reaction.kind) == "always"
    # Where the table rolls its own dice there is nothing to wait for.
    if encounter.rules.movement_only or (is_automatic and reaction.automatic < MAX_AUTOMATIC):
        play.then(reaction)
        return
    asked = replace(reaction, automatic=0)
    choices = tuple(_choices(play, asked))
    question = PHRASES[reaction.kind][0](by=reaction.model, target=reaction.target)
    play.ask(
        question,
        model=reaction.model,
        accept=asked,
        decline=Forgo(model=reaction.model),
        choices=choices if len(choices) > 1 else (),
        rolls=True,
    )


def _asks_about(prompt: Prompt, reaction: React) -> bool:
    asked, same = prompt.accept, (reaction.kind, reaction.model, reaction.target)
    return isinstance(asked, React) and (asked.kind, asked.model, asked.target) == same


def _is_wanted(play: Play, reaction: React) -> bool:
    encounter = play.encounter
    if not can_react(encounter, reaction):
        return False
    answer = encounter.models[reaction.model].standing_answers.get(reaction.kind)
    return answer != "never" and bool(_strikes_of(play, reaction))


def _is_free(encounter: Encounter, reaction: React) -> bool:
    return reaction.kind == "opportunity" and encounter.rules.zones


def _choices(play: Play, reaction: React) -> Iterator[Choice]:
    """Each suitable weapon, and against a rider each of its two aims."""
    strikes = _strikes_of(play, reaction)
    for number, strike in enumerate(strikes, start=1):
        task, weapon = replace(reaction, weapon=strike.weapon), strike.weapon.label
        if not strike.target.mount:
            yield Choice(id=str(number), label=WIELDING(weapon=weapon), task=task)
            continue
        for key, aim in AIMS.items():
            label = AIMING_WITH(aim=aim, weapon=weapon) if len(strikes) > 1 else AIMING(aim=aim)
            yield Choice(id=f"{number}-{key}", label=label, task=replace(task, mount=key == "mount"))


def _strikes_of(play: Play, reaction: React) -> list[Strike]:
    """The attacks that the reaction may be. Its trigger has shown that the target is in range of something."""
    encounter, model, target = play.encounter, play.model(reaction.model), play.model(reaction.target)
    if reaction.kept:
        model, target = replace(model, at=reaction.kept.at), replace(target, at=reaction.kept.target_at)
    strikes = (shots_at if reaction.kind == "shot" else blows_at)(encounter, model, target)
    # The free attack of a zone needs no contact.
    if not _is_free(encounter, reaction):
        strikes = [strike for strike in strikes if not any(range_reasons(encounter, strike))] or strikes
    return distinct(
        [strike for strike in strikes if not any(one.refuses for one in modifiers_of(play.ruleset, encounter, strike))]
    )


@RULE.handles(React)
def _react(play: Play, reaction: React) -> None:
    encounter = play.encounter
    strikes = _strikes_of(play, reaction) if can_react(encounter, reaction) else []
    if not strikes:
        return
    strike = next((strike for strike in strikes if strike.weapon == reaction.weapon), strikes[0])
    if not _is_free(encounter, reaction):
        budget.pay_action(play, reaction.model, "attack", reaction=True)
        use_reaction(play, reaction.model)
    if reaction.kind == "shot":
        play.update(reaction.model, has_shot=True)
    reveal_model(play, reaction.model, to=strike.target.side)
    line = PHRASES[reaction.kind][1](by=reaction.model, target=reaction.target)
    play.emit(Attempted(model=reaction.model, kind="reaction", heading=line, target=reaction.target))
    manner = Manner(against_reflexes=reaction.kind != "counter", at_mount=reaction.mount)
    make_strike(play, strike, modifiers_of(play.ruleset, encounter, strike), manner, reaction.automatic + 1)


def make_strike(play: Play, strike: Strike, modifiers: list[Modifier], manner: Manner, automatic: int = 0) -> None:
    """Resolves an attack. If a blow does no damage, a target with the technique may strike back."""
    if resolve_strike(play, strike, modifiers, manner) != 0:
        return
    defender, attacker = play.model(strike.target.id), play.model(strike.attacker.id)
    if strike.kind == "ranged" or not defender.counter:
        return
    if any(
        not strike_reasons(play.ruleset, play.encounter, blow) for blow in blows_at(play.encounter, defender, attacker)
    ):
        trigger(play, React(kind="counter", model=defender.id, target=attacker.id, automatic=automatic))


@RULE.hooks(SETTLE)
def _withdraw_stale_questions(play: Play) -> None:
    """Closes questions whose target has fallen, or whose reactor has used its reaction."""

    def is_stale(prompt: Prompt) -> bool:
        return isinstance(prompt.accept, React) and not can_react(play.encounter, prompt.accept)

    play.drop_prompts(is_stale)


@RULE.on(Mounted)
def _withdraw_from_the_reseated(play: Play, event: Mounted) -> None:
    """When an amendment puts a thrown rider back in the saddle, its fall provokes nobody."""

    def is_moot(prompt: Prompt) -> bool:
        return isinstance(task := prompt.accept, React) and (task.kind, task.target) == ("opportunity", event.model)

    play.drop_prompts(is_moot)
