"""What dragging a model onto an enemy means: it goes there, and makes its attacks."""

from collections.abc import Iterator

from refrega.geometry.plane import Path, distance
from refrega.model.abilities import Ability, AbilityCost
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import GM, ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Told
from refrega.rules.abilities.using import Use
from refrega.rules.board.bases import centre_of, gap, in_contact, width_of
from refrega.rules.board.heights import headroom
from refrega.rules.board.scale import tolerance
from refrega.rules.budgets import budget
from refrega.rules.consequences.saves import OWN_DICE
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.proxy import acting_for, broken_rules, commander_of, off_the_ruling
from refrega.rules.core.ruleset import Rule, Ruleset
from refrega.rules.core.turns import wait_out_pause
from refrega.rules.fight.attacks import NOT_ITSELF, Attack
from refrega.rules.fight.modifiers import Strike, strike_reasons, weapons_of
from refrega.rules.flying.altitude import swoop
from refrega.rules.movement.moves import Charge, Move, charge
from refrega.rules.movement.plotting import Aim, plot
from refrega.rules.paths.judge import judge
from refrega.rules.paths.zones import zones_apply
from refrega.rules.referee import Referee
from refrega.rules.sight.knowledge import known_to
from refrega.rules.spots.search import spots_beside

RULE = Rule()

NO_ROOM = Phrase("no_route.beside", N_("There is no room beside {by:model}"), rule="go-and-attack")
OUT_OF_REACH = Phrase("out_of_range.altitude", N_("{by:model} is too far above or below"), rule="go-and-attack")
THEN = Phrase("then_attacks", N_("Attacks on arrival"), rule="go-and-attack", told=Told.SIDE)
ONLY_GOES = Phrase("no_attack", N_("{by:model} cannot attack from there"), rule="go-and-attack", told=Told.SIDE)
MAY_TRAMPLE = Phrase(
    "may_trample", N_("{by:model} then chooses to strike or to trample"), rule="trample", told=Told.SIDE
)

# Routes are searched to no more of the spots round a target than this.
MOST_SPOTS = 12
# In squares. On the open table the spots are only samples, so none is quite straight ahead.
_NEARLY = 0.1


@record
class GoAndAttack(Charge, tag="go_and_attack"):
    """Goes into contact with the first of `targets`, and attacks it until it is down or no attack is left.

    With Zones of Control the way is a `charge`, and else a move. A model that is there already only attacks, and so
    does one that can only shoot. One that cannot attack when it arrives has still moved. A rider who could trample
    only charges, and is left the choice. A flyer first dives, or rises, to the nearest altitude of contact.
    With `real_dice`, the GM is asked what the dice show for a model of theirs.
    """

    real_dice: bool = False


@record
class PressAttack(Task, tag="press_attack"):
    """The attacks that are still to come. `forced` were overridden, and `shoots` needs no contact."""

    model: ModelId
    target: ModelId
    attacks: int
    shoots: bool = False
    forced: bool = False
    asked: bool = False
    real_dice: bool = False


@RULE.handles(GoAndAttack)
def _go_and_attack(play: Play, command: GoAndAttack) -> None:
    known = play.known
    model, target = known.models[command.model], known.models[command.targets[0]]
    if model is target:
        raise Impossible(NOT_ITSELF())
    if (altitude := _altitude_to_strike(play.ruleset, known, model, target)) is None:
        _close_in(play, command)
    elif swoop(play, model.id, altitude, onto=target.id):
        rise = play.cost
        level = replace(model, altitude=altitude, spent=play.model(model.id).spent)
        with acting_for(play, play.actor, known.with_models(level)):
            play.cost = 0.0
            _close_in(play, command)
        play.cost += rise
    else:
        play.then(PressAttack(model=model.id, target=target.id, attacks=max(1, budget.attacks_left(known, model))))


def _altitude_to_strike(ruleset: Ruleset, encounter: Encounter, model: Model, target: Model) -> float | None:
    """None if it stays at its own. It would rather shoot than climb, but dives if it has a blow to strike."""
    if not model.carrier.fly or headroom(encounter, model, target) <= tolerance(encounter):
        return None
    dives, square = model.altitude > target.altitude, encounter.map.square
    has_blow = any(weapon.kind != "ranged" for weapon in weapons_of(encounter, model))
    if not (dives and has_blow) and any(_strikes(ruleset, encounter, model, target)):
        return None
    return target.altitude + (square if dives else -square)


def _close_in(play: Play, command: GoAndAttack) -> None:
    known = play.known
    model, target = known.models[command.model], known.models[command.targets[0]]
    has_way = bool(command.path or command.via or command.targets[1:])
    stays = not has_way and (in_contact(known, model, target) or _shoots_instead(play.ruleset, known, model, target))
    if not stays:
        _go(play, command, model, target)
        # An attack would spend the action that a trample needs.
        if zones_apply(known) and model.mount and not target.mount:
            play.note(MAY_TRAMPLE(by=model.id))
            return
    if stays or play.previewing:
        _foresee(play, model, target, stays=stays)
    attacks = max(1, budget.attacks_left(known, model) + (zones_apply(known) and known.rules.charge_blow and not stays))
    task = PressAttack(model=model.id, target=target.id, attacks=attacks, shoots=stays, forced=bool(play.reasons))
    play.then(replace(task, real_dice=command.real_dice and play.actor.is_gm))


def _shoots_instead(ruleset: Ruleset, encounter: Encounter, model: Model, target: Model) -> bool:
    """Whether it has a shot from here, and either nothing else to attack with or nowhere to stand."""
    weapons = weapons_of(encounter, model)
    if any(weapon.kind != "ranged" for weapon in weapons) and spots_beside(encounter, model, target):
        return False
    return any(_strikes(ruleset, encounter, model, target))


