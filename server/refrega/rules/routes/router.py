"""The searches, which the open table and the grids each do in their own way."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from refrega.geometry.plane import Path, Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.paths.course import Course, Verdict
from refrega.rules.routes import escapes, furthest, grid, table, table_charge, table_contact
from refrega.rules.routes.request import Contact, RouteRequest


class RouteSearch(Protocol):
    def __call__(self, request: RouteRequest, goal: Point, *, passing: bool = False) -> Path | None: ...


class Router(NamedTuple):
    route_to: RouteSearch
    # To the request's targets, and as near to a point as the budget allows.
    charge_route: Callable[[RouteRequest, Point | None], Path | None]
    # Where the model can stand at a given gap from an enemy.
    contacts: Callable[[RouteRequest, Model, float], list[Contact]]
    cheapest_contact: Callable[[RouteRequest, Model, float], Contact | None]
    # The longest legal beginning of a path, given whether it is reckless and the verdict on all of it.
    furthest: Callable[[Encounter, Model, Path, bool, Verdict], Path]
    escapes: Callable[[Encounter, Course, Sequence[Model]], Iterable[Path]]


_ON_TABLE = Router(
    table.route_to,
    table_charge.charge_route,
    table_contact.contacts,
    table_contact.cheapest_contact,
    furthest.on_table,
    escapes.on_table,
)
_ON_GRID = Router(
    grid.route_to, grid.charge_route, grid.contacts, grid.cheapest_contact, furthest.on_grid, escapes.on_grid
)


def router_of(encounter: Encounter) -> Router:
    return encounter.map.geometry.pick(table=_ON_TABLE, grid=_ON_GRID)
