"""What a search is asked, and what it answers."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from refrega.geometry.plane import Path, Point, without_repeats
from refrega.lazy import cached_property
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.budgets import budget
from refrega.rules.costs.common import GroundCosts
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.costs.on_table import TableCosts, on_the_table
from refrega.rules.paths.barriers import Barriers
from refrega.rules.paths.charge import approach, is_watching, was_seen
from refrega.rules.paths.course import Verdict
from refrega.rules.paths.judge import judge_path, pinned_refusal
from refrega.rules.paths.price import costs_of
from refrega.rules.routes.cache import state_key

NO_ROUTE = Phrase("no_route", N_("No legal way there is within reach"), rule="moving")
NO_CHARGE = Phrase("no_route.charge", N_("No legal charge reaches {by:model}"), rule="charge")
SEARCH_LIMIT = Phrase("search_limit", N_("The way is too long to search: add a waypoint"), rule="moving")


class Route(NamedTuple):
    """A path with its start. With a `failure` it is only the direct try, on which the judge can show the culprit."""

    path: Path
    failure: Remark | None = None


class Contact(NamedTuple):
    """A spot that the model can pay its way to. `path` gives that way."""

    at: Point
    cost: float
    path: Callable[[], Path]


class SearchLimitError(Exception):
    """The search gave up before it could tell whether there is a way."""


@dataclass(frozen=True, eq=False)
class RouteRequest:
    """A model that moves, or charges `targets`, on from the end of `walked`, a path that begins where it stands.

    With `further` it may count on the best advance or the fastest pace. `shared` is off for a made-up position, whose
    search nobody will want again.
    """

    encounter: Encounter
    model: Model
    walked: Path
    targets: tuple[Model, ...] = ()
    reckless: bool = False
    further: bool = False
    shared: bool = True

    @property
    def start(self) -> Point:
        return self.walked[-1]

    @cached_property
    def key(self) -> Hashable:
        """Equal for the same request in the same state of the game."""
        model = self.model.id if self.encounter.models.get(self.model.id) is self.model else object()
        targets = tuple(target.id for target in self.targets)
        return state_key(self.encounter), model, self.walked, targets, self.reckless, self.further

    @cached_property
    def barriers(self) -> Barriers:
        return Barriers(self.encounter, self.model, self.targets)

    @cached_property
    def ground_costs(self) -> GroundCosts:
        return ground_costs_for(self.encounter, self.model, self.reckless)

    @cached_property
    def table_costs(self) -> TableCosts:
        return on_the_table(self.ground_costs)

    @cached_property
    def allowance(self) -> budget.Allowance:
        if pinned_refusal(self.model):
            return budget.Allowance(0.0)
        allowance = budget.allowance(self.encounter, self.model)
        return allowance._replace(left=allowance.left + allowance.further) if self.further else allowance

    @cached_property
    def spent(self) -> float:
        return sum(costs_of(self.encounter, self.model, self.walked, self.reckless)) if len(self.walked) > 1 else 0.0

    @property
    def left(self) -> float:
        """The most that the rest of the path may cost."""
        return max(self.allowance.ceiling - self.spent, 0.0)

    @property
    def widest_gap(self) -> float:
        """No way within the budget closes a wider gap between two bases, whatever the ground."""
        ground = self.encounter.map
        paid_for = max(self.left / self.ground_costs.base_rate, ground.square if self.allowance.free_step else 0)
        return paid_for + ground.geometry.grain

    def joined(self, rest: Path) -> Path:
        return without_repeats((*self.walked, *rest))

    def judge(self, rest: Path) -> Verdict:
        targets = [target.id for target in self.targets]
        return judge_path(self.encounter, self.model, self.joined(rest), targets=targets, reckless=self.reckless)

    def must_evade(self, centre: Point) -> tuple[str, ...] | None:
        """The targets that must not see a charge whose centre ends there; None if one of them has already seen it."""
        wary = tuple(target.id for target in self._watchers if not approach(self.encounter, target, centre, seen=True))
        return None if any(target in self._witnesses for target in wary) else wary

    @cached_property
    def _watchers(self) -> list[Model]:
        return [target for target in self.targets if is_watching(self.encounter, target)]

    @cached_property
    def _witnesses(self) -> set[str]:
        return {target.id for target in self._watchers if was_seen(self.encounter, self.model, target, self.walked)}