def _go(play: Play, command: GoAndAttack, model: Model, target: Model) -> None:
    if zones_apply(play.known):
        charge(play, command)
    elif command.path:
        play.carry_out(Move(model=model.id, path=command.path, reckless=command.reckless))
    else:
        to = _best_way(play.known, command, model, target)[-1]
        play.carry_out(Move(model=model.id, to=to, via=command.via, reckless=command.reckless))


def _best_way(encounter: Encounter, command: GoAndAttack, model: Model, target: Model) -> Path:
    """A legal way before any other, then a safe one, then the one that ends `near`, and then the cheapest."""
    goal = command.near or centre_of(encounter, model, command.via[-1] if command.via else None)
    spots = sorted(
        spots_beside(encounter, model, target), key=lambda at: distance(centre_of(encounter, model, at), goal)
    )
    if not spots:
        is_level = headroom(encounter, model, target) <= tolerance(encounter)
        raise Impossible((NO_ROOM if is_level else OUT_OF_REACH)(by=target.id))
    # No way is cheaper than the gap, and none to another spot is cheaper by more than the way round the target.
    cheapest = gap(encounter, model, target) + _NEARLY * encounter.map.square
    hopeless = budget.allowance(encounter, model).left + 2 * (width_of(encounter, model) + width_of(encounter, target))
    ranked = []
    for place, spot in enumerate(spots[:MOST_SPOTS]):
        course, failure = plot(encounter, model, Aim(to=spot, via=command.via, reckless=command.reckless))
        verdict = judge(encounter, course)
        dangers = len(verdict.provocations) + len(verdict.checks)
        price = place if command.near and verdict.legal else round(verdict.cost, 3)
        ranked.append((failure is not None, not verdict.legal, dangers, price, place, course.path))
        is_best = verdict.legal and not dangers and (command.near or verdict.cost <= cheapest)
        if failure is None and (is_best or verdict.cost > hopeless):
            break
    return min(ranked)[-1]


def _foresee(play: Play, model: Model, target: Model, *, stays: bool) -> None:
    """Puts the first attack's odds in the ruling. What forbids it refuses the command only if there is no move."""
    if play.reasons:
        return
    paid = replace(play.model(model.id), at=play.path[-1] if play.path else model.at)
    there = play.known.with_models(paid)
    attack = _next_attack(play.ruleset, there, paid, target)
    ruling = Referee(play.ruleset).preview(there, attack, play.actor)
    if stays:
        play.refuse(*ruling.reasons)
    elif ruling.legal:
        play.note(THEN(by=model.id))
    else:
        play.note(ONLY_GOES(by=model.id), ruling.reasons[0])
    if ruling.legal:
        play.note(*ruling.notes)
        play.details["odds"] = ruling.details.get("odds", [])


def _strikes(ruleset: Ruleset, encounter: Encounter, model: Model, target: Model) -> Iterator[Strike]:
    """Those that it can make from where it stands, with blows before shots."""
    for weapon in sorted(weapons_of(encounter, model), key=lambda weapon: weapon.kind == "ranged"):
        if not strike_reasons(ruleset, encounter, strike := Strike(model, target, weapon.kind, weapon)):
            yield strike


def _next_attack(ruleset: Ruleset, encounter: Encounter, model: Model, target: Model) -> ModelCommand:
    """A multiattack if it can make one, and of several the one with the fewest shots. Else one weapon's attack."""
    shot_with = {weapon.label.casefold() for weapon in model.weapons if weapon.kind == "ranged"}

    def shots(ability: Ability) -> int:
        return sum(part.count for part in ability.multiattack if part.name.casefold() in shot_with)

    usual = [one for one in model.abilities if one.multiattack and one.cost == AbilityCost()]
    for ability in sorted(usual, key=shots):
        use = Use(model=model.id, ability=ability.name, targets=(target.id,))
        if broken_rules(ruleset, encounter, use, GM) == []:
            return use
    strike = next(_strikes(ruleset, encounter, model, target), None)
    return Attack(model=model.id, target=target.id, kind=strike.kind if strike else None)


@RULE.handles(PressAttack)
def _press_attack(play: Play, task: PressAttack) -> None:
    encounter = play.encounter
    actor = commander_of(encounter, task.model)
    model, target = encounter.models.get(task.model), encounter.models.get(task.target)
    if not (model and target) or model.defeated or target.defeated:
        return
    if not (task.shoots or in_contact(encounter, model, target)):
        return
    if encounter.combat and not task.forced and wait_out_pause(play, task):
        return
    attack = _next_attack(play.ruleset, encounter, model, target)
    broken = broken_rules(play.ruleset, encounter, attack, actor)
    if broken is None or (broken and not task.forced):
        return
    rules = encounter.rules
    types_rolls = task.real_dice if actor.is_gm else rules.players_type_rolls
    if types_rolls and not (task.asked or rules.movement_only):
        roll = replace(task, asked=True)
        play.ask(OWN_DICE(by=model.id), model=model.id, accept=roll, decline=roll, rolls=True)
        return
    with acting_for(play, play.actor, known_to(encounter, actor)), off_the_ruling(play):
        play.carry_out(attack)
    # The attacks stop at a target that is dying. To finish it off takes a command of its own.
    if task.attacks > 1 and isinstance(attack, Attack) and play.model(target.id).hp != 0:
        play.then(replace(task, attacks=task.attacks - 1, asked=False))
