"""The strike from below: a small model darts under a much larger one, and comes out on the far side."""

from collections.abc import Iterator

from refrega.geometry.plane import Point, heading
from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError
from refrega.model.fighting import Bonus, Weapon
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId, Name
from refrega.model.waiting import Choice, Task
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import centre_of, enemies_touching, in_contact, sizes_above
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_harm, cannot_move
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import opposing, roll_check, stat
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import IS_DOWN, running_combat, turn_reasons
from refrega.rules.fight.modifiers import NO_WEAPON, NOT_TOUCHING, Strike, blows_at, distinct
from refrega.rules.fight.reactions import make_strike
from refrega.rules.fight.resolving import Manner
from refrega.rules.movement.forced import set_down
from refrega.rules.sight.reveal import reveal_model
from refrega.rules.spots.standing import can_stand, is_walled_off

RULE = Rule()

_SECTION = "strike-from-below"
TOO_SMALL = Phrase("too_small", N_("{by:model} is not large enough to get under"), rule=_SECTION)
TOO_SLOW = Phrase("too_slow", N_("{by:model} is ahead in the order"), rule=_SECTION)
NO_ROOM = Phrase("base.beyond", N_("There is no room on the far side of {by:model}"), rule=_SECTION)
WHICH_CHECK = Phrase("strike_below", N_("{by:model} wants to get under {target:model}. How hard is it?"), rule=_SECTION)
NO_CHECK = Phrase("no_check", N_("No check"))
AGAINST = Phrase("difficulty", N_("Difficulty {difficulty}"))
GETS_UNDER = Phrase("strikes_below", N_("{by:model} strikes {target:model} from below"), rule=_SECTION)
KEPT_OUT = Phrase("kept_out", N_("{by:model} fails to get under {target:model}"), rule=_SECTION)

# The difficulties that the GM is offered, as opposing values.
_STEPS = (0, 2, 4, 6)


@record
class StrikeBelow(ModelCommand, tag="strike_below"):
    """Attacks a much larger model from beneath, after an Agility check. Without a `difficulty`, the GM is asked.

    Without a `weapon`, it strikes with its first that is not ranged.
    """

    target: ModelId
    weapon: Name | None = None
    difficulty: Bonus | None = None


@record
class DartUnder(Task, tag="dart_under"):
    model: ModelId
    target: ModelId
    weapon: Weapon
    difficulty: Bonus | None = None


@RULE.handles(StrikeBelow)
def _strike_below(play: Play, command: StrikeBelow) -> None:
    if command.difficulty is not None and not play.actor.is_gm:
        raise ForbiddenError(N_("difficulty: only the GM sets it."))
    model, target = play.model(command.model), play.model(command.target)
    play.refuse(*turn_reasons(play.encounter, model), budget.action_refusal(play.encounter, model, "attack"))
    play.refuse(cannot_move(play.encounter, model), cannot_harm(play.encounter, model, target))
    play.refuse(*_obstacles(play.known, running_combat(play).order, model, target))
    weapons = (blow.weapon for blow in blows_at(play.encounter, model, target))
    weapon = next((weapon for weapon in weapons if command.weapon in (None, weapon.label)), None)
    if weapon is None:
        raise Impossible(NO_WEAPON(by=model.id))

    def attempt(difficulty: int | None) -> DartUnder:
        return DartUnder(model=model.id, target=target.id, weapon=weapon, difficulty=difficulty)

    if command.difficulty is not None:
        play.then(attempt(command.difficulty))
        return
    difficulties = [opposing(play.encounter, step) for step in _STEPS]
    choices = [Choice(id=str(value), label=AGAINST(difficulty=value), task=attempt(value)) for value in difficulties]
    choices.append(Choice(id="none", label=NO_CHECK(), task=attempt(None)))
    question = WHICH_CHECK(by=model.id, target=target.id)
    play.ask(question, accept=choices[0].task, choices=tuple(choices), gm_only=True, asked=play.actor.seat, rolls=True)


def _obstacles(encounter: Encounter, order: tuple[str, ...], model: Model, target: Model) -> Iterator[Remark]:
    if target.defeated:
        yield IS_DOWN(by=target.id)
    if sizes_above(target, model) < encounter.rules.below_sizes:
        yield TOO_SMALL(by=target.id)
    if encounter.rules.below_needs_initiative and model.id in order and target.id in order[: order.index(model.id)]:
        yield TOO_SLOW(by=target.id)
    if not in_contact(encounter, model, target):
        yield NOT_TOUCHING(by=target.id)
    elif not _has_room(encounter, model, target):
        yield NO_ROOM(by=target.id)


def _far_side(encounter: Encounter, model: Model, target: Model) -> Point:
    (x, y), (pivot_x, pivot_y) = centre_of(encounter, model), centre_of(encounter, target)
    return model.at[0] + 2 * (pivot_x - x), model.at[1] + 2 * (pivot_y - y)


def _has_room(encounter: Encounter, model: Model, target: Model) -> bool:
    at = _far_side(encounter, model, target)
    return can_stand(encounter, model, at) and not is_walled_off(encounter, model, centre_of(encounter, model), at)


@RULE.handles(DartUnder)
def _dart_under(play: Play, task: DartUnder) -> None:
    encounter, model, target = play.encounter, play.model(task.model), play.model(task.target)
    if model.defeated:
        return
    # Something unseen may stand there, or the GM may have changed the board while the question was open.
    if not (play.overriding or (in_contact(encounter, model, target) and _has_room(encounter, model, target))):
        play.tell(NO_ROOM(by=target.id))
        play.stopped = True
        return
    budget.pay_action(play, model.id, "attack")
    reveal_model(play, model.id, to=target.side)
    if task.difficulty is not None and not roll_check(play, model.id, stat(model, "agility"), task.difficulty).passed:
        play.tell(KEPT_OUT(by=model.id, target=target.id))
        return
    at = _far_side(encounter, model, target)
    play.update(model.id, facing=heading(at, model.at))
    set_down(play, model.id, at, spared=[target.id])
    model = play.model(model.id)
    play.tell(GETS_UNDER(by=model.id, target=target.id))
    strike = Strike(model, target, task.weapon.kind, task.weapon)
    make_strike(play, strike, [], Manner(unshielded=True))


@RULE.hooks(OFFERS)
def _offer_strike(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    for enemy in enemies_touching(encounter, model) if encounter.combat and encounter.rules.zones else ():
        if sizes_above(enemy, model) < encounter.rules.below_sizes:
            continue
        blows = distinct(blows_at(encounter, model, enemy))
        for blow in blows:
            command = StrikeBelow(model=model.id, target=enemy.id, weapon=blow.weapon.label)
            detail = f"{enemy.label} ({blow.weapon.label})" if len(blows) > 1 else enemy.label
            yield Offer(
                command,
                N_("Strike from below"),
                icon="sword",
                group=Group.ATTACKING,
                detail=detail,
                minor=blow is not blows[0],
            )
