"""The attack that a model makes on its own turn."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal, TypedDict

from refrega.model.declarations import Between
from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError
from refrega.model.fighting import AttackKind, Bonus, Points, Weapon
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import AT_THE_TABLE, ModelCommand, Query, Role
from refrega.model.ruling import AimView
from refrega.model.values import ModelId, Name
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.board.bases import base_of, gap
from refrega.rules.board.sides import enemies_of
from refrega.rules.budgets import budget
from refrega.rules.consequences.resources import LACKS, has_resource
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.roster import NOT_MOUNTED
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import IS_DOWN, turn_reasons
from refrega.rules.fight.modifiers import (
    ATTACK_MODIFIERS,
    NO_WEAPON,
    Modifier,
    Strike,
    improvised,
    modifiers_of,
    range_reasons,
    strike_reasons,
    weapons_of,
)
from refrega.rules.fight.reactions import make_strike
from refrega.rules.fight.resolving import Manner
from refrega.rules.sight.reveal import reveal_model

RULE = Rule()

NOT_ITSELF = Phrase("no_target", N_("A model cannot attack itself"), rule="attacks")
ATTACKS = Phrase("attack", N_("{by:model} attacks {target:model}"), rule="attacks", told=Told.ANY_WITNESS)
ATTACKS_WITH = Phrase("attack.weapon", N_("{by:model} attacks {target:model} ({weapon})"), rule="attacks")
GM_BONUS = Phrase("bonus", N_("The GM adds {bonus} to the roll"), rule="tests")

# How many of the nearest enemies are listed as targets. Any other can still be picked on the board.
MAX_TARGETS = 24


@record
class Attack(ModelCommand, tag="attack"):
    """Attacks with the named `weapon`, or else with one of that `kind` that can reach.

    `mount` strikes a rider's mount. `damage` is a total of real dice. The GM alone may add a `bonus`, give an `edge`
    (1 for advantage, -1 for disadvantage) or set the `outcome`.
    """

    target: ModelId
    kind: AttackKind | None = None
    weapon: Name | None = None
    mount: bool = False
    damage: Points | None = None
    bonus: Bonus = 0
    edge: Annotated[int, Between(-1, 1)] = 0
    outcome: Literal["hit", "miss"] | None = None


@record
class Targets(Query, tag="targets"):
    """For each weapon of one of the asker's models, the nearest enemies and why each cannot be struck from here."""

    roles: ClassVar[frozenset[Role]] = AT_THE_TABLE
    model: ModelId


@RULE.handles(Attack)
def _attack(play: Play, command: Attack) -> None:
    _check_rights(play, command)
    attacker, target, encounter = play.model(command.model), play.model(command.target), play.encounter
    if attacker is target:
        raise Impossible(NOT_ITSELF())
    if command.mount and target.mount is None:
        raise Impossible(NOT_MOUNTED(by=target.id))
    strike = _chosen_strike(play, attacker, target, command)
    modifiers = modifiers_of(play.ruleset, encounter, strike)
    if play.previewing:
        play.details["aim"] = _aim_of(encounter, strike)
    play.refuse(*turn_reasons(encounter, attacker), IS_DOWN(by=target.id) if target.defeated else None)
    play.refuse(*range_reasons(encounter, strike), *(modifier.remark for modifier in modifiers if modifier.refuses))
    budget.take_action(play, attacker.id, "attack")
    reveal_model(play, attacker.id, to=target.side)
    announce_attack(play, attacker.id, target.id, strike.weapon.name)
    if command.bonus:
        play.tell(GM_BONUS(bonus=command.bonus))
    typed = None if command.damage is None else play.typed_roll(strike.weapon.damage, command.damage, "damage")
    manner = Manner(
        at_mount=command.mount, bonus=command.bonus, edge=command.edge, outcome=command.outcome, damage=typed
    )
    make_strike(play, strike, modifiers, manner)


