"""How things stand for the model whose turn it is. A worth is the damage a round that a side loses or keeps."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from refrega.computer.plan import Plan
from refrega.computer.sheets import as_its_side_guesses, hp_of, mean_of, might_of, temperament_of
from refrega.computer.ways import Ways
from refrega.geometry.arrays import Floats
from refrega.geometry.bases import Base
from refrega.geometry.plane import Point, heading, turn_between
from refrega.lazy import cached_property
from refrega.model.encounter import Encounter
from refrega.model.fighting import Temperament
from refrega.model.model import Model
from refrega.model.pace import PaceName
from refrega.model.records import Json, replace
from refrega.model.requests import GM, Actor, Command
from refrega.model.ruling import Ruling
from refrega.model.words import Phrase
from refrega.rules.actions.pace import pace_refusals
from refrega.rules.board.bases import base_of, centre_of, gap, in_contact
from refrega.rules.board.heights import headroom
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import are_enemies
from refrega.rules.board.walls import clear_line, walls_of
from refrega.rules.budgets import budget, pace
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.conditions.refusals import cannot_act
from refrega.rules.movement.face_and_place import Face
from refrega.rules.order.passing import EndTurn
from refrega.rules.paths.course import Verdict
from refrega.rules.paths.zones import reach_of
from refrega.rules.referee import Referee
from refrega.rules.terrain.cover import cover_from

# Only so many of the nearest enemies, and of the nearest friends, are thought about.
MOST_OTHERS = 8

# How much the harm that a model may come to weighs against the harm that it does.
CAUTION: Mapping[Temperament, float] = {"bold": 0.0, "cautious": 0.6, "guard": 0.6, "skirmisher": 1.0, "coward": 2.0}
# An enemy that is in a melee already, or that has somebody else in reach, goes for the model only so often.
_BUSY, _SPOILT_FOR_CHOICE = 0.15, 0.5
# What a check on the way costs, in hit points, beside the damage that it may do.
_CHECK_HP = 1.0
# A facing may snap to a hex's side, which is up to 30 degrees off.
_NEAR_ENOUGH_DEG = 35


class Menace(NamedTuple):
    """An enemy that deals `damage` on its next turn to a model within `reach` of its base."""

    enemy: Model
    base: Base
    reach: float
    damage: float
    is_busy: bool


class Situation:
    """`board` is the encounter as the model's side knows it, with guesses for the sheets that the side may not read."""

    def __init__(self, referee: Referee, known: Encounter, model_id: str, actor: Actor) -> None:
        self.referee, self.known, self.actor, self.model = referee, known, actor, known.models[model_id]
        board = self.board = as_its_side_guesses(known, self.model)
        self.base, self.square = base_of(board, self.model), board.map.square
        others = [other for other in board.models.values() if other.id != model_id and not other.defeated]
        self.gaps = {other.id: gap(board, self.model, other) for other in others}
        others.sort(key=lambda other: self.gaps[other.id])
        self.enemies = [one for one in others if are_enemies(self.model, one) and not one.is_down][:MOST_OTHERS]
        self.friends = [other for other in others if other.side == self.model.side][:MOST_OTHERS]
        self.might = might_of(board, self.model)
        self.temperament = temperament_of(board, self.model)
        self.caution = CAUTION[self.temperament]
        self.round = board.combat.round if board.combat else 0

    @cached_property
    def ways(self) -> Ways:
        return Ways(self.board, self.model, self.actor)

    def plan(self, reason: Phrase, *commands: Command, **params: Json) -> Plan:
        return Plan(commands, reason(by=self.model.id, **params), self.actor)

    def is_guessed(self, other: Model) -> bool:
        return other is not self.known.models[other.id]

    @cached_property
    def touching(self) -> list[Model]:
        near = (enemy for enemy in self.enemies if self.gaps[enemy.id] <= tolerance(self.board))
        return [enemy for enemy in near if in_contact(self.board, self.model, enemy)]

    def covers(self, at: Point, enemy: Model) -> bool:
        """Whether the model would have cover from that enemy there, or be out of its sight."""
        origin = base_of(self.board, enemy)
        is_hidden = not clear_line(self.board, origin.centre, centre_of(self.board, self.model, at))
        return is_hidden or cover_from(self.board, origin, replace(self.model, at=at)) is not None

    def board_with(self, model: Model) -> Encounter:
        return self.board if model is self.model else self.board.with_models(model)

    def preview(self, command: Command, board: Encounter | None = None) -> Ruling:
        """The board holds no secrets, so the GM's word on it is the side's own."""
        return self.referee.preview(board or self.board, command, GM)

    def allows(self, command: Command) -> bool:
        return self.preview(command).legal

    def worth_of(self, damage: float, model: Model) -> float:
        """What that much damage takes from a model's side. So the weak and the dangerous are struck first."""
        return might_of(self.board, model).best * min(damage / hp_of(model), 1.0)

    def toll(self, verdict: Verdict) -> float:
        """What the blows and the checks on a path are likely to take from the model's side."""
        blows = sum(might_of(self.board, self.board.models[one.enemy]).blows for one in verdict.provocations)
        checks = sum(_CHECK_HP + mean_of(check.demand.hazard.damage) / 2 for check in verdict.checks)
        return self.worth_of(blows + checks, self.model)

    @cached_property
    def menaces(self) -> list[Menace]:
        return [menace for enemy in self.enemies if (menace := self._menace(enemy))]

    def _menace(self, enemy: Model) -> Menace | None:
        board, arm = self.board, reach_of(self.board, enemy)
        is_out_of_reach = headroom(board, enemy, self.model) > arm + tolerance(board) and not enemy.carrier.fly
        if is_out_of_reach or cannot_act(board, enemy):
            return None
        fresh = budget.refill(enemy)
        fresh = pace.at_pace(board.rules, fresh, name) if (name := fastest_pace(board, fresh)) else fresh
        stride = budget.allowance(board, budget_in_use(board.rules).after_action(board, fresh, "attack", False)).left
        base, share = base_of(board, enemy), 1.0
        nearest = min((base.gap(base_of(board, one)) for one in self.friends if not one.is_down), default=np.inf)
        if nearest <= stride + arm:
            share = _BUSY if nearest <= tolerance(board) else _SPOILT_FOR_CHOICE
        return Menace(
            enemy, base, stride + arm + tolerance(board), share * might_of(board, enemy).blows, share == _BUSY
        )

    def gaps_at(self, centres: Floats, other: Base) -> Floats:
        """The gap to that base, with the model's centre on each point."""
        return other.separations(centres, self.base.skew) - other.radius - self.base.radius

    def exposure(self, centres: Floats) -> Floats:
        """What the enemy's next blows are likely to take from its side, with the model's centre on each point."""
        damage = np.zeros(len(centres))
        for menace in self.menaces:
            damage += menace.damage * (self.gaps_at(centres, menace.base) <= menace.reach)
        return np.asarray(self.might.best * np.minimum(damage / hp_of(self.model), 1.0))

    def menacing(self, at: Point) -> list[Menace]:
        base = base_of(self.board, self.model, at)
        return [menace for menace in self.menaces if menace.base.gap(base) <= menace.reach]

    def is_walled_off(self, other: Model) -> bool:
        return walls_of(self.board).crosses(self.base.centre, centre_of(self.board, other))

    def exposure_at(self, at: Point) -> float:
        return self.worth_of(sum(menace.damage for menace in self.menacing(at)), self.model)

    def eluded(self, at: Point) -> Model | None:
        """The nearest enemy, if the model is beyond the reach of all there."""
        return self.menaces[0].enemy if self.menaces and not self.menacing(at) else None

    def facing_from(self, at: Point) -> float | None:
        """Towards the most dangerous enemy that it touches, or else the nearest. None where facing means nothing."""
        rules = self.board.rules
        if not self.enemies or not (rules.zones or rules.tests == "opposed" or rules.vision_deg < 360):
            return None
        base, slack = base_of(self.board, self.model, at), tolerance(self.board)

        def urgency(enemy: Model) -> tuple[float, float]:
            return max(base.gap(base_of(self.board, enemy)), slack), -might_of(self.board, enemy).blows

        return round(heading(base.centre, centre_of(self.board, min(self.enemies, key=urgency)))) % 360

    def ending(self) -> tuple[Command, ...]:
        """Turns to the enemy if it looks elsewhere, and ends the turn."""
        facing, end = self.facing_from(self.model.at), EndTurn(model=self.model.id)
        if facing is None or turn_between(facing, self.model.facing) <= _NEAR_ENOUGH_DEG:
            return (end,)
        face = Face(model=self.model.id, facing=facing)
        return (face, end) if self.allows(face) else (end,)


def fastest_pace(encounter: Encounter, model: Model) -> PaceName | None:
    """The fastest that it can still pick and that asks for no roll, if that is faster than its own."""
    rules = encounter.rules
    if not isinstance(budget_in_use(rules), pace.PaceAndBurden) or model.spent.has_moved:
        return None
    rows = {name: pace.row_of(rules, name) for name in pace.PACE_NAMES if not pace_refusals(encounter, model, name)}
    own = pace.row_of(rules, model.spent.pace or pace.USUAL_PACE).factor
    faster = [name for name, row in rows.items() if row.factor > own and not row.offers_roll]
    return max(faster, key=lambda name: rows[name].factor, default=None)
