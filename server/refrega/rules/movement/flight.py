"""A model that has lost its nerve runs as far from its enemies as its rate allows, engaged or not."""

import heapq
from collections.abc import Iterator, Sequence

from refrega.geometry.plane import Path, Point, distance, heading, path_length, point_along, towards, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.requests import GM
from refrega.rules.board.bases import enemies_touching, gap
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.board.walls import neighbours
from refrega.rules.budgets import budget
from refrega.rules.core.play import Play
from refrega.rules.movement.walk import set_out
from refrega.rules.paths.course import Course
from refrega.rules.paths.grid import GridSteps
from refrega.rules.paths.judge import judge
from refrega.rules.paths.price import costs_of

DIRECTIONS = 36
# A flight on a grid looks at no more squares than this, whatever the model's rate.
MAX_SQUARES = 2_000


def flee(play: Play, model_id: str, threats: Sequence[str]) -> bool:
    """Sets the model running from those enemies, who strike as it goes. False if it is boxed in, and struck there."""
    encounter, model = play.encounter, play.model(model_id)
    enemies = [play.model(key) for key in threats]

    def safety(path: Path) -> float:
        return min((gap(encounter, model, enemy, path[-1]) for enemy in enemies), default=0.0)

    stay = Course(model, (model.at,), "flight", tuple(threats))
    ways = _grid_ways(encounter, model) if on_grid(encounter) else _table_ways(encounter, stay, enemies)
    better = [way for way in ways if safety(way) > safety(stay.path) + tolerance(encounter)]
    # Of those that end equally far off, the most direct.
    better.sort(key=lambda way: (-round(safety(way), 6), path_length(way)))
    courses = (Course(model, way, "flight", stay.targets) for way in better)
    legal = (one for one in courses if judge(encounter, one).legal)
    course = next((one for one in legal if not enemies_touching(encounter, model, one.path[-1])), stay)
    verdict = judge(encounter, course)
    play.note(*verdict.notes)
    set_out(play, course, verdict, GM, encounter)
    return course is not stay


def _table_ways(encounter: Encounter, stay: Course, enemies: Sequence[Model]) -> Iterator[Path]:
    """Straight lines all round, each cut short at the first rule that it would break."""
    start, rate = stay.model.at, budget.rate(encounter, stay.model)
    away = heading(enemies[0].at, start) if enemies else stay.model.facing
    for turn in range(DIRECTIONS):
        line = without_repeats((start, towards(start, away + turn * 360 / DIRECTIONS, rate)))
        verdict = judge(encounter, Course(stay.model, line, "flight", stay.targets))
        affordable = distance(start, verdict.shortfall.at) if verdict.shortfall else rate
        free = min([affordable, *(breach.after for breach in verdict.breaches)])
        yield without_repeats((start, point_along(line, free)))


def _grid_ways(encounter: Encounter, model: Model) -> list[Path]:
    """The cheapest way to each square in reach."""
    steps, rate = GridSteps(encounter, model), budget.rate(encounter, model) + tolerance(encounter)
    ways: dict[Point, Path] = {}
    queue: list[tuple[float, float, Path]] = [(0.0, 0.0, (model.at,))]
    while queue and len(ways) < MAX_SQUARES:
        _, length, way = heapq.heappop(queue)
        if way[-1] in ways:
            continue
        ways[way[-1]] = way
        for square in neighbours(way[-1]):
            if square not in ways and not steps.blocked(way[-1], square):
                longer = (*way, square)
                if (cost := sum(costs_of(encounter, model, longer))) <= rate:
                    heapq.heappush(queue, (cost, length + distance(way[-1], square), longer))
    return list(ways.values())