def announce_attack(play: Play, model_id: str, target_id: str, weapon: str, *, goes_on: bool = False) -> None:
    line = (
        ATTACKS_WITH(by=model_id, target=target_id, weapon=weapon) if weapon else ATTACKS(by=model_id, target=target_id)
    )
    play.emit(Attempted(model=model_id, kind="attack", heading=line, target=target_id, name=weapon, goes_on=goes_on))


def _aim_of(encounter: Encounter, strike: Strike) -> AimView:
    base, reach = base_of(encounter, strike.attacker), strike.weapon.range if strike.kind == "ranged" else None
    radius = None if reach is None else base.radius + reach
    return {"range": radius, "centre": base.centre, "most": 1, "area": [], "caught": [], "lands_at": None}


def _check_rights(play: Play, command: Attack) -> None:
    if play.actor.is_gm:
        return
    if command.bonus or command.edge or command.outcome:
        raise ForbiddenError(N_("Only the GM can change the odds or the outcome of an attack."))
    if command.damage is not None and not play.encounter.rules.players_type_rolls:
        raise ForbiddenError(N_("damage: at this table only the GM types in real dice."))


def _chosen_strike(play: Play, attacker: Model, target: Model, command: Attack) -> Strike:
    weapons = [
        weapon
        for weapon in weapons_of(play.encounter, attacker)
        if command.kind in (None, weapon.kind) and command.weapon in (None, weapon.name, weapon.label)
    ]
    if not weapons:
        play.refuse(NO_WEAPON(by=attacker.id))
        weapons = [improvised(play.encounter, command.kind or "melee")]
    strikes = [Strike(attacker, target, weapon.kind, weapon) for weapon in weapons]
    return next((strike for strike in strikes if not strike_reasons(play.ruleset, play.encounter, strike)), strikes[0])


def _nearest_enemies(encounter: Encounter, model: Model) -> list[Model]:
    return sorted(enemies_of(encounter, model), key=lambda enemy: gap(encounter, model, enemy))[:MAX_TARGETS]


class TargetView(TypedDict):
    id: str
    reasons: Sequence[Remark]


class WeaponTargets(TypedDict):
    weapon: Weapon
    targets: list[TargetView]


@RULE.handles(Targets)
def _targets(inquiry: Inquiry, query: Targets) -> list[WeaponTargets]:
    known = inquiry.known
    if not known.obeys(query.model, inquiry.actor):
        return []
    model = known.models[query.model]
    enemies = _nearest_enemies(known, model)

    def targets_of(weapon: Weapon) -> list[TargetView]:
        strikes = [Strike(model, enemy, weapon.kind, weapon) for enemy in enemies]
        return [
            {"id": strike.target.id, "reasons": strike_reasons(inquiry.ruleset, known, strike)} for strike in strikes
        ]

    return [{"weapon": weapon, "targets": targets_of(weapon)} for weapon in weapons_of(known, model)]


@RULE.hooks(ATTACK_MODIFIERS)
def _ammunition(_: Encounter, strike: Strike) -> Iterator[Modifier]:
    name = strike.weapon.ammunition
    if name and not has_resource(strike.attacker, name, 1):
        yield Modifier(LACKS(by=strike.attacker.id, amount=1, name=name), refuses=True)


@RULE.hooks(OFFERS)
def _offer_attack(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    """Aimed at the nearest enemy that can be struck, so that it is grey only when none can."""
    encounter = inquiry.known
    enemies, weapons = _nearest_enemies(encounter, model), weapons_of(encounter, model)
    strikes = (Strike(model, enemy, weapon.kind, weapon) for enemy in enemies for weapon in weapons)
    if enemies:
        target = next(
            (strike.target for strike in strikes if not strike_reasons(inquiry.ruleset, encounter, strike)), enemies[0]
        )
        yield Offer(Attack(model=model.id, target=target.id), N_("Attack"), icon="sword", group=Group.ATTACKING)
