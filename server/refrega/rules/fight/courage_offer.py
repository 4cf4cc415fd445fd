"""Once two in a melee have both struck and both stand, the GM is offered a Courage test. Play does not wait for it."""

from refrega.model.encounter import Encounter
from refrega.model.order import excluding
from refrega.model.records import record, replace
from refrega.model.values import ModelId
from refrega.model.waiting import Choice, Prompt, Task
from refrega.model.words import N_, Phrase
from refrega.rules.core.events import CombatEnded
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import change_combat
from refrega.rules.fight.courage import Courage, CourageTested
from refrega.rules.fight.resolving import Attacked

RULE = Rule()

WHOSE = Phrase("courage_offer", N_("{by:model} and {target:model} have both struck. Test Courage?"), rule="courage")
TEST = Phrase("courage_offer.test", N_("Test {by:model}"), rule="courage")


@record
class OfferCourage(Task, tag="offer_courage"):
    model: ModelId
    enemy: ModelId


@record
class TakeCourageTest(Task, tag="take_courage_test"):
    """At the default difficulty. To set another, the GM sends `courage` instead."""

    model: ModelId
    enemy: ModelId


@RULE.on(Attacked)
def _note_the_blow(play: Play, event: Attacked) -> None:
    encounter, combat = play.encounter, play.encounter.combat
    model, enemy = encounter.figure_of(event.model), encounter.figure_of(event.target)
    if combat is None or not _are_engaged(encounter, model, enemy):
        return
    play.drop_prompts(lambda prompt: any({test.model, test.enemy} == {model, enemy} for test in tests_in(prompt)))
    if model in (struck_by_enemy := combat.struck.get(enemy, ())):
        change_combat(play, struck={**combat.struck, enemy: excluding(struck_by_enemy, [model])})
        play.then(OfferCourage(model=enemy, enemy=model))
    else:
        change_combat(play, struck={**combat.struck, model: (*excluding(combat.struck.get(model, ()), [enemy]), enemy)})


@RULE.handles(OfferCourage)
def _offer(play: Play, task: OfferCourage) -> None:
    pairs = ((task.model, task.enemy), (task.enemy, task.model))
    choices = tuple(
        Choice(id=one, label=TEST(by=one), task=TakeCourageTest(model=one, enemy=other)) for one, other in pairs
    )
    if _are_engaged(play.encounter, task.model, task.enemy):
        question = WHOSE(by=task.model, target=task.enemy)
        play.ask(question, model=task.model, choices=choices, blocking=False, gm_only=True, rolls=True)


@RULE.handles(TakeCourageTest)
def _take_the_test(play: Play, task: TakeCourageTest) -> None:
    play.carry_out(Courage(model=task.model))


@RULE.on(CourageTested)
def _offer_only_the_other(play: Play, event: CourageTested) -> None:
    for prompt in play.encounter.prompts:
        if any(test.model == event.model for test in tests_in(prompt)):
            left = replace(prompt, choices=tuple(choice for choice in prompt.choices if choice.id != event.model))
            others = tuple(other for other in play.encounter.prompts if other is not prompt)
            play.change(prompts=(*others, left) if left.choices else others)


@RULE.on(CombatEnded)
def _withdraw_all(play: Play, _: CombatEnded) -> None:
    play.drop_prompts(lambda prompt: bool(tests_in(prompt)))


@RULE.hooks(SETTLE)
def _forget_ended_melees(play: Play) -> None:
    encounter, combat = play.encounter, play.encounter.combat
    play.drop_prompts(
        lambda prompt: any(not _are_engaged(encounter, test.model, test.enemy) for test in tests_in(prompt))
    )
    if combat and combat.struck:
        struck = {
            model: still
            for model, enemies in combat.struck.items()
            if (still := tuple(enemy for enemy in enemies if _are_engaged(encounter, model, enemy)))
        }
        if struck != combat.struck:
            change_combat(play, struck=struck)


def tests_in(prompt: Prompt) -> list[TakeCourageTest]:
    return [choice.task for choice in prompt.choices if isinstance(choice.task, TakeCourageTest)]


def _are_engaged(encounter: Encounter, model_id: str, enemy_id: str) -> bool:
    model, enemy = encounter.models.get(model_id), encounter.models.get(enemy_id)
    return bool(model and enemy and enemy_id in model.engaged_with and not (model.defeated or enemy.defeated))
