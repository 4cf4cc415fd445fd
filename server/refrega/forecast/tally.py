"""What a number of fights add up to."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import fmean, median
from typing import NamedTuple, TypedDict

from refrega.computer.selfplay import sides_standing
from refrega.forecast.fights import Result
from refrega.geometry.plane import Point
from refrega.lazy import cached_property
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.model import NEUTRAL, Model
from refrega.model.words import N_, Phrase, Remark

MOST_FIGHTS = 10_000
USUAL_FIGHTS = 200
# 95% of a normal distribution lies within this many standard deviations of its mean.
_Z = 1.96

ONLY_TEXT = Phrase("forecast.text", N_("{by:model} never uses what is only text: {names}"))
NO_HEALTH = Phrase("forecast.health", N_("{by:model} has no hit points, so no blow can bring it down"))
LEFT_OUT = Phrase("forecast.left_out", N_("Not in the turn order, and so not counted: {ids:models}"))
UNFINISHED = Phrase(
    "forecast.unfinished", N_("Draws in which enemies could not reach, find or bring down each other: {count}")
)
BROKE_OFF = Phrase("forecast.broke_off", N_("Fights that broke off through a fault, and count as draws: {count}"))


class Totals(TypedDict):
    """`rounds` is the mean. `falls` counts the fights in which each model went down."""

    fights: int
    wins: dict[str, int]
    draws: int
    rounds: float
    falls: dict[str, int]


class Spot(NamedTuple):
    """How many of a side's models fell about there."""

    side: str
    at: Point
    falls: int


def check_forecast(encounter: Encounter, fights: int) -> None:
    """Refuses a forecast that could tell nothing."""
    if not 1 <= fights <= MOST_FIGHTS:
        raise MalformedError(N_("A forecast plays from 1 to {most} fights."), most=MOST_FIGHTS)
    if len(sides_standing(encounter)) < 2:
        raise MalformedError(N_("A forecast needs standing models on at least two sides. Neutrals do not fight."))


class Forecast:
    """The results of fights that all began from `encounter`. Their order makes no difference."""

    def __init__(self, encounter: Encounter, seed: int, results: Iterable[Result]) -> None:
        self.encounter = encounter
        self.seed = seed
        self.results = sorted(results, key=lambda result: result.number)

    @property
    def fights(self) -> int:
        return len(self.results)

    @cached_property
    def sides(self) -> list[str]:
        """The party first: the side with the most player characters."""
        characters = Counter(model.side for model in self.encounter.models.values() if model.pc)
        return sorted(sides_standing(self.encounter), key=lambda side: (-characters[side], side))

    @cached_property
    def fighters(self) -> list[Model]:
        """All who could fall, ridden mounts included, side by side."""
        creatures = filter(None, map(self.encounter.creature, (*self.encounter.models, *self.encounter.riders)))
        standing = [model for model in creatures if model.side in self.sides and not model.defeated]
        return sorted(standing, key=lambda model: self.sides.index(model.side))

    @cached_property
    def wins(self) -> dict[str, int]:
        victors = Counter(result.victor for result in self.results)
        return {side: victors[side] for side in self.sides}

    @property
    def draws(self) -> int:
        return self.fights - sum(self.wins.values())

    @property
    def rounds(self) -> float:
        """The mean length of a fight."""
        return fmean(result.rounds for result in self.results) if self.results else 0.0

    @property
    def usual_rounds(self) -> tuple[int, int]:
        """The shortest and the longest fight, but for a tenth at each end."""
        lengths = sorted(result.rounds for result in self.results) or [0]
        return lengths[self.fights // 10], lengths[-1 - self.fights // 10]

    @cached_property
    def falls(self) -> dict[str, int]:
        fallen = Counter(model for result in self.results for model in {fall.model for fall in result.falls})
        return {model.id: fallen[model.id] for model in self.fighters}

    def chance(self, side: str) -> float:
        """The share of the fights that the side won."""
        return self.wins[side] / max(self.fights, 1)

    def margin(self, side: str) -> float:
        """How far off the chance may be: to the further end of Wilson's 95% interval, which holds near 0 and 1 too."""
        fights, share = self.fights, self.chance(side)
        middle = (fights * share + _Z**2 / 2) / (fights + _Z**2)
        half = _Z * math.sqrt(fights * share * (1 - share) + _Z**2 / 4) / (fights + _Z**2)
        return abs(middle - share) + half

    def totals(self) -> Totals:
        rounds = round(self.rounds, 3)
        return {"fights": self.fights, "wins": self.wins, "draws": self.draws, "rounds": rounds, "falls": self.falls}

    def heat(self) -> list[Spot]:
        """The falls of each side, gathered by squares of the map."""
        square, sides = self.encounter.map.square, {model.id: model.side for model in self.fighters}
        gathered: defaultdict[tuple[str, float, float], list[Point]] = defaultdict(list)
        for model, (x, y) in (fall for result in self.results for fall in result.falls if fall.model in sides):
            gathered[sides[model], x // square, y // square].append((x, y))
        return [Spot(side, _middle(points), len(points)) for (side, _, _), points in gathered.items()]

    def typical(self) -> Result | None:
        """Of the fights with the commonest outcome, the nearest to their median in the party's losses and in length."""
        if not (whole := [result for result in self.results if not result.broke_off]):
            return None
        [(commonest, _)] = Counter(result.victor for result in whole).most_common(1)
        alike = [result for result in whole if result.victor == commonest]
        losses, rounds = median(map(self._losses, alike)), median(result.rounds for result in alike)
        return min(alike, key=lambda result: (abs(self._losses(result) - losses), abs(result.rounds - rounds)))

    def worst(self) -> Result | None:
        """For the party: a defeat before a draw, then the most losses, then the worst balance of hit points."""

        def badness(result: Result) -> tuple[bool, bool, int, int]:
            has_not_won = result.victor != self.sides[0]
            deficit = sum(-hp if model in self._party else hp for model, hp in result.health.items())
            return has_not_won, result.victor is not None, self._losses(result), deficit

        return max((result for result in self.results if not result.broke_off), key=badness, default=None)

    def unjudged(self) -> list[Remark]:
        """What the figures leave out."""
        remarks = []
        for model in self.fighters:
            if names := [ability.name for ability in model.abilities if ability.is_only_text]:
                remarks.append(ONLY_TEXT(by=model.id, names=", ".join(names)))
            if model.hp is None:
                remarks.append(NO_HEALTH(by=model.id))
        if left_out := self._left_out():
            remarks.append(LEFT_OUT(ids=left_out))
        if unfinished := sum(result.is_unfinished for result in self.results):
            remarks.append(UNFINISHED(count=unfinished))
        broken = sum(result.broke_off for result in self.results)
        return [*remarks, BROKE_OFF(count=broken)] if broken else remarks

    def _left_out(self) -> list[str]:
        """Those who stand by in a running fight. Under fog they join it once they are seen."""
        combat = self.encounter.combat
        if combat is None or self.encounter.rules.fog:
            return []
        others = (one for one in self.encounter.models.values() if one.id not in combat.order)
        return [one.id for one in others if one.side != NEUTRAL and not (one.is_down or one.rideable)]

    @cached_property
    def _party(self) -> set[str]:
        return {model.id for model in self.fighters if model.side == self.sides[0]}

    def _losses(self, result: Result) -> int:
        return len(self._party.intersection(fall.model for fall in result.falls))


def _middle(points: list[Point]) -> Point:
    return round(fmean(x for x, _ in points), 2), round(fmean(y for _, y in points), 2)
