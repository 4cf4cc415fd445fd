"""Abilities that answer an attack. Immediate ones are offered before its roll, or after its hit."""

from typing import Literal

from refrega.model.abilities import Ability
from refrega.model.dice import Roll
from refrega.model.fighting import Points, Weapon
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.values import Id, ModelId, Name, Spot
from refrega.model.waiting import Choice, Task
from refrega.model.words import N_, Phrase
from refrega.rules.abilities.aiming import pick_of, target_reasons
from refrega.rules.abilities.costs import cost_reasons
from refrega.rules.abilities.using import use_ability
from refrega.rules.consequences.outcomes import Hit
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import test_dice
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import end_effects
from refrega.rules.fight.deferred import TriggerDue
from refrega.rules.fight.modifiers import Modifier, Strike, modifiers_of
from refrega.rules.fight.reactions import WIELDING, Forgo, keep_trigger, make_strike
from refrega.rules.fight.resolving import PUTS_OFF, Manner

RULE = Rule()

Cause = Literal["attacked", "hit"]

QUESTIONS: dict[Cause, Phrase] = {
    "attacked": Phrase("ability_reaction", N_("{by:model} is attacked. React with {name}?"), rule="abilities"),
    "hit": Phrase("ability_reaction.hit", N_("{by:model} was hit. React with {name}?"), rule="abilities"),
}


@record
class OfferAnswers(Task, tag="offer_answers"):
    model: ModelId
    attacker: ModelId


@record
class AnswerAttack(Task, tag="answer_attack"):
    model: ModelId
    attacker: ModelId
    ability: Name


@record
class ResumeStrike(Task, tag="resume_strike"):
    """An attack that has waited for its target's reaction, and is judged from where the two stood.

    `rolled` and `damage` are totals of real dice. One that is `unmodified` takes no account of cover and the like.
    """

    model: ModelId
    target: ModelId
    weapon: Weapon
    at: Spot
    target_at: Spot
    # The effects that the target bore before it reacted.
    borne: tuple[Id, ...]
    unmodified: bool
    against_reflexes: bool
    unshielded: bool
    at_mount: bool
    bonus: int
    edge: int
    outcome: Literal["hit", "miss"] | None
    damage: Points | None
    rolled: int | None


_MANNER = ("against_reflexes", "unshielded", "at_mount", "bonus", "edge", "outcome")


def _answers(play: Play, model: Model, attacker: Model, cause: Cause) -> list[Ability]:
    """Those that it could use now."""
    encounter = play.encounter

    def can_use(ability: Ability) -> bool:
        if pick_of(ability) == "model":
            is_aimed = not (attacker.defeated or target_reasons(play.ruleset, encounter, model, ability, attacker))
        else:
            is_aimed = pick_of(ability) is None or ability.target.shape in ("cone", "line")
        return is_aimed and not cost_reasons(encounter, model, ability)

    if encounter.combat is None or model.id not in encounter.models:
        return []
    return [ability for ability in model.abilities if ability.trigger == cause and can_use(ability)]


def _ask(play: Play, model: Model, attacker: Model, cause: Cause) -> bool:
    abilities = _answers(play, model, attacker, cause)
    tasks = [AnswerAttack(model=model.id, attacker=attacker.id, ability=one.name) for one in abilities]
    choices = tuple(
        Choice(id=str(number), label=WIELDING(weapon=task.ability), task=task) for number, task in enumerate(tasks, 1)
    )
    if tasks:
        question = QUESTIONS[cause](by=model.id, name=" / ".join(task.ability for task in tasks))
        play.ask(
            question,
            model=model.id,
            accept=tasks[0],
            decline=Forgo(model=model.id),
            choices=choices if len(choices) > 1 else (),
        )
    return bool(tasks)


def _ask_or_keep(play: Play, model: Model, attacker: Model, cause: Cause) -> bool:
    """Says whether it has asked. A deferred reaction waits for the model's turn."""
    if play.encounter.rules.reactions == "immediate":
        return _ask(play, model, attacker, cause)
    if _answers(play, model, attacker, cause):
        keep_trigger(play, model, attacker, cause)
    return False


@RULE.hooks(PUTS_OFF)
def _before_the_roll(play: Play, strike: Strike, modifiers: list[Modifier], manner: Manner) -> bool:
    target = play.model(strike.target.id)
    if not (target.abilities and _ask_or_keep(play, target, play.model(strike.attacker.id), "attacked")):
        return False
    rolled = play.skip_roll()
    if rolled is not None:
        play.typed_roll(test_dice(play.encounter), rolled, "rolled")
    play.then(
        ResumeStrike(
            model=strike.attacker.id,
            target=target.id,
            weapon=strike.weapon,
            at=strike.attacker.at,
            target_at=strike.target.at,
            borne=tuple(effect.id for effect in target.effects),
            unmodified=modifiers != modifiers_of(play.ruleset, play.encounter, strike),
            damage=manner.damage.total if manner.damage else None,
            rolled=rolled,
            **{name: getattr(manner, name) for name in _MANNER},
        )
    )
    return True


@RULE.handles(ResumeStrike)
def _resume(play: Play, task: ResumeStrike) -> None:
    """What the target gave itself against this attack, with no duration, ends with it."""
    attacker, target = replace(play.model(task.model), at=task.at), replace(play.model(task.target), at=task.target_at)
    if not (attacker.is_down or target.defeated):
        strike = Strike(attacker, target, task.weapon.kind, task.weapon)
        typed = None if task.damage is None else Roll(task.damage, f"✎ {task.damage}", typed=True)
        manner = Manner(damage=typed, resumed=True, **{name: getattr(task, name) for name in _MANNER})
        modifiers = [] if task.unmodified else modifiers_of(play.ruleset, play.encounter, strike)
        play.type_in(task.rolled, checked=True)
        make_strike(play, strike, modifiers, manner)
    end_effects(
        play,
        lambda bearer, effect: (
            bearer.id == effect.source == target.id and effect.id not in task.borne and effect.duration is None
        ),
    )


@RULE.on(Hit)
def _after_the_hit(play: Play, event: Hit) -> None:
    """It is asked once the damage is dealt."""
    if event.source and any(ability.trigger == "hit" for ability in play.model(event.model).abilities):
        play.then(OfferAnswers(model=event.model, attacker=event.source))


@RULE.handles(OfferAnswers)
def _offer(play: Play, task: OfferAnswers) -> None:
    _ask_or_keep(play, play.model(task.model), play.model(task.attacker), "hit")


@RULE.on(TriggerDue)
def _offer_late(play: Play, event: TriggerDue) -> None:
    if attacker := play.encounter.models.get(event.attacker):
        _ask(play, play.model(event.model), attacker, event.cause)


def _ability_of(play: Play, task: AnswerAttack) -> Ability | None:
    """If it can still be used."""
    model, attacker = play.encounter.creature(task.model), play.encounter.creature(task.attacker)
    if not (model and attacker and (ability := model.ability_named(task.ability)) and ability.trigger):
        return None
    return ability if ability in _answers(play, model, attacker, ability.trigger) else None


@RULE.handles(AnswerAttack)
def _answer(play: Play, task: AnswerAttack) -> None:
    if ability := _ability_of(play, task):
        use_ability(play, task.model, ability, [task.attacker] if pick_of(ability) else [], None)


@RULE.hooks(SETTLE)
def _withdraw_stale_questions(play: Play) -> None:
    play.drop_prompts(lambda prompt: isinstance(prompt.accept, AnswerAttack) and not _ability_of(play, prompt.accept))
